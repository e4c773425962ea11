import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gitProject, tempDir, writeFiles } from '@tldrx/testkit';
import { localFolders } from '@tldrx/utils';
import { expect, test } from 'vitest';
import { findWorkspace, isOpenRun, listRuns, resolveRun } from '../src/index.js';
import { claimWorktreesFolder, createRun, glanceAtOpenRuns, worktreesFolder } from '../src/internal.js';
import { newRunId } from '../src/run-id.js';
import { clock, errorOf, newRun, workspace } from './support/project.js';

const create = (root: string, slug: string, status = 'ready', created_at = '2026-09-01T09:00:00Z') =>
  createRun(root, slug, newRun, (draft) => Object.assign(draft.run, { status, created_at }).run, clock);

test('the workspace is the nearest one upwards, by its real path', async () => {
  const root = workspace({ 'src/.tldrx/cache/x': '', 'src/deep/x': '' });
  const elsewhere = tempDir();
  symlinkSync(join(root, 'src/deep'), join(elsewhere, 'link'));
  expect(findWorkspace({ cwd: join(elsewhere, 'link') })).toBe(root);
  expect(findWorkspace({ cwd: join(root, 'src'), root: '..' })).toBe(root);
  expect(await errorOf(() => findWorkspace({ cwd: elsewhere }))).toMatchObject({ exitCode: 3, fix: 'tldrx init' });
  expect(await errorOf(() => findWorkspace({ cwd: root, root: 'src' }))).toMatchObject({
    exitCode: 3,
    fix: expect.stringContaining('check --root'),
  });
});

test('from a worktree it is the real workspace, never the copy there', async () => {
  const { dir, env, git } = await gitProject({ '.tldrx/workspace.yml': 'version: 1\nrepos: []\n', 'src/a.js': '' });
  expect(existsSync(worktreesFolder(dir, env))).toBe(false);
  expect(worktreesFolder(join(tempDir(), 'shop'), env)).not.toBe(worktreesFolder(dir, env));
  const worktree = join(claimWorktreesFolder(dir, env), 'run/S1');
  expect(worktree.startsWith(worktreesFolder(dir, env))).toBe(true);
  await git('worktree', 'add', '--detach', worktree);
  expect(findWorkspace({ cwd: join(worktree, 'src') })).toBe(dir);
  expect(findWorkspace({ cwd: worktree, root: '.' })).toBe(dir);
  rmSync(join(dir, '.tldrx'), { recursive: true });
  expect((await errorOf(() => findWorkspace({ cwd: worktree }))).exitCode).toBe(3);
});

test('local folders follow XDG, or TLDRX_HOME', () => {
  const env = { HOME: '/h', XDG_CONFIG_HOME: '/c', XDG_CACHE_HOME: 'relative' };
  expect(localFolders(env)).toEqual({ config: '/c/tldrx', state: '/h/.local/state/tldrx', cache: '/h/.cache/tldrx' });
  expect(localFolders({ ...env, TLDRX_HOME: '/t' })).toEqual({ config: '/t', state: '/t', cache: '/t' });
  expect(() => localFolders({})).toThrow('HOME is not set');
});

test('any slug gives a distinct id that git and a shell accept, and finds its run again', async () => {
  const { dir, git } = await gitProject({});
  workspace({}, dir);
  const slugs = [
    'pricing',
    'pricing-2',
    'pricing.2',
    'Bulk Pricing!',
    '価格設定',
    'تسعير',
    'मूल्य',
    'café',
    '🎉',
    '❤️',
    '!!!',
  ];
  slugs.push(
    'c++',
    'c#',
    '..',
    'x.lock',
    '../../etc',
    '-rf',
    'a@{b',
    "it's",
    `${'𠮷'.repeat(300)}a`,
    `${'𠮷'.repeat(300)}b`,
  );
  const ids: string[] = [];
  for (const slug of slugs) ids.push(await create(dir, slug));
  expect(slugs.map((ref) => resolveRun(dir, { ref }))).toEqual(ids);
  expect(ids.map((ref) => resolveRun(dir, { ref: ref.slice(7) }))).toEqual(ids);
  expect(resolveRun(dir, { ref: 'café'.normalize('NFD') })).toBe('260901-café');
  expect(listRuns(dir).toSorted()).toEqual(ids.toSorted());
  for (const id of ids) {
    expect(id).toMatch(/^260901-[\p{L}\p{M}\p{N}_-]+$/u);
    await git('check-ref-format', `refs/heads/story/${id}/S1`);
  }
  expect(newRunId(dir, 'pricing', clock.now())).toBe('260901-pricing.2');
  expect(() => newRunId(dir, ' ', clock.now())).toThrow('the slug is empty');
});

test('which run a command is about', async () => {
  const root = workspace();
  const failure = (options = {}) => errorOf(() => resolveRun(root, options));
  expect((await failure({ orLatest: true })).exitCode).toBe(3);
  const done = await create(root, 'tax', 'done', '2026-09-01T13:30:00+05:30');
  const cancelled = await create(root, 'old', 'cancelled');
  expect(await failure()).toMatchObject({ exitCode: 3, message: 'no run is open' });
  expect([resolveRun(root, { orLatest: true }), resolveRun(root, { ref: 'tax' })]).toEqual([cancelled, done]);
  const again = await create(root, 'tax', 'failed', '2026-09-01T10:00:00Z');
  expect([resolveRun(root), resolveRun(root, { ref: 'tax' })]).toEqual([again, again]);
  expect(resolveRun(root, { ref: `tldrx-work/${done}/` })).toBe(done);
  const other = await create(root, 'cart', 'ready', '2026-09-01T11:00:00Z');
  mkdirSync(join(root, 'tldrx-work/notes'));
  expect(listRuns(root)).toEqual([done, cancelled, again, other]);
  expect(await failure({ orLatest: true })).toMatchObject({
    exitCode: 2,
    message: `several runs are open: ${again}, ${other}`,
  });
  expect((await failure({ ref: '..' })).exitCode).toBe(3);
});

test.each([
  ['\uFEFFstatus: "done" # at last\r\n', false],
  ['{"version": 1, "run": "r", "scope": "quick", "status": "done", "phases": []}', false],
  ['phases:\n  - status: done\nstatus: running\n', true],
  ['<<<<<<< HEAD\nstatus: done\n=======\n>>>>>>> theirs\n', true],
  ['status: done\nstatus: ready\n', true],
  ['[', true],
])('a run.yml of %j is open: %s', (text, isOpen) => {
  const root = workspace();
  writeFiles(root, { 'tldrx-work/r/run.yml': text });
  expect(isOpenRun(root, 'r')).toBe(isOpen);
});

test('a glance gives the open runs, however their run.yml is laid out', async () => {
  const head = 'version: 1\nrun: r\nscope: feature\nphases: []\n';
  const cursor = { phase: '03-plan', stage: 'plan', task: null };
  const asJson = (status) => JSON.stringify({ version: 1, run: 'r', scope: 'feature', phases: [], status, cursor });
  const root = workspace({
    'tldrx-work/plain/run.yml': `${head}status: "ready" # ours\r\ncursor: {phase: 02-how, stage: how, task: null}\r\n`,
    'tldrx-work/json/run.yml': asJson('awaiting_gate'),
    'tldrx-work/plain-done/run.yml': `${head}status: done\n`,
    'tldrx-work/json-done/run.yml': asJson('done'),
    'tldrx-work/twice/run.yml': `${head}status: done\nstatus: ready\n`,
  });
  expect((await glanceAtOpenRuns(root)).sort((a, b) => a.run.localeCompare(b.run))).toEqual([
    { run: 'json', status: 'awaiting_gate', stage: 'plan' },
    { run: 'plain', status: 'ready', stage: 'how' },
    { run: 'twice', status: null, stage: null },
  ]);
});
