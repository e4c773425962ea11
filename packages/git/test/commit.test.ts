import { existsSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@tldrx/testkit';
import { expect, test, vi } from 'vitest';
import { commitAll, uncommittedPaths } from '../src/index.js';
import { keepLocal } from '../src/internal.js';
import { awkwardProject, startStory } from './story.js';

const hook = (script: string) => `#!/bin/sh\n${script}\n`;

test('everything is committed, whatever its name or kind, and a second call changes nothing', async () => {
  const project = await awkwardProject({ 'was-file': 'a', 'was-folder/a': 'a', 'now-link/a': 'a', gone: 'a' });
  const story = await startStory(project);
  for (const path of ['was-file', 'was-folder', 'now-link', 'gone']) rmSync(join(story.dir, path), { recursive: true });
  symlinkSync('was-file', join(story.dir, 'now-link'));
  const names = ['*', '-rf', ':(top)x', 'a\nb', 'año "1"', 'was-file/a', 'was-folder'];
  story.write(Object.fromEntries(names.map((name) => [name, name])));
  const first = await story.save('#1 Do it\n\n# Because');
  const commit = await story.git('rev-parse', story.branch);
  expect(first).toEqual({ kind: 'committed', commit });
  expect(await story.committedFiles()).toEqual([...names, 'now-link'].sort());
  expect(await story.git('log', '-1', '--format=%an|%B')).toBe('owner|#1 Do it\n\n# Because\n');
  expect(await story.save()).toEqual({ kind: 'unchanged', commit });
});

test('run state and paths kept local stay out, even when the agent committed them itself', async () => {
  const project = await awkwardProject({ 'tldrx-work/run.yml': 'base', 'tldrx-work/b.yml': 'b', '.gitignore': 'deps' });
  const story = await startStory(project);
  story.write({ '.env.test': 'secret', 'deps/x.js': 'x' });
  await keepLocal(story, ['.env.test', 'deps']);
  story.write({ 'code.js': 'work', 'tldrx-work/run.yml': 'forged', 'tldrx-work/new.md': 'x' });
  await story.git('rm', 'tldrx-work/b.yml');
  await story.git('add', '--all');
  await story.git('commit', '-m', 'Everything');
  story.write({ 'tldrx-work/later.md': 'x' });
  expect((await story.save()).kind).toBe('committed');
  expect(await story.git('diff', '--name-only', story.base, story.branch)).toBe('code.js');
  expect([story.read('.env.test'), await uncommittedPaths(story)]).toEqual(['secret', []]);
});

test("work lands on the story's branch when the agent has switched to another", async () => {
  const story = await startStory(await awkwardProject({ a: 'a' }));
  await story.git('switch', '-c', 'other');
  story.write({ b: 'b' });
  await story.save();
  expect([await story.committedFiles(), await story.git('rev-parse', 'other')]).toEqual([['a', 'b'], story.base]);
});

test("it works with no identity, with a killed git's locks, and inside another repo's hook", async () => {
  const [project, other] = [await awkwardProject({ a: 'a' }), await awkwardProject({ z: 'z' })];
  writeFiles(project.env.HOME, { '.gitconfig': '[user]\nuseConfigOnly = true\n' });
  const story = await startStory(project);
  const ref = `.git/refs/heads/${story.branch}.lock`;
  for (const lock of [join(story.dir, '.git/index.lock'), join(story.dir, ref), join(project.dir, ref)]) {
    writeFileSync(lock, '');
    utimesSync(lock, 1, 1);
  }
  story.write({ b: 'b' });
  const env = { ...story.env, GIT_DIR: join(other.dir, '.git'), GIT_INDEX_FILE: join(other.dir, '.git/index') };
  await commitAll({ dir: story.dir, env }, { message: 'Add b', never: { paths: [], asIn: story.base } });
  expect(await story.git('log', '-1', '--format=%an %s')).toBe('tldrx Add b');
  expect([await story.committedFiles(), await other.git('ls-files')]).toEqual([['a', 'b'], 'z']);
});

test('a hook that rewrites files and fails gets one retry', async () => {
  const project = await awkwardProject({ a: 'a' });
  project.write({ '.git/hooks/pre-commit': hook('grep -q tidy a || { echo tidy > a; exit 1; }') });
  const story = await startStory(project);
  story.write({ a: 'messy' });
  expect((await story.save()).kind).toBe('committed');
  expect(await story.git('show', 'HEAD:a')).toBe('tidy');
});

test.each([
  ['only fails', '', 'x\n'],
  ['keeps rewriting', 'echo more >> a', 'x\nx\n'],
])('a hook that %s has its output shown, and no work is lost', async (_, script, runs) => {
  const project = await awkwardProject({ a: 'a' });
  project.write({ '.git/hooks/pre-commit': hook(`echo x >> ../runs; ${script}\necho no semicolons; exit 1`) });
  const story = await startStory(project);
  story.write({ b: 'work' });
  expect(await story.save()).toEqual({ kind: 'rejected', output: 'no semicolons' });
  expect([story.read('b'), story.read('../runs')]).toEqual(['work', runs]);
});

test.each([
  ['husky 9', '.husky/_', { '.husky/_/pre-commit': hook('sh -e "$(dirname "$0")/../pre-commit"') }, ''],
  ['husky 8', '.husky', { '.husky/_/husky.sh': '' }, '. "$(dirname "$0")/_/husky.sh"'],
])('hooks laid out as by %s run in a fresh worktree, on that worktree', async (_, hooksPath, ignored, preamble) => {
  const check = hook(`${preamble}\ncd "$(dirname "$0")/.."; ! grep forbidden a`);
  const project = await awkwardProject({ a: 'a', '.husky/pre-commit': check });
  project.write({ '.husky/_/.gitignore': '*', ...ignored });
  await project.git('config', 'core.hooksPath', hooksPath);
  const story = await startStory(project);
  story.write({ a: 'forbidden' });
  expect(await story.save()).toEqual({ kind: 'rejected', output: 'forbidden' });
  story.write({ a: 'fine' });
  expect((await story.save()).kind).toBe('committed');
  expect(await story.committedFiles()).toEqual(['.husky/pre-commit', 'a']);
});

test('a hook keeps its globs, and its `git add .` takes nothing that is kept local or ignored', async () => {
  const project = await awkwardProject({ 'a.js': 'a' });
  project.write({ '.git/hooks/pre-commit': hook(`git add . && git ls-files --error-unmatch '*.js'`) });
  writeFiles(project.env.HOME, { '.config/git/ignore': '*.swp' });
  const story = await startStory(project);
  story.write({ '.env.test': 'secret', 'b.js': 'b', 'b.swp': '' });
  await keepLocal(story, ['.env.test']);
  await story.save();
  expect(await story.committedFiles()).toEqual(['a.js', 'b.js']);
});

test('a nested repo is named, not committed as an empty link', async () => {
  const story = await startStory(await awkwardProject({ a: 'a' }));
  story.write({ 'app/main.js': 'work' });
  await story.git('init', 'app');
  expect(await story.save()).toEqual({ kind: 'rejected', output: expect.stringContaining('nested git repo: app/') });
});

test('an abort ends a hook that hangs, and the commit can be made afterwards', async () => {
  const project = await awkwardProject({ a: 'a' });
  project.write({ '.git/hooks/pre-commit': hook('[ -e ../hung ] || { touch ../hung; sleep 999; }') });
  const story = await startStory(project);
  story.write({ b: 'b' });
  const stop = new AbortController();
  const never = { paths: [], asIn: story.base };
  const hanging = commitAll({ ...story, signal: stop.signal }, { message: 'Add b', never });
  await vi.waitUntil(() => existsSync(join(story.dir, '../hung')), 60_000);
  stop.abort();
  await expect(hanging).rejects.toMatchObject({ exitCode: 130 });
  expect((await story.save()).kind).toBe('committed');
});
