import { expect, test } from 'vitest';
import { question, shopRun, story, testFor } from '../support/shop.js';
import { worktrees } from '../support/worktrees.js';

test('a feature goes from a brief to a tested, reviewed epic', async () => {
  const acceptance = ['A test shows that ten units cost 10% less.', 'npm test passes.'];
  const findings = [{ text: 'Half a cent is rounded up.', source: 'src/cart.js:1', blocking: false }];
  const s = await shopRun('--budget 25', {
    files: { 'CLAUDE.md': 'Prices are whole cents.\n' },
    script: {
      all: { cost: 0.1 },
      what: { cost: 1.21, result: { questions: [question('Does it count each line?')] } },
      how: { cost: 2.6 },
      plan: { result: { stories: [story('S2', { depends_on: ['S1'] }), story('S1', { acceptance })] } },
      reviewer: { result: { findings } },
      'developer:S1': [{ files: { 'test/S1.test.sh': testFor('src/S1.txt') } }, {}],
    },
  });
  const head = await s.git('rev-parse', 'HEAD');

  expect((await s.tldrx('run auto', 4)).stdout).toContain('Q1 · Does it count each line?');
  await s.tldrx('answer Q1 a --decided-by owner');
  const atGate = await s.tldrx('run auto', 4);
  expect(atGate.stdout).toContain('01-what/what … done $1.21 · awaiting human gate');
  expect(atGate.stdout).toContain(`tldrx-work/${s.run}/01-what/intent.md`);
  await s.tldrx('approve --note "right scope"');

  const planned = await s.tldrx('run auto --max-usd 12 --until build', 4);
  expect(planned.stdout).toContain('02-how/how … done $2.60 · auto-approved');
  expect(planned.stdout).toContain('$21.09 is left: about $9.55 for each story');
  await s.tldrx((await s.status()).waiting.command);
  await s.tldrx('run auto --until build');
  expect(s.agent.keys()).toEqual(['what', 'how', 'plan']);

  expect((await s.tldrx('run auto', 4)).stdout).toContain('04-build/build … done $0.50 · auto-approved');
  expect((await s.tldrx('approve')).stdout).toContain(`The work is on branch ${s.epic}`);

  expect(s.agent.keys().slice(3)).toEqual([
    'developer:S1',
    'developer:S1',
    'reviewer:S1',
    'developer:S2',
    'reviewer:S2',
    'watch',
  ]);
  expect(s.agent.calls('developer:S1')[1].prompt).toContain('FAIL: src/S1.txt is missing');
  for (const { prompt } of s.agent.calls()) expect(prompt).toContain('Prices are whole cents.');
  expect(s.agent.calls('how')[0].prompt).toContain(
    'Does it count each line? → Each line by itself (decided by the owner',
  );
  expect(s.agent.calls('plan')[0].prompt).toContain('$21.19 is left in this run');
  expect(s.agent.calls('watch')[0].prompt).toContain('noted: Half a cent is rounded up.');
  // A story's mention of its test chooses no pack.
  expect(s.stage('build').tasks.map((task) => task.turn_gate.pack)).toEqual(Array(5).fill(null));

  expect(await s.status()).toMatchObject({
    status: 'done',
    outcome: 'delivered',
    waiting: null,
    spend: { usd: 4.51, unmetered_turns: 0 },
    stories: [
      { id: 'S1', status: 'done', verification: 'tested', proof: 'proved' },
      { id: 'S2', status: 'done' },
    ],
  });
  expect(await s.git('diff', '--name-only', 'main', s.epic)).toBe(
    'src/S1.txt\nsrc/S2.txt\ntest/S1.test.sh\ntest/S2.test.sh',
  );
  expect(await s.git('rev-parse', 'HEAD')).toBe(head);
  expect(await s.git('status', '--short')).toBe('?? .tldrx/\n?? tldrx-work/');
  expect(worktrees(s)).toEqual([]);

  expect(s.stage('what').gate).toMatchObject({ signer: 'person', by: 'owner', note: 'right scope' });
  expect(s.stage('how').gate.signer).toBe('harness');
  const types = s.events().map(({ type }) => type);
  expect([types[0], types.at(-1)]).toEqual(['run.created', 'run.closed']);
  expect(s.events('stage.started').map(({ stage }) => stage)).toEqual(['what', 'how', 'plan', 'build', 'watch']);
  expect(s.events('agent.spawned')).toHaveLength(9);
  expect(s.events('agent.result')).toHaveLength(9);
  for (const name of ['run.yml', 'events.jsonl', '04-build/log/S1.md']) {
    expect(s.text(name)).not.toContain(s.dir);
    expect(s.text(name)).not.toContain(s.env.HOME);
  }
});
