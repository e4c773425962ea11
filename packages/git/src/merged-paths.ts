import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '@tldrx/run-command';
import { catFile } from './cat-file.js';
import { standInIdentity } from './commit-settings.js';
import { discardFolder } from './discard-folder.js';
import { type Checkout, git, gitFailure, NO_HOOKS, trySlowGit } from './git.js';
import { unmergedPaths } from './merge.js';
import type { OwnWorktree } from './own-worktree.js';
import { literal, nulSeparated } from './paths.js';
import { mergeBases } from './repo.js';

const CONFLICT = 1;

/** Two commits give the same text when they have the same at these paths. */
export async function listPaths(at: Checkout, commit: string, paths: string[]): Promise<string> {
  const reply = await catFile(
    at,
    paths.map((path) => `${commit}:${path}`),
  );
  return reply.toString('latin1').replaceAll(`${commit}:`, '');
}

/** A commit that has the paths as git's merge of the parents gives them. Where they conflict, the later parent wins. */
export async function mergedPaths(
  worktree: OwnWorktree,
  parents: [string, ...string[]],
  paths: string[],
): Promise<string> {
  let [ours, ...others] = parents;
  for (const theirs of others) {
    const commits = [ours, theirs, ...(await mergeBases(worktree, ours, theirs))];
    const [inOurs, inTheirs, ...inBases] = await Promise.all(commits.map((one) => listPaths(worktree, one, paths)));
    const isUnchanged = (side?: string): boolean => inBases.length > 0 && inBases.every((base) => base === side);
    if (inOurs === inTheirs || isUnchanged(inTheirs)) continue;
    ours = isUnchanged(inOurs) ? theirs : await mergeElsewhere(worktree, ours, theirs);
  }
  return ours;
}

// Git before 2.38 cannot merge without an index and a folder, so it gets spare ones.
async function mergeElsewhere(worktree: OwnWorktree, ours: string, theirs: string): Promise<string> {
  const spare = join(worktree.gitDir, 'tldrx-merge');
  await discardFolder(spare);
  mkdirSync(join(spare, 'files'), { recursive: true });
  const env = { GIT_DIR: worktree.gitDir, GIT_WORK_TREE: join(spare, 'files'), GIT_INDEX_FILE: join(spare, 'index') };
  const options = { env, config: [NO_HOOKS, ...(await standInIdentity(worktree))] };
  try {
    await git(worktree, ['read-tree', ours], options);
    const { exitCode, output } = await trySlowGit(worktree, ['merge-recursive', '--', ours, theirs], options);
    if (exitCode !== 0 && exitCode !== CONFLICT) throw gitFailure(worktree, ['merge-recursive'], output);
    await takeFrom(worktree, theirs, await unmergedPaths(worktree, env), env);
    const tree = await git(worktree, ['write-tree'], options);
    return await git(worktree, ['commit-tree', '-p', ours, '-p', theirs, '-m', 'Merge', tree], options);
  } finally {
    await discardFolder(spare);
  }
}

/** Makes the paths in the index as they are in the tree, also where it lacks them. */
export async function takeFrom(at: Checkout, tree: string, paths: string[], env?: Env): Promise<void> {
  if (paths.length === 0) return;
  const args = ['reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul', tree];
  await git(at, args, { input: nulSeparated(paths.map(literal)), config: [NO_HOOKS], env });
}
