import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { prepareToCommit } from './commit-settings.js';
import { handOver } from './fetch-work.js';
import { git, NO_HOOKS, trySlowGit } from './git.js';
import { type OwnWorktree, ownerOf, remember } from './own-worktree.js';
import { isAncestor, resolveCommit } from './repo.js';
import { returnToBranch } from './reset.js';
import { checkOutSubmodules } from './submodules.js';

/** What was fetched in the worktree would pass for its own work. Its refs prove nothing, so the owner's repo fetches too. */
async function fetchAsItDid(worktree: OwnWorktree): Promise<void> {
  const sign = join(worktree.gitDir, 'FETCH_HEAD');
  if (!existsSync(sign)) return;
  await trySlowGit(ownerOf(worktree), [
    'fetch',
    '--quiet',
    '--all',
    '--no-tags',
    '--no-prune',
    '--no-write-fetch-head',
  ]);
  rmSync(sign, { force: true });
}

async function mergeCleanly(worktree: OwnWorktree, commit: string): Promise<boolean> {
  if (await resolveCommit(worktree, 'MERGE_HEAD')) return false;
  const flags = ['--quiet', '--no-ff', '--no-edit', '--no-autostash', '--no-gpg-sign', '--no-verify-signatures'];
  const { exitCode } = await trySlowGit(worktree, ['merge', ...flags, commit], {
    config: await prepareToCommit(worktree),
  });
  if (exitCode !== 0 && (await resolveCommit(worktree, 'MERGE_HEAD'))) await git(worktree, ['merge', '--abort']);
  return exitCode === 0;
}

/**
 * Makes the worktree's branch and the owner's agree, whichever has moved. False when what the two have
 * clashes; nothing has changed then.
 */
export async function syncBranch(worktree: OwnWorktree): Promise<boolean> {
  const { branch, shared } = worktree.record;
  if (!branch) return true;
  await fetchAsItDid(worktree);
  const ref = `refs/heads/${branch}`;
  const [found, theirs] = await Promise.all([resolveCommit(worktree, ref), resolveCommit(ownerOf(worktree), ref)]);
  const ours = found ?? shared;
  if (!found) await git(worktree, ['update-ref', ref, ours], { config: [NO_HOOKS] });
  if (theirs === null) return true;

  const hasOwnCommits = ours !== shared;
  if (theirs === shared || (hasOwnCommits && (await isAncestor(worktree, theirs, ours)))) {
    if (theirs !== shared) remember(worktree, { shared: theirs });
    await handOver(worktree);
    return true;
  }
  await returnToBranch(worktree);
  if (hasOwnCommits && !(await isAncestor(worktree, ours, theirs)))
    return (await mergeCleanly(worktree, theirs)) && syncBranch(worktree);
  if ((await trySlowGit(worktree, ['reset', '--quiet', '--keep', theirs, '--'])).exitCode !== 0) return false;
  remember(worktree, { shared: theirs });
  await checkOutSubmodules(worktree, worktree.record.owner, false);
  return true;
}
