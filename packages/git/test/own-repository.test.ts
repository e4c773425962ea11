import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gitProject, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { ensureWorktree, mergeCommit, removeWorktree, uncommittedPaths } from '../src/index.js';
import { fetchWork } from '../src/internal.js';
import { awkwardProject, startStory } from './story.js';

const where = (program: string) => spawnSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).stdout.trim();

function script(dir: string, path: string, text: string) {
  writeFiles(dir, { [path]: `#!/bin/sh\n${text}\n` });
  chmodSync(join(dir, path), 0o755);
}

/** A project with a pre-commit hook, and all of the owner's that a story must leave alone. */
async function hooked(hook: string) {
  const project = await awkwardProject({ 'a.txt': 'a', 'src/b.txt': 'b' });
  script(project.dir, '.git/hooks/pre-commit', hook);
  const owners = async () => [
    project.read('.git/config'),
    project.read('.git/hooks/pre-commit'),
    await project.git('for-each-ref', 'refs/heads/main', 'refs/heads/epic', 'refs/stash', 'refs/tags'),
  ];
  return { project, owners };
}

test.each([
  [
    'makes a scratch repo, as a test does',
    'mkdir "$TMPDIR/t" && cd "$TMPDIR/t" && git init -q && git config user.name fixture',
  ],
  ['stages a folder from inside it', 'cd src && git add .'],
])("a hook that %s leaves the owner's repo alone, and the commit whole", async (_, hook) => {
  const { project, owners } = await hooked(hook);
  const before = await owners();
  const story = await startStory(project);
  story.write({ 'src/c.txt': 'c' });
  await story.save();
  expect(await project.git('ls-tree', '-r', '--name-only', story.branch)).toBe('a.txt\nsrc/b.txt\nsrc/c.txt');
  expect(await owners()).toEqual(before);
});

test("what is done with git in a worktree stays there, and the owner's hooks still run", async () => {
  const { project, owners } = await hooked('echo hooked > hooked.txt && git add hooked.txt');
  await project.git('branch', 'epic');
  project.write({ 'a.txt': 'mine' });
  await project.git('stash');
  const before = await owners();
  const story = await startStory(project);
  await expect(story.git('stash', 'pop')).rejects.toThrow('No stash');
  await story.git('config', 'core.hooksPath', '/dev/null');
  await story.git('config', 'user.name', 'intruder');
  script(story.dir, '.git/hooks/pre-commit', 'true');
  await story.git('switch', 'epic');
  await story.git('commit', '--allow-empty', '-m', 'On the epic');
  await story.git('branch', '--force', 'main');
  await story.git('tag', 'v9');
  story.write({ 'c.txt': 'c' });
  await story.save();
  expect(await project.git('log', '--format=%an %s', '--name-only', `main..${story.branch}`)).toBe(
    'owner Do the story\n\nc.txt\nhooked.txt',
  );
  expect(await owners()).toEqual(before);
});

test('hooks that an install sets up run when the owner has none, and a linked hook is not written through', async () => {
  const project = await awkwardProject({ 'a.txt': 'a' });
  const story = await startStory(project);
  script(story.dir, 'hooks/pre-commit', 'echo installed; exit 1');
  await story.git('config', 'core.hooksPath', 'hooks');
  expect(await story.save()).toEqual({ kind: 'rejected', output: 'installed' });

  script(project.dir, 'tools/check', 'echo linked; exit 1');
  symlinkSync('../../tools/check', join(project.dir, '.git/hooks/pre-commit'));
  await ensureWorktree(project, story.dir, { branch: story.branch });
  script(story.dir, '.git/hooks/pre-commit', 'true');
  expect(await story.save()).toEqual({ kind: 'rejected', output: 'linked' });
});

test("it has the owner's tags, filters, attributes, line endings and identity for that folder, and cannot push", async () => {
  const project = await awkwardProject({ 'a.txt': 'one\ntwo\n', 'b.up': 'quiet\n' });
  const remote = tempDir();
  await project.git('init', '--bare', remote);
  await project.git('remote', 'add', 'origin', remote);
  await project.git('tag', '-am', 'One', 'v1');
  const settings = { 'core.autocrlf': 'true', 'core.safecrlf': 'true', 'filter.a "b".smudge': 'false' };
  for (const entry of Object.entries({
    ...settings,
    'filter.up.smudge': 'tr "a-z" "A-Z"',
    'filter.up.clean': 'tr A-Z a-z',
  }))
    await project.git('config', ...entry);
  project.write({ '.git/info/attributes': '*.up filter=up -text\n' });
  writeFiles(project.env.HOME, { 'work.inc': '[user]\nname = at work\n' });
  await project.git('config', '--global', `includeIf.gitdir:${dirname(project.dir)}/.path`, '~/work.inc');

  const story = await startStory(project);
  expect([story.read('a.txt'), story.read('b.up'), await story.git('describe')]).toEqual([
    'one\r\ntwo\r\n',
    'QUIET\n',
    'v1',
  ]);
  story.write({ 'b.up': 'LOUD\n', 'mixed.txt': 'one\r\ntwo\n' });
  await story.save();
  expect(await project.git('show', `${story.branch}:b.up`)).toBe('loud');
  expect(await project.git('log', '-1', '--format=%an', story.branch)).toBe('at work');
  await expect(story.git('push', 'origin', 'HEAD')).rejects.toThrow('does-not-push');
});

test.each([
  ['a partial clone', ['--filter=blob:none', '--no-checkout']],
  ['a shallow clone', ['--depth=1']],
])('work leaves a worktree of %s', async (_, flags) => {
  const origin = await awkwardProject({ 'a.txt': 'one' });
  await origin.commit({ 'a.txt': 'two\n'.repeat(500) });
  await origin.git('config', 'uploadpack.allowFilter', 'true');
  const dir = join(tempDir(), 'clone');
  await origin.git('clone', ...flags, `file://${origin.dir}`, dir);
  const clone = { ...origin, dir, git: (...args: string[]) => origin.git('-C', dir, ...args) };
  const story = await startStory(clone);
  story.write({ 'a.txt': `${story.read('a.txt')}three` });
  await story.save();
  expect(await clone.git('show', `${story.branch}:a.txt`)).toMatch(/two\nthree$/);
});

test.skipIf(!where('git-lfs'))("large files come from the owner's store, and new ones go there", async () => {
  const project = await awkwardProject({ '.gitattributes': '*.bin filter=lfs -text\n' });
  symlinkSync(where('git-lfs'), join(project.env.HOME, 'bin/git-lfs'));
  await project.git('lfs', 'install', '--local');
  await project.commit({ 'old.bin': 'old' });
  const story = await startStory(project);
  story.write({ 'new.bin': `${story.read('old.bin')} and new` });
  await story.save();
  expect(await removeWorktree(project, story.dir)).toBe(true);
  await project.git('switch', story.branch);
  expect([project.read('new.bin'), await project.git('show', 'HEAD:new.bin')]).toEqual([
    'old and new',
    expect.stringContaining('oid sha256:'),
  ]);
});

test.skipIf(!where('git-crypt'))("encrypted files open with the owner's key, and are committed encrypted", async () => {
  const project = await awkwardProject({ '.gitattributes': '*.key filter=git-crypt\n' });
  symlinkSync(where('git-crypt'), join(project.env.HOME, 'bin/git-crypt'));
  await project.git('crypt', 'init');
  await project.commit({ 'a.key': 'plain' });
  const story = await startStory(project);
  story.write({ 'b.key': `${story.read('a.key')} too` });
  await story.save();
  expect([story.read('b.key'), await project.git('show', `${story.branch}:b.key`)]).toEqual([
    'plain too',
    expect.stringContaining('GITCRYPT'),
  ]);
});

test("commits and merges are signed in the owner's repo, and a locked key loses nothing", async () => {
  const project = await awkwardProject({ 'a.txt': 'a' });
  const story = await startStory(project);
  const main = await project.commit({ 'm.txt': 'm' });
  const { HOME } = project.env;
  const signature = '-----BEGIN PGP SIGNATURE-----\\n\\nx\\n-----END PGP SIGNATURE-----';
  const sign = `cat >/dev/null; pwd >> ~/signed-in; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; printf -- '${signature}\\n'`;
  script(HOME, 'gpg', `test -e ~/unlocked || exit 2; ${sign}`);
  await project.git('config', 'gpg.program', join(HOME, 'gpg'));
  await project.git('config', 'commit.gpgSign', 'true');
  story.write({ 'b.txt': 'b' });
  await expect(story.save()).rejects.toMatchObject({ code: 'commit-failed' });
  expect(await project.git('rev-parse', story.branch)).toBe(story.base);

  writeFiles(HOME, { unlocked: '' });
  await story.save();
  const merged = await mergeCommit(story, main, 'Merge');
  const commits = (await project.git('rev-list', `main..${story.branch}`)).split('\n');
  expect([commits.length, merged, await uncommittedPaths(story)]).toEqual([
    2,
    { kind: 'merged', commit: commits[0] },
    [],
  ]);
  for (const commit of commits) expect(await project.git('cat-file', 'commit', commit)).toContain('\ngpgsig ');
  expect(readFileSync(join(HOME, 'signed-in'), 'utf8')).toBe(`${project.dir}\n`.repeat(2));
});

test.each([
  ['is followed, with the uncommitted work', 'other.txt', false, 'half done'],
  ['that clashes with uncommitted work sets the worktree aside', 'a.txt', false, 'theirs'],
  ['that clashes with a commit which was never fetched does too', 'a.txt', true, 'theirs'],
])("the owner's commit on the branch %s", async (_, path, committed, text) => {
  const project = await awkwardProject({ 'a.txt': 'a' });
  const story = await startStory(project);
  story.write({ 'a.txt': 'half done' });
  if (committed) await story.git('commit', '-am', 'Half');
  await project.git('switch', story.branch);
  const theirs = await project.commit({ [path]: 'theirs' });
  await project.git('switch', 'main');
  await ensureWorktree(project, story.dir, { branch: story.branch });
  expect([await story.git('rev-parse', 'HEAD'), story.read('a.txt')]).toEqual([theirs, text]);
  const orphans = readdirSync(dirname(story.dir)).filter((name) => name.includes('orphaned'));
  expect(orphans.map((name) => story.read(`../${name}/a.txt`))).toEqual(text === 'half done' ? [] : ['half done']);
});

test("the owner's commit and the agent's are merged; a clash with work that is needed is refused", async () => {
  const project = await awkwardProject({ 'a.txt': 'a' });
  const story = await startStory(project);
  const bothCommit = async (theirs: string, ours: string) => {
    story.write({ [ours]: 'ours' });
    await story.git('add', '--all');
    await story.git('commit', '-m', 'Ours');
    await project.git('switch', story.branch);
    await project.commit({ [theirs]: 'theirs' });
    await project.git('switch', 'main');
    return fetchWork(project, story.dir, story.branch, { isNeeded: true });
  };
  await bothCommit('b.txt', 'c.txt');
  expect(await project.git('ls-tree', '--name-only', story.branch)).toBe('a.txt\nb.txt\nc.txt');
  await expect(bothCommit('a.txt', 'a.txt')).rejects.toMatchObject({ code: 'branch-moved' });
  expect([story.read('a.txt'), await uncommittedPaths(story)]).toEqual(['ours', []]);
});

test("what an agent fetched, the owner's repo fetches too", async () => {
  const [project, origin] = [await awkwardProject({ 'a.txt': 'a' }), await gitProject({ 'o.txt': 'o' })];
  await project.git('remote', 'add', 'origin', origin.dir);
  const story = await startStory(project);
  await story.git('fetch', 'origin');
  await story.git('update-ref', 'refs/remotes/origin/forged', 'HEAD');
  await fetchWork(project, story.dir, story.branch);
  expect(await project.git('for-each-ref', '--format=%(refname)', 'refs/remotes/origin/[fm]*')).toBe(
    'refs/remotes/origin/main',
  );
});

test('a linked hook works on the worktree, and one that the owner has deleted is gone', async () => {
  const project = await awkwardProject({ 'a.txt': 'a' });
  script(project.dir, 'tools/check', 'cd "$(dirname "$0")/../.." && cat a.txt; exit 1');
  await project.commit({});
  symlinkSync('../../tools/check', join(project.dir, '.git/hooks/pre-commit'));
  const story = await startStory(project);
  story.write({ 'a.txt': 'of the story' });
  expect(await story.save()).toEqual({ kind: 'rejected', output: 'of the story' });
  rmSync(join(project.dir, '.git/hooks/pre-commit'));
  expect(await story.save()).toMatchObject({ kind: 'committed' });
});

test.each(['.git/hooks', '../shared hooks', '.husky'])(
  'hooks at the absolute path of %s run, and an installer cannot write there',
  async (path) => {
    const project = await awkwardProject({ 'a.txt': 'a' });
    const folder = join(project.dir, path);
    script(folder, 'pre-commit', 'echo refused; exit 1');
    await project.git('config', 'core.hooksPath', folder);
    const story = await startStory(project);
    writeFiles(resolve(story.dir, await story.git('rev-parse', '--git-path', 'hooks')), { 'pre-push': '' });
    story.write({ 'a.txt': 'b' });
    expect([await story.save(), existsSync(join(folder, 'pre-push'))]).toEqual([
      { kind: 'rejected', output: 'refused' },
      false,
    ]);
  },
);

test('a linked worktree of release 0.1.0 carries on, with its staged files and its unfinished merge', async () => {
  const project = await gitProject({ 'a.txt': 'a' });
  const dir = join(tempDir(), 'S1');
  const inside = (...args: string[]) => project.git('-C', dir, ...args);
  await project.git('worktree', 'add', '-b', 'story', dir);
  const main = await project.commit({ 'a.txt': 'main' });
  writeFiles(dir, { 'a.txt': 'story' });
  await inside('commit', '-am', 'Story');
  await expect(inside('merge', 'main')).rejects.toThrow('CONFLICT');
  writeFiles(dir, { 'a.txt': 'half resolved', 'new.txt': 'new', '.env': 'local' });
  await inside('add', 'new.txt');
  const record = {
    owner: project.dir,
    branch: 'story',
    local: ['.env'],
    merge: { commit: main, conflicts: ['a.txt'] },
  };
  project.write({ '.git/worktrees/S1/tldrx.json': JSON.stringify(record) });
  const status = await inside('status', '--porcelain', '--branch');

  expect(await ensureWorktree(project, dir, { branch: 'story' })).toEqual({ created: false });
  expect([
    await inside('status', '--porcelain', '--branch'),
    existsSync(join(project.dir, '.git/worktrees/S1')),
  ]).toEqual([status, false]);
  expect(await mergeCommit({ ...project, dir }, main, 'Merge')).toEqual({ kind: 'conflict', paths: ['a.txt'] });
  expect(await uncommittedPaths({ ...project, dir })).toEqual(['a.txt', 'new.txt']);
});

test('a linked worktree whose repo was cloned afresh is set aside, not deleted', async () => {
  const project = await gitProject({ 'a.txt': 'a' });
  const dir = join(tempDir(), 'S1');
  await project.git('worktree', 'add', '--detach', dir);
  rmSync(project.dir, { recursive: true });
  await ensureWorktree(await gitProject({ 'b.txt': 'b' }, project), dir, { commit: 'HEAD' });
  const orphan = readdirSync(dirname(dir)).find((name) => name.includes('orphaned')) ?? '';
  expect([readdirSync(dir), readdirSync(join(dirname(dir), orphan))]).toEqual([
    ['.git', 'b.txt'],
    ['.git', 'a.txt'],
  ]);
});
