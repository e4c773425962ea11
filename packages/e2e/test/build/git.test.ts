import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, gitProject, tempDir } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { eventually } from '../support/cli.js';
import { shop, story } from '../support/shop.js';
import { worktrees } from '../support/worktrees.js';
import { BUILD, changedOn, executable, fromPlan, quick, work } from './builds.js';

fullTest('an odd path and branch, a submodule, no identity and a dirty checkout change nothing', async () => {
  const s = await shop({
    project: { dir: join(tempDir(), 'my shop [v2] (é)'), branch: 'develop' },
    script: { developer: { files: work('S1', { 'src/[id] page.js': '\n' }) } },
  });
  const library = await gitProject({ 'rate.txt': '10\n' }, { env: s.env });
  await s.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.dir, 'vendor/lib');
  const head = await s.commit({ 'test/lib.test.sh': 'grep -q 10 vendor/lib/rate.txt\n' });
  s.write({ 'src/cart.js': 'half typed', 'src/S1.txt': 'mine\n', 'staged.txt': 'staged\n' });
  await s.git('add', 'staged.txt');
  rmSync(join(s.env.HOME, '.gitconfig'));
  const run = await s.open('--scope quick');
  const before = await s.git('status', '--short');

  await s.tldrx('run auto');
  expect(await changedOn(s, run.epic, 'develop')).toEqual(['src/S1.txt', 'src/[id] page.js', 'test/S1.test.sh']);
  expect(await s.git('status', '--short')).toBe(before);
  expect([s.read('src/cart.js'), s.read('src/S1.txt')]).toEqual(['half typed', 'mine\n']);
  expect(await s.git('rev-parse', 'HEAD')).toBe(head);
  expect(worktrees(s)).toEqual([]);
  expect((await s.tldrx('ship')).stderr).toContain('shop has no remote');
});

fullTest('a hook that keeps failing has its output shown, and the work waits in its worktree', async () => {
  const s = await quick({ script: { developer: [{}, { files: {} }] } });
  executable(
    s.dir,
    '.git/hooks/pre-commit',
    'test -e src/S1.txt || exit 0; echo "scanning $PWD/src"; echo "error: a secret was found"; exit 1',
  );
  expect((await s.tldrx('run auto', 4)).stdout).toContain('a secret was found');
  expect(s.agent.calls('developer:S1')[1].prompt).toContain('error: a secret was found');
  expect(s.text('04-build/log/S1.md')).toContain('scanning src');
  const [kept] = worktrees(s);
  expect(readFileSync(join(kept, 'src/S1.txt'), 'utf8')).toBe('S1\n');

  rmSync(join(s.dir, '.git/hooks/pre-commit'));
  await s.tldrx('story reopen S1 --note "the hook is mended"');
  await s.tldrx('run auto');
  expect(await changedOn(s, s.epic)).toEqual(['src/S1.txt', 'test/S1.test.sh']);
});

test('a developer that detaches its head loses no work, and a hook that rewrites files and fails costs no attempt', async () => {
  const shell = 'git checkout -q --detach && git add src && git commit -qnm wip';
  const s = await quick({ script: { developer: { shell } } });
  executable(
    s.dir,
    '.git/hooks/pre-commit',
    'grep -q formatted src/S1.txt && exit 0; echo formatted >> src/S1.txt; exit 1',
  );
  await s.tldrx('run auto');
  expect(await changedOn(s, s.epic)).toEqual(['src/S1.txt', 'test/S1.test.sh']);
  expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('S1\nformatted');
  expect(s.agent.keys()).toEqual(['developer:S1', 'reviewer:S1']);
  expect(s.story('S1').attempts).toBe(1);
});

fullTest("the owner's commits on the epic are kept, and a red one is not blamed on a story", async () => {
  const s = await fromPlan([story('S1')]);
  await s.tldrx(BUILD);
  const commitOnEpic = async (files: Record<string, string>) => {
    await s.git('switch', '--quiet', s.epic);
    s.write(files);
    await s.git('add', ...Object.keys(files));
    await s.git('commit', '--quiet', '--message', 'By hand');
    await s.git('switch', '--quiet', 'main');
  };
  await commitOnEpic({ 'test/mine.test.sh': 'test -f src/mine.txt\n' });
  expect((await s.tldrx('ship')).stderr).toContain('is red at');
  await s.tldrx('reject --stage build --note "The button is wrong"');
  expect((await s.json(BUILD, 2)).error.code).toBe('red-base');
  expect(s.agent.calls('developer:S2')).toEqual([]);

  await commitOnEpic({ 'src/mine.txt': 'mine\n' });
  await s.tldrx(BUILD);
  expect((await changedOn(s, s.epic)).filter((path) => path.startsWith('src/'))).toEqual([
    'src/S1.txt',
    'src/S2.txt',
    'src/mine.txt',
  ]);
});

fullTest('neither a commit that cannot be signed nor a kill during the checks has a turn paid for twice', async () => {
  const once = join(tempDir(), 'once');
  const files = work('S1', { 'test/kill.test.sh': `test -f '${once}' || { touch '${once}'; sleep 999; }\n` });
  const s = await quick({ script: { all: { cost: 0.5 }, developer: { files } } });
  await s.git('config', 'commit.gpgSign', 'true');
  await s.git('config', 'gpg.program', 'false');
  expect((await s.json('run auto', 2)).error.code).toBe('commit-failed');
  await s.git('config', 'commit.gpgSign', 'false');

  const running = s.start('run auto');
  await eventually(() => readFileSync(once));
  running.kill('SIGKILL');
  await running;
  await s.tldrx('run auto');
  expect(s.agent.keys()).toEqual(['developer:S1', 'reviewer:S1']);
  expect((await s.status()).spend.usd).toBe(1);
});

fullTest('a reopened story gets what the owner has mended on the epic', async () => {
  const s = await quick({ script: { developer: { files: work('S1', { 'test/key.test.sh': 'test -f key.txt\n' }) } } });
  await s.tldrx('run auto', 4);
  await s.git('switch', '--quiet', s.epic);
  s.write({ 'key.txt': 'key\n' });
  await s.git('add', 'key.txt');
  await s.git('commit', '--quiet', '--message', 'Add the key');
  await s.git('switch', '--quiet', 'main');
  await s.tldrx('story reopen S1 --note "the key is there now"');
  await s.tldrx('run auto');
  expect(s.story('S1')).toMatchObject({
    attempts: 1,
    landed: { changed: ['src/S1.txt', 'test/S1.test.sh', 'test/key.test.sh'] },
  });
});
