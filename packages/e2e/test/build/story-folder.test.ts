import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, gitProject, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { cliIn } from '../support/cli.js';
import { puppet, SHOP, shop } from '../support/shop.js';
import { BUILD, changedOn, executable, quick, work } from './builds.js';

test('a hook that refuses the names of the branches is found beside the first turn, and the names can be set', async () => {
  const s = await shop();
  const rule = 'case $(git branch --show-current) in main|feature/*) ;; *) echo "only feature/"; exit 1;; esac';
  executable(s.dir, '.git/hooks/commit-msg', rule);
  const rehearsed = await s.tldrx('doctor --rehearse', 1);
  expect(rehearsed.stdout).toMatch(/ok +rehearsal +shop: test passes.*\nproblem +rehearsal +shop: the hooks refuse/);

  const { run } = await s.open('--gates none');
  const { error } = await s.json('run auto', 2);
  expect(error).toMatchObject({ code: 'hooks-refuse', message: expect.stringContaining('only feature/') });
  expect(s.agent.keys()).toEqual(['what']);

  const [line] = /branches: \{.*"\}/.exec(error.fix);
  s.write({ '.tldrx/workspace.yml': `${s.read('.tldrx/workspace.yml')}${line}\n` });
  expect(await s.json('run auto')).toMatchObject({ outcome: 'delivered', epic: `feature/${run}` });
  expect(await changedOn(s, `feature/${run}`)).toEqual(['src/S1.txt', 'test/S1.test.sh']);

  const remote = tempDir();
  await s.git('init', '--bare', remote);
  await s.git('remote', 'add', 'origin', remote);
  const { branches } = await s.json('run push');
  expect(branches.map(({ branch }) => branch)).toEqual([`feature/${run}`, `feature/${run}-S1`]);
});

fullTest('hooks that only want another message, or something staged, stop no rehearsal', async () => {
  const s = await shop();
  executable(s.dir, '.git/hooks/pre-commit', 'git diff --cached --name-only | grep -q .');
  executable(s.dir, '.git/hooks/commit-msg', 'grep -q "^feat: " "$1"');
  const { checks } = await s.json('doctor --rehearse');
  expect(checks.at(-1)).toMatchObject({ check: 'rehearsal', status: 'ok', message: 'shop: a commit passes the hooks' });
  expect(await s.git('branch', '--format=%(refname:short)')).toBe('main');
});

test('with default folders, a story has the repo that it names beside it, installed, on a path with no hidden folder', async () => {
  const root = tempDir();
  const check = 'grep -q 10 ../../libs/rates/built.txt && case $PWD in */.*) exit 1;; esac\n';
  const app = await gitProject({ ...SHOP, 'test/rates.test.sh': check }, { dir: join(root, 'apps/shop') });
  const { TLDRX_HOME: _, ...env } = app.env;
  const rates = await gitProject({ 'rate.txt': '10' }, { dir: join(root, 'libs/rates'), env });
  await gitProject({ 'README.md': 'Unused' }, { dir: join(root, 'libs/other'), env });
  const agent = puppet({ developer: { shell: 'ls ../../libs > src/libs.txt; echo 99 > ../../libs/rates/rate.txt' } });
  const repos = [
    { name: 'shop', path: 'apps/shop', commands: { test: 'sh test.sh' } },
    { name: 'rates', path: 'libs/rates', commands: { install: 'cp rate.txt built.txt' } },
    { name: 'other', path: 'libs/other' },
  ];
  writeFiles(root, { '.tldrx/workspace.yml': stringify({ version: 1, repos, ...agent.settings }) });
  const cli = cliIn(root, env);
  const { run } = await cli.json('run new bulk --brief "10% off" --scope quick --repos shop');
  expect(await cli.json('run auto')).toMatchObject({ outcome: 'delivered' });
  expect(await app.git('show', `epic/${run}:src/libs.txt`)).toBe('rates');
  expect([rates.read('rate.txt'), existsSync(join(rates.dir, 'built.txt'))]).toEqual(['10', false]);
  const [folder] = readdirSync(join(env.HOME, 'tldrx-worktrees'));
  expect(readdirSync(join(env.HOME, 'tldrx-worktrees', folder, run)).filter((name) => name !== 'turns')).toEqual([]);
});

fullTest('a story that breaks the repo beside it holds the gate', async () => {
  const root = tempDir();
  const app = await gitProject({ 'test.sh': 'grep -q 10 ../rates/rate.txt' }, { dir: join(root, 'shop') });
  await gitProject({ ...SHOP, 'rate.txt': '10' }, { dir: join(root, 'rates'), env: app.env });
  const agent = puppet({ developer: { shell: 'echo 99 > rate.txt' } });
  const repos = ['rates', 'shop'].map((name) => ({ name, path: name, commands: { test: 'sh test.sh' } }));
  writeFiles(root, { '.tldrx/workspace.yml': stringify({ version: 1, repos, ...agent.settings }) });
  const cli = cliIn(root, app.env);
  await cli.json('run new bulk --brief "10% off" --scope quick');
  expect((await cli.json('run auto', 4)).waiting.summary).toContain('shop fails test beside the epic of rates');
  expect(await app.git('branch', '--format=%(refname:short)')).toBe('main');
});

fullTest('a rehearsal counts on the machine that made it, and for the commands that it ran', async () => {
  const s = await shop();
  const { events } = await s.open('--gates none');
  const rehearsals = async (env = s.env) => {
    await s.tldrx('next', 0, { env });
    return events('check.passed').filter(({ payload }) => payload.on === 'base').length;
  };
  expect([await rehearsals(), await rehearsals()]).toEqual([1, 1]);
  s.write({ '.tldrx/workspace.yml': s.read('.tldrx/workspace.yml').replace('sh test.sh', 'sh -e test.sh') });
  expect([await rehearsals(), await rehearsals({ ...s.env, TLDRX_HOME: tempDir() })]).toEqual([2, 3]);
});

test("the owner's hooks are there for a developer's own commits, and judge those that skipped them", async () => {
  const skipping = 'git add -A && ! git commit -qm Mine && git commit -qm Mine --no-verify';
  const developer = [
    { files: work('S1', { 'src/bad.txt': 'BAD\n' }), shell: skipping },
    { files: { 'src/bad.txt': 'good\n' }, shell: 'git commit -qam Mended' },
  ];
  const s = await quick({ script: { developer } });
  executable(
    s.dir,
    '.hooks/pre-commit',
    'if git diff --cached | grep -q "^+BAD"; then echo "It holds BAD"; exit 1; fi',
  );
  await s.git('config', 'core.hooksPath', '.hooks');
  s.write({ '.git/info/exclude': '.hooks\n' });
  await s.tldrx(BUILD);
  expect(s.agent.calls('developer:S1')[1].prompt).toContain('It holds BAD');
  expect(await s.git('log', '--format=%s', `main..${s.epic}`)).toBe('Mended\nMine');
});
