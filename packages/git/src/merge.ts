import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Env } from '@tldrx/run-command';
import { leadsInside } from '@tldrx/utils';
import { fetchMissing } from './borrow/missing.js';
import { prepareToCommit, refuseIfUnwritten } from './commit-settings.js';
import { fetchCommit } from './fetch-commit.js';
import { commitNamed, handOver } from './fetch-work.js';
import { type Checkout, git, gitFailure, gitList, trySlowGit } from './git.js';
import { stageAll } from './local-paths.js';
import { inOwnWorktree, type OwnWorktree, ownerOf, remember } from './own-worktree.js';
import { currentBranch, resolveCommit } from './repo.js';
import { differingFiles, dropChanges } from './reset.js';
import { checkOutSubmodules } from './submodules.js';

/** After `conflict` the merge is in progress, with its markers; after `rejected` (by a hook) it has been undone. */
export type MergeResult =
  { kind: 'merged'; commit: string } | { kind: 'conflict'; paths: string[] } | { kind: 'rejected'; output: string };

const MERGE = ['merge', '--quiet', '--ff', '--no-edit', '--no-log', '--no-autostash', '--no-verify-signatures'];

export async function unmergedPaths(at: Checkout, env?: Env): Promise<string[]> {
  const entries = await gitList(at, ['ls-files', '-z', '--unmerged'], { env });
  return [...new Set(entries.map((entry) => entry.slice(entry.indexOf('\t') + 1)))];
}

/** Ends an unfinished merge. Whatever had been edited stays reachable under refs/tldrx/set-aside/. */
async function setAside(worktree: OwnWorktree, config: string[]): Promise<void> {
  // Throws if an edit cannot be kept. A new file that git will not store stays where it is.
  await git(worktree, ['add', '--update']);
  await stageAll(worktree);
  const tree = await git(worktree, ['write-tree']);
  const commit = await git(worktree, ['commit-tree', '-p', 'HEAD', '-m', 'Set an unfinished merge aside', tree], {
    config,
  });
  await fetchCommit(worktree, commit);
  await git(ownerOf(worktree), ['update-ref', `refs/tldrx/set-aside/${commit}`, commit]);
  await dropChanges(worktree);
}

/** Git will not merge over an untracked file, such as a lock file that `install` left and the other side committed. */
async function yieldLocalFiles(worktree: OwnWorktree, commit: string): Promise<void> {
  const { local } = worktree.record;
  const incoming = new Set(await differingFiles(worktree, commit, local, '--cached', '--diff-filter=D'));
  for (const file of [...incoming].map((path) => join(worktree.dir, path)))
    if (leadsInside(worktree.dir, dirname(file))) rmSync(file, { recursive: true, force: true });
  remember(worktree, { local: local.filter((path) => !incoming.has(path)) });
}

async function stopOnConflicts(worktree: OwnWorktree, commit: string, conflicts: string[]): Promise<MergeResult> {
  // Left on their old commits, submodules would be committed as a step back.
  await checkOutSubmodules(worktree, worktree.record.owner, false);
  remember(worktree, { merge: { commit, conflicts } });
  return { kind: 'conflict', paths: conflicts };
}

async function merge(worktree: OwnWorktree, commit: string, message: string): Promise<MergeResult> {
  const earlier = worktree.record.merge;
  const [inProgress, branch, config] = await Promise.all([
    resolveCommit(worktree, 'MERGE_HEAD'),
    currentBranch(worktree),
    prepareToCommit(worktree),
  ]);
  if (inProgress === commit) {
    if (earlier?.commit === commit && earlier.conflicts) return { kind: 'conflict', paths: earlier.conflicts };
    const conflicts = await unmergedPaths(worktree);
    if (conflicts.length > 0) return stopOnConflicts(worktree, commit, conflicts);
  }
  // A git that was killed part-way may have changed files without recording a merge.
  if (inProgress || (earlier && !earlier.conflicts)) await setAside(worktree, config);

  await fetchMissing(worktree, commit);
  await yieldLocalFiles(worktree, commit);
  remember(worktree, { merge: { commit } });
  const { exitCode, output } = await trySlowGit(
    worktree,
    [...MERGE, '--no-gpg-sign', '--cleanup=whitespace', '-m', message, commit],
    {
      config: [...config, 'merge.conflictStyle=merge', `branch.${branch ?? 'HEAD'}.mergeOptions=`],
    },
  );
  // Killed or timed out: the record stays, so that the next call tidies up first.
  if (exitCode === null) throw gitFailure(worktree, MERGE, output);
  const conflicts = exitCode === 0 ? [] : await unmergedPaths(worktree);
  if (conflicts.length > 0) return stopOnConflicts(worktree, commit, conflicts);
  const rejected = exitCode !== 0 && (await resolveCommit(worktree, 'MERGE_HEAD')) !== null;
  if (rejected) await setAside(worktree, config);
  remember(worktree, { merge: undefined });
  if (exitCode !== 0) refuseIfUnwritten(output);
  if (rejected) return { kind: 'rejected', output };
  if (exitCode !== 0) throw gitFailure(worktree, MERGE, output);
  await checkOutSubmodules(worktree, worktree.record.owner, false);
  return { kind: 'merged', commit: await handOver(worktree) };
}

/**
 * Merges the commit into HEAD, by fast-forward when possible. `commitAll` concludes a conflict; until then, asking
 * for the same merge returns the same conflict and keeps the edits.
 */
export function mergeCommit(worktree: Checkout, commit: string, message: string): Promise<MergeResult> {
  return inOwnWorktree(worktree, async (own) => merge(own, await commitNamed(own, commit), message));
}
