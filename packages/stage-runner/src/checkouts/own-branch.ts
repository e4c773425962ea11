import { isAncestor, moveBranch } from '@tldrx/git';
import { type BranchHead, headsOf, makeBranch } from '@tldrx/git/internal';
import { shellLine } from '@tldrx/run-command';
import { refused } from '../core/errors.js';
import type { WorkspaceOptions } from '../store/options.js';
import { headToFollow } from './head-to-follow.js';
import { isOwnHead, type RunBranch, runMark } from './ownership.js';

async function sortHeads(
  branch: RunBranch,
  options: WorkspaceOptions,
): Promise<{ own: BranchHead[]; foreign: BranchHead[] }> {
  const own: BranchHead[] = [];
  const foreign: BranchHead[] = [];
  for (const head of await headsOf(branch.at, branch.name)) {
    const isOwn = own.some(({ commit }) => commit === head.commit) || (await isOwnHead(branch, head, options));
    (isOwn ? own : foreign).push(head);
  }
  return { own, foreign };
}

/** The local and fetched branches of this name that are the run's. Changes nothing. */
export async function ownHeads(branch: RunBranch, options: WorkspaceOptions): Promise<BranchHead[]> {
  return (await sortHeads(branch, options)).own;
}

/** Where the run's branch is, or will be once it has followed its fetched copies. Changes nothing. */
export async function currentHead(branch: RunBranch, options: WorkspaceOptions): Promise<string | null> {
  return headToFollow(branch, await ownHeads(branch, options));
}

/** The head of the run's branch, brought up to its fetched copies. With none, it is made at `start`. */
export async function takeBranch(branch: RunBranch, start: string, options: WorkspaceOptions): Promise<string> {
  const { run, repo, name, at } = branch;
  const { own, foreign } = await sortHeads(branch, options);
  if (foreign.some(({ remote }) => remote === null)) {
    throw refused(
      'foreign-branch',
      `${repo} has a branch ${name} that run ${run.run} did not make`,
      `rename it, and run again: ${shellLine(['git', '-C', at.dir, 'branch', '-m', name, `${name}-other`])}`,
    );
  }
  const local = own.find(({ remote }) => remote === null)?.commit;
  const newest = (await headToFollow(branch, own)) ?? start;
  const isThere = local
    ? local === newest || (await moveBranch(at, name, { from: local, to: newest }))
    : (await makeBranch(at, name, newest, runMark(run))) === newest;
  return isThere ? newest : takeBranch(branch, start, options);
}

/** For the record of a new epic: what tells the others of its name from it, once the run has travelled. */
export async function foreignCommits(
  epic: RunBranch,
  head: string,
  options: WorkspaceOptions,
): Promise<{ foreign?: string[] }> {
  const foreign: string[] = [];
  for (const { commit } of (await sortHeads(epic, options)).foreign) {
    if (!(await isAncestor(epic.at, commit, head))) foreign.push(commit);
  }
  return foreign.length > 0 ? { foreign } : {};
}

/** Git would refuse that push too, but advise a pull, which brings the other's work in. */
export async function refuseIfTakenOn(remote: string, branch: RunBranch, options: WorkspaceOptions): Promise<void> {
  const { run, repo, name, at } = branch;
  const theirs = (await sortHeads(branch, options)).foreign.find((head) => head.remote === remote);
  if (!theirs || (await isAncestor(at, theirs.commit, `refs/heads/${name}`))) return;
  throw refused(
    'foreign-branch',
    `${remote} has a branch ${name} of ${repo} that run ${run.run} did not make`,
    `have it renamed there and fetch with --prune, or push under another name: ${shellLine(['git', '-C', at.dir, 'push', remote, `${name}:${name}-${run.uid ?? 'mine'}`])}`,
  );
}
