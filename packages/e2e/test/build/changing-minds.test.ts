import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, writeFiles } from '@tldrx/testkit';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { shopRun, story } from '../support/shop.js';
import { BUILD, changedOn, failing, fromPlan, planned, quick, statuses, work } from './builds.js';

const DESIGN = '02-how/design.md';

fullTest('an edit reopens its gate, and the later stages run again without rebuilding what is unchanged', async () => {
  const s = await planned([story('S1'), story('S2')]);
  await s.tldrx('run auto');
  const before = s.agent.keys().length;
  const signed = s.text(DESIGN);

  s.edit(DESIGN, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  expect((await s.status()).status).toBe('done');
  s.edit(DESIGN, () => `${signed}A typo.\n`);
  expect((await s.status()).waiting).toMatchObject({ reasons: ['edited'], summary: expect.stringContaining(DESIGN) });
  await s.tldrx('approve --keep-later');
  expect((await s.status()).status).toBe('done');

  s.edit(DESIGN, (text) => `${text}Round half up.\n`);
  await s.tldrx(`run auto ${s.run}`, 4);
  await s.tldrx('approve');
  expect((await s.status()).stages.filter(({ stale }) => stale).map(({ id }) => id)).toEqual([
    'plan',
    'build',
    'watch',
  ]);
  s.agent.rescript({
    plan: {
      result: {
        stories: [story('S1'), story('S2', { description: 'Round half up.' })],
      },
    },
    'developer:S2': { files: { 'src/S2.txt': 'rounded\n' } },
  });
  await s.tldrx('run auto');
  expect(s.agent.keys().slice(before)).toEqual(['plan', 'developer:S2', 'reviewer:S2', 'watch']);
  expect(s.agent.calls('plan')[1].prompt).toContain('+Round half up.');
  expect(s.agent.calls('plan')[1].prompt).not.toContain('+A typo.');
  expect(s.agent.calls('developer:S2')[1].prompt).toContain('The story changed.');
  expect(await s.git('show', `${s.epic}:src/S2.txt`)).toBe('rounded');
  expect(await s.status()).toMatchObject({ outcome: 'delivered' });
});

fullTest('editing, adding and deleting story files changes the plan', async () => {
  const s = await fromPlan([story('S1'), story('S2')], {
    script: { 'developer:S1': [{ files: {} }, { files: {} }, {}], 'developer:S2': failing('S2') },
  });
  await s.tldrx(BUILD, 4);
  s.edit('03-plan/stories/S1.md', (text) => text.replace('Write src/S1.txt.', 'Write src/S1.txt first.'));
  writeFiles(s.path('03-plan/stories'), { 'S3.md': s.text('03-plan/stories/S2.md').replaceAll('S2', 'S3') });
  rmSync(s.path('03-plan/stories/S2.md'));
  expect((await s.status()).waiting.details).toHaveLength(3);
  await s.tldrx('approve');
  await s.tldrx(BUILD, 4);
  expect(statuses(s)).toEqual({ S1: 'done', S2: 'dropped', S3: 'done' });
  expect(s.agent.calls('plan')).toHaveLength(1);
  expect(await changedOn(s, `story/${s.run}/S2`)).toEqual(['test/S2.test.sh']);
});

fullTest('a story that is edited during its review is built again, and its old version never merges', async () => {
  const s = await fromPlan([story('S1')], {
    script: {
      developer: [{}, { files: { 'src/S1.txt': 'new\n' } }],
      reviewer: [{ signal: 'reviewing', waitFor: 'go' }, {}],
    },
  });
  const running = s.launch(BUILD);
  await s.agent.raised('reviewing');
  s.edit('03-plan/stories/S1.md', (text) => text.replace('Write src/S1.txt.', 'Write it anew.'));
  s.agent.raise('go');
  expect((await running).exitCode).toBe(4);
  expect(await changedOn(s, s.epic)).toEqual([]);
  await s.tldrx('approve');
  await s.tldrx(BUILD);
  expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('new');
});

fullTest('a note that is typed twice makes one follow-up, which a revised plan keeps', async () => {
  const s = await fromPlan([story('S1')]);
  await s.tldrx(BUILD);
  await s.tldrx('reject --stage build --note "The button is wrong"');
  expect(await s.json('reject --stage build --note "The button is wrong"')).toMatchObject({ changed: false });
  await s.tldrx('reject --stage plan --note "Think again"');
  await s.tldrx(BUILD);
  expect(s.agent.keys().slice(3)).toEqual(['plan', 'developer:S2', 'reviewer:S2']);
  expect((await s.json('reject --stage build --note "The button is wrong"')).carried_by).toEqual(['S3']);
});

fullTest('reject --stage takes back a signature, and a scope without a plan builds its story again', async () => {
  const s = await shopRun('--scope docs --gates none', {
    script: { developer: [{}, { files: { 'src/S1.txt': 'twelve\n' } }] },
  });
  await s.tldrx('run auto');
  expect((await s.json('reject --stage how --note x', 2)).error.code).toBe('nothing-to-reject');
  await s.tldrx('reject --stage what --note "From twelve units"');
  expect(s.events('gate.revoked').map(({ stage }) => stage)).toEqual(['what', 'build']);
  expect(existsSync(s.path('01-what/intent.md'))).toBe(true);
  await s.tldrx('run auto');
  expect(s.agent.calls('what')[1].prompt).toMatch(/From twelve units/);
  expect(s.agent.calls('developer:S1')[1].prompt).toMatch(/From twelve units[^]*\+Written in turn/);
  expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('twelve');
});

test('try gives an installed checkout, and a note on a finished run becomes a checked and reviewed story', async () => {
  const s = await quick({
    files: { '.gitignore': 'deps\n', 'lock.txt': 'old\n', 'install.sh': 'touch deps; echo new > lock.txt\n' },
    repo: { commands: { install: 'sh install.sh', test: 'sh test.sh', run: 'node src/cart.js' } },
    script: { 'developer:S2': [failing('S2'), { files: work('S2') }] },
  });
  await s.tldrx('run auto');
  const [{ folder }] = (await s.json('try')).checkouts;
  expect(readFileSync(join(folder, 'src/S1.txt'), 'utf8')).toBe('S1\n');
  expect(existsSync(join(folder, 'deps'))).toBe(true);

  await s.tldrx(['reject', '--stage', 'build', '--note', 'The "button": is #wrong\n---\nand `red`'], 0, {
    cwd: folder,
  });
  await s.tldrx('run auto');
  expect(s.agent.keys().slice(2)).toEqual(['developer:S2', 'developer:S2', 'reviewer:S2']);
  expect(s.agent.calls('developer:S2')[0].prompt).toContain('The "button": is #wrong\n---\nand `red`');
  expect(await s.status()).toMatchObject({ outcome: 'delivered', stories: [{}, { id: 'S2', proof: 'proved' }] });
  expect((await s.tldrx('try')).stdout).toMatch(new RegExp(`installed in ${folder}\n[^]*node src/cart.js`));
  expect(existsSync(join(folder, 'src/S2.txt'))).toBe(true);

  writeFiles(folder, { 'src/S2.txt': 'by hand\n' });
  await s.git('-C', folder, 'commit', '--quiet', '--all', '--message', 'By hand');
  const { error } = await s.json('try', 2);
  expect((await s.tldrx('ship')).stderr).toContain(error.fix);
  await execa('sh', ['-c', error.fix.replace('to put them on it: ', '')], { env: s.env, extendEnv: false });
  await s.tldrx('try');
  expect(await changedOn(s, s.epic)).not.toContain('lock.txt');

  // It follows an amended epic, keeps what running the product left, and refuses only for a clash.
  const read = (path: string) => readFileSync(join(folder, path), 'utf8');
  const amend = async (files: Record<string, string>) => {
    await s.git('switch', s.epic);
    s.write(files);
    await s.git('commit', '--all', '--amend', '--no-edit');
    await s.git('switch', 'main');
  };
  writeFiles(folder, { 'dev.db': 'rows', 'src/cart.js': 'mine' });
  await amend({ 'src/S1.txt': 'amended' });
  await s.tldrx('try');
  expect(['src/S1.txt', 'dev.db', 'src/cart.js'].map(read)).toEqual(['amended', 'rows', 'mine']);

  await amend({ 'src/cart.js': 'theirs' });
  expect((await s.json('try', 2)).error.code).toBe('try-has-changes');
  expect(read('src/cart.js')).toBe('mine');
});
