import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkout, callGit, git, gitList } from './git.js';
import { inOwnWorktree, type OwnWorktree, readRecord, remember } from './own-worktree.js';
import { nulSeparated, repoPaths } from './paths.js';

function lessLocal(at: Checkout): string[] {
  return [':/', ...(readRecord(at.dir)?.local ?? []).map((path) => `:(top,literal,exclude)${path}`)];
}

interface StatusOptions {
  untracked?: 'all' | 'normal';
  submodules?: 'none' | 'untracked' | 'all';
  ignored?: 'no' | 'matching';
}

/** Each differing path with the two letters that `git status` gives it, less the paths kept local. */
async function status(
  at: Checkout,
  { untracked = 'all', submodules = 'none', ignored = 'no' }: StatusOptions = {},
): Promise<{ state: string; path: string }[]> {
  const flags = ['--porcelain', '-z', '--no-renames', `-u${untracked}`, `--ignore-submodules=${submodules}`];
  const entries = await gitList(at, ['status', ...flags, `--ignored=${ignored}`, '--', ...lessLocal(at)]);
  return entries.map((entry) => ({ state: entry.slice(0, 2), path: entry.slice(3) }));
}

/** Changed and untracked files, less those that are ignored or kept local. */
export async function uncommittedPaths(at: Checkout): Promise<string[]> {
  return [...new Set(repoPaths((await status(at)).map(({ path }) => path)))].sort();
}

/** Untracked paths, less those that are ignored or kept local. A wholly untracked folder is one entry, ending in `/`. */
export async function untrackedPaths(worktree: Checkout): Promise<string[]> {
  return (await status(worktree, { untracked: 'normal' }))
    .filter(({ state }) => state === '??')
    .map(({ path }) => path);
}

/** The files and folders that an ignore rule names, less those kept local. */
export async function ignoredPaths(worktree: Checkout): Promise<string[]> {
  const entries = await status(worktree, { submodules: 'all', ignored: 'matching' });
  return repoPaths(entries.filter(({ state }) => state === '!!').map(({ path }) => path));
}

/** The exit code with which git gives up. */
const FATAL = 128;

/** What git has against the files, if anything. It throws when the repo cannot be written, as on a full disk. */
async function objection(worktree: OwnWorktree, args: string[], input?: string): Promise<string | null> {
  const { exitCode, stderr } = await callGit(worktree, args, { input, answers: [FATAL] });
  if (exitCode === 0) return null;
  await git(worktree, ['hash-object', '-w', '--stdin'], { input: randomUUID() });
  await git(worktree, ['update-index', '--force-write-index']);
  return stderr.trim();
}

/** Stages every change, and each new file that is not kept local. Returns why a commit cannot hold them all, or null. */
export async function stageAll(worktree: OwnWorktree): Promise<string | null> {
  // Not `git add --all` with exclusions: that fails when an excluded path is also ignored.
  const objected = await objection(worktree, ['add', '--update']);
  if (objected !== null) return objected;
  const files: string[] = [];
  const otherRepos: string[] = [];
  for (const { state, path } of await status(worktree, { submodules: 'untracked' })) {
    if (state === '??' && !path.endsWith('/')) files.push(path);
    else if (state[1] !== ' ') otherRepos.push(path);
  }
  const misnamed = files.filter((path) => path.includes('\uFFFD') && !existsSync(join(worktree.dir, path)));
  if (misnamed.length > 0) return `The names of these files are not in UTF-8: ${misnamed.join(', ')}`;
  const args = ['update-index', '--add', '--replace', '-z', '--stdin'];
  const refusal = files.length > 0 ? await objection(worktree, args, nulSeparated(files)) : null;
  return refusal !== null || otherRepos.length === 0
    ? refusal
    : `A commit cannot hold changes inside a submodule or a nested git repo: ${otherRepos.join(', ')}`;
}

export function addLocal(worktree: OwnWorktree, paths: string[]): void {
  remember(worktree, { local: [...new Set([...worktree.record.local, ...repoPaths(paths).filter(Boolean)])] });
}

/** From now on, these files and folders of the worktree are never committed and never cleaned. */
export function keepLocal(worktree: Checkout, paths: string[]): Promise<void> {
  return inOwnWorktree(worktree, async (own) => addLocal(own, paths));
}
