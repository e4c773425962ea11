import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { story } from '../support/shop.js';
import { worktrees } from '../support/worktrees.js';
import { BUILD, changedOn, failing, fromPlan, quick, statuses } from './builds.js';

const changes = {
  verdict: 'changes',
  findings: [{ text: 'Nine units get it too.', source: 'src/S1.txt:1', blocking: true }],
};

test('a story is blocked after two attempts while the others go on, leads every summary, and can be reopened or dropped', async () => {
  const s = await fromPlan([story('S1'), story('S2'), story('S3')], {
    script: {
      'developer:S1': [{ ...failing('S1'), result: { summary: 'All tests pass.' } }, {}],
      'reviewer:S1': [{ result: changes }, {}],
      'developer:S3': { files: { 'src/half.txt': 'half\n' }, exit: 1 },
    },
  });
  const stop = await s.tldrx(`${BUILD} --parallel 1`, 4);
  expect(s.agent.keys().slice(1, 5)).toEqual(['developer:S1', 'developer:S1', 'reviewer:S1', 'developer:S2']);
  expect(statuses(s)).toEqual({ S1: 'blocked', S2: 'done', S3: 'blocked' });
  const lead = '2 of 3 stories blocked';
  expect(stop.stdout).toMatch(new RegExp(`^${lead}, 1 delivered`, 'm'));
  expect((await s.tldrx('run status')).stdout.split('\n')[0]).toContain(lead);
  expect((await s.tldrx('run list')).stdout).toContain(lead);
  expect((await s.status()).waiting.summary).toMatch(new RegExp(`^${lead}`));
  expect((await s.json('ship')).body).toMatch(new RegExp(`^${lead}`));
  expect(s.text('04-build/handoff.md')).toContain(lead);
  expect(s.stage('build').gate.status).toBe('pending');
  expect(s.agent.calls('developer:S1').map(({ attempt }) => attempt)).toEqual([1, 2]);
  expect(s.agent.calls('reviewer:S1')).toHaveLength(1);
  expect(s.events('check.failed')[0].payload).toMatchObject({
    story: 'S1',
    command: 'sh test.sh',
    exit_code: 1,
    commit: await s.git('rev-parse', `story/${s.run}/S1^`),
  });
  expect(await changedOn(s, s.epic)).toEqual(['src/S2.txt', 'test/S2.test.sh']);
  expect(await s.git('show', `story/${s.run}/S3:src/half.txt`)).toBe('half');
  expect(worktrees(s)).toEqual([]);

  await s.tldrx('story reopen S9 --note x', 3);
  expect((await s.tldrx('story drop S2 --note x', 2)).stderr).toContain('S2 has merged');
  await s.tldrx('story reopen s1 --note "start at ten"');
  await s.tldrx('story drop S3 --note "not worth it"');
  expect((await s.tldrx(BUILD, 4)).stdout).toContain('S3 is dropped: not worth it');
  const { prompt } = s.agent.calls('developer:S1')[2];
  expect(prompt).toContain('start at ten');
  expect(prompt).toContain('Nine units get it too.');
  expect(statuses(s)).toEqual({ S1: 'done', S2: 'done', S3: 'dropped' });

  await s.tldrx('approve');
  expect((await s.tldrx('run auto')).stdout).toContain('partly delivered: 2 of 3 stories delivered, 1 dropped');
  expect(s.stage('build').gate.overrode).toEqual([expect.stringContaining('stories: S3 is dropped')]);
  expect(await s.git('show', `story/${s.run}/S3:src/half.txt`)).toBe('half');
});

fullTest('a run that delivered nothing says so, skips watch, and cannot be tried or shipped', async () => {
  const s = await fromPlan([story('S1')], { script: { developer: failing('S1') } });
  await s.tldrx('run auto', 4);
  expect(s.story('S1').reason).toContain('test failed');
  expect((await s.tldrx('approve')).stdout).toContain('closed with nothing delivered');
  expect(await s.status()).toMatchObject({ outcome: 'nothing-delivered', epic: null });
  expect(s.stage('watch').status).toBe('skipped');
  for (const line of ['ship', 'try']) expect((await s.json(line, 2)).error.code).toBe('nothing-delivered');

  s.agent.rescript({});
  await s.tldrx('story reopen S1 --note "write the file"');
  await s.tldrx('run auto');
  expect(await s.status()).toMatchObject({ outcome: 'delivered' });
  expect(s.agent.keys().slice(-3)).toEqual(['developer:S1', 'reviewer:S1', 'watch']);
});

fullTest(
  'a reviewer that dies, or approves without naming a changed file, gives no verdict and uses no attempt',
  async () => {
    const vague = { result: { reviewed: ['README.md'] } };
    const meddling = { shell: 'echo mine > src/S1.txt && git commit -qam mine' };
    const s = await quick({ script: { reviewer: [{ exit: 1 }, vague, vague, meddling] } });
    expect((await s.tldrx('run auto', 4)).stdout).toContain('the reviewer gave no valid verdict, twice');
    expect(s.agent.calls('reviewer:S1')[2].prompt).toContain('an approval has to name');
    expect(s.story('S1')).toMatchObject({ status: 'blocked', attempts: 1 });
    expect(await changedOn(s, s.epic)).toEqual([]);

    await s.tldrx('story reopen S1 --note "look again"');
    await s.tldrx('run auto');
    expect(s.agent.calls('developer:S1')).toHaveLength(1);
    expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('S1');
  },
);

fullTest('a story that is reopened between its review and its merge goes to a developer with the note', async () => {
  const s = await quick({ script: { reviewer: [{ signal: 'reviewing', waitFor: 'go' }, {}] } });
  const running = s.launch('run auto');
  await s.agent.raised('reviewing');
  expect((await s.json('story reopen S1 --note x', 2)).error.code).toBe('turn-in-flight');
  await s.git('switch', '--quiet', s.epic);
  s.agent.raise('go');
  expect(await running).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(`${s.epic} is checked out`) });
  expect(await s.git('rev-parse', s.epic)).toBe(await s.git('rev-parse', 'main'));

  await s.git('switch', '--quiet', 'main');
  await s.tldrx('story reopen S1 --note "round half up"');
  await s.tldrx('run auto');
  expect(s.agent.calls('developer:S1')[1].prompt).toContain('round half up');
});

test("a blocking finding overrules an approval and reaches the second review, and a repair quotes no other role's result", async () => {
  const s = await quick({
    script: {
      developer: [{}, { raw: 'no JSON' }, { files: { 'src/S1.txt': 'mended\n' } }],
      reviewer: [{ result: { verdict: 'odd' } }, { result: { ...changes, verdict: 'approve' } }, {}],
    },
  });
  await s.tldrx('run auto');
  const [repair, review] = ['developer:S1', 'reviewer:S1'].map((key) => s.agent.calls(key).at(-1).prompt);
  expect(repair).toContain('The result of turn t4 was refused');
  expect(repair).not.toContain('"odd"');
  expect(review).toMatch(/no attempt left.*<tldrx:earlier-findings>.*Nine units get it too/s);
  expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('mended');
});
