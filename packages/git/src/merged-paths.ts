import { basename, dirname, join } from 'node:path';
import type { Env } from '@tldrx/run-command';
import { catFile } from './cat-file.js';
import { standInIdentity } from './commit-settings.js';
import { fetchCommit } from './fetch-work.js';
import { type Checkout, git, gitFailure, NO_HOOKS, trySlowGit, withoutHooks } from './git.js';
import { unmergedPaths } from './merge.js';
import type { OwnWorktree } from './own-worktree.js';
import { literal, nulSeparated } from './paths.js';
import { mergeBases, resolveCommit } from './repo.js';
import { ensureWorktree, removeWorktree } from './worktrees.js';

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

// Git before 2.38 cannot merge without a worktree.
async function mergeElsewhere(worktree: OwnWorktree, ours: string, theirs: string): Promise<string> {
  const owner = { dir: worktree.dir, env: withoutHooks(worktree.env), signal: worktree.signal };
  const spare = { ...owner, dir: join(dirname(worktree.dir), `.${basename(worktree.dir)}.merge`) };
  await ensureWorktree(owner, spare.dir, { commit: ours });
  try {
    const config = await standInIdentity(spare);
    const flags = ['--quiet', '--no-ff', '--no-commit', '--no-verify-signatures', '--allow-unrelated-histories'];
    const { exitCode, output } = await trySlowGit(spare, ['merge', ...flags, theirs], { config });
    if (exitCode !== 0 && !(await resolveCommit(spare, 'MERGE_HEAD'))) throw gitFailure(spare, ['merge'], output);
    await takeFrom(spare, theirs, await unmergedPaths(spare));
    const tree = await git(spare, ['write-tree']);
    const commit = await git(spare, ['commit-tree', '-p', ours, '-p', theirs, '-m', 'Merge', tree], { config });
    await fetchCommit(owner, spare.dir, commit);
    return commit;
  } finally {
    await removeWorktree(owner, spare.dir, { discard: true });
  }
}

/** Makes the paths in the index as they are in the tree, also where it lacks them. */
export async function takeFrom(at: Checkout, tree: string, paths: string[], env?: Env): Promise<void> {
  if (paths.length === 0) return;
  const args = ['reset', '--quiet', '--pathspec-from-file=-', '--pathspec-file-nul', tree];
  await git(at, args, { input: nulSeparated(paths.map(literal)), config: [NO_HOOKS], env });
}
