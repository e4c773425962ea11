import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { copyCommit } from './copy-commit.js';
import { git, NO_HOOKS } from './git.js';
import { listPaths, mergedPaths, takeFrom } from './merged-paths.js';
import type { OwnWorktree } from './own-worktree.js';
import { resolveObject } from './repo.js';

/** Folders that a branch's own commits, whoever made them, must leave as git's merge of their parents gives them. */
export interface ProtectedPaths {
  paths: string[];
  /** Commits whose history is not the branch's own work, such as the heads of the branches that it may merge. */
  others: string[];
  /** Commits of the branch that are known elsewhere. Their history is never replaced. */
  published: string[];
}

async function commitsSince(worktree: OwnWorktree, heads: string[]): Promise<string[][]> {
  const args = ['rev-list', '--ignore-missing', '--topo-order', '--reverse', '--parents', '--stdin', 'HEAD', '--'];
  const listing = await git(worktree, args, { input: heads.map((head) => `^${head}\n`).join('') });
  return listing.split('\n').flatMap((line) => (line ? [line.split(' ')] : []));
}

/**
 * Replaces the branch's commits that changed the paths with ones that do not, and leaves its files as they are.
 * Returns a commit that has the paths as they should be: HEAD, unless a published commit would have had to go.
 */
export async function protectPaths(
  worktree: OwnWorktree,
  head: string,
  { paths, others, published }: ProtectedPaths,
): Promise<string> {
  if (paths.length === 0 || others.includes(head)) return head;
  const replaced = new Map<string, string>();
  for (const [commit = '', ...before] of await commitsSince(worktree, others)) {
    const parents = [...new Set(before.map((parent) => replaced.get(parent) ?? parent))];
    const [first, ...rest] = parents;
    const source = first ? await mergedPaths(worktree, [first, ...rest], paths) : await git(worktree, ['mktree']); // The empty tree.
    const [has, wanted] = await Promise.all([listPaths(worktree, commit, paths), listPaths(worktree, source, paths)]);
    if (has === wanted && !before.some((parent) => replaced.has(parent))) continue;
    const tree = await treeWith(worktree, commit, source, paths);
    const isEmpty = first && rest.length === 0 && tree === (await resolveObject(worktree, first, 'tree'));
    replaced.set(commit, isEmpty ? first : await copyCommit(worktree, commit, { tree, parents }));
  }
  const mended = replaced.get(head);
  if (!mended) return head;
  const unpublished = new Set((await commitsSince(worktree, [...others, ...published])).map(([commit]) => commit));
  if ([...replaced.keys()].every((commit) => unpublished.has(commit)))
    await git(worktree, ['update-ref', '-m', 'tldrx', 'HEAD', mended, head]);
  return mended;
}

async function treeWith(worktree: OwnWorktree, commit: string, source: string, paths: string[]): Promise<string> {
  const env = { GIT_INDEX_FILE: join(worktree.gitDir, 'tldrx-index') };
  rmSync(`${env.GIT_INDEX_FILE}.lock`, { force: true });
  await git(worktree, ['read-tree', commit], { env, config: [NO_HOOKS] });
  await takeFrom(worktree, source, paths, env);
  return git(worktree, ['write-tree'], { env, config: [NO_HOOKS] });
}
