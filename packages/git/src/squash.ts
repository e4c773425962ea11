import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { standInIdentity } from './commit-settings.js';
import { handOver } from './fetch-work.js';
import { type Checkout, git, NO_HOOKS } from './git.js';
import { takeFrom } from './merged-paths.js';
import { inOwnWorktree, type OwnWorktree } from './own-worktree.js';
import { nulSeparated } from './paths.js';
import { resolveObject } from './repo.js';

/** One commit to stand for all that `head` has on top of `parents`. */
export interface Squash {
  head: string;
  parents: [string, ...string[]];
  message: string;
  /** Files and folders that stay as the first parent has them. */
  without: string[];
  /** Files that get another text. */
  rewritten: { path: string; mode: string; text: string }[];
}

async function treeOf(worktree: OwnWorktree, { head, parents, without, rewritten }: Squash): Promise<string> {
  const options = { env: { GIT_INDEX_FILE: join(worktree.gitDir, 'tldrx-index') }, config: [NO_HOOKS] };
  rmSync(`${options.env.GIT_INDEX_FILE}.lock`, { force: true });
  await git(worktree, ['read-tree', head], options);
  await takeFrom(worktree, parents[0], without, options.env);
  const entries: string[] = [];
  for (const { path, mode, text } of rewritten)
    entries.push(`${mode} ${await git(worktree, ['hash-object', '-w', '--stdin'], { input: text })}\t${path}`);
  await git(worktree, ['update-index', '-z', '--index-info'], { ...options, input: nulSeparated(entries) });
  return git(worktree, ['write-tree'], options);
}

const parentFlags = (parents: string[]): string[] => parents.flatMap((parent) => ['-p', parent]);

async function commitOf(worktree: Checkout, tree: string, { parents, message }: Squash): Promise<string> {
  if (parents.length === 1 && tree === (await resolveObject(worktree, parents[0], 'tree'))) return parents[0];
  const config = await standInIdentity(worktree);
  return git(worktree, ['commit-tree', ...parentFlags(parents), tree], { input: `${message.trimEnd()}\n`, config });
}

/** A commit on no branch, with the files of `head` on top of `parents`, to see what they add in the end. */
export async function previewSquash(at: Checkout, head: string, parents: string[]): Promise<string> {
  const args = ['commit-tree', '--no-gpg-sign', '-m', 'preview', ...parentFlags(parents), `${head}^{tree}`];
  return git(at, args, { config: await standInIdentity(at) });
}

/** Those of the commits that no other has in its history, in their order. */
export async function independentOf(at: Checkout, commits: string[]): Promise<string[]> {
  const kept = commits.length > 1 ? await git(at, ['merge-base', '--independent', ...commits]) : commits;
  return commits.filter((commit) => kept.includes(commit));
}

/**
 * Replaces the newest commits of the worktree's branch with one, and returns it. The worktree's files stay as they are,
 * so what the commit lacks of them is uncommitted afterwards.
 */
export function squash(worktree: Checkout, options: Squash): Promise<string> {
  return inOwnWorktree(worktree, async (own) => {
    const commit = await commitOf(own, await treeOf(own, options), options);
    // A new file becomes untracked again, so that an ignore rule can keep it out of the next commit.
    await takeFrom(own, options.parents[0], [...options.without, ...options.rewritten.map(({ path }) => path)]);
    await git(own, ['update-ref', '-m', 'tldrx', 'HEAD', commit, options.head]);
    return handOver(own);
  });
}
