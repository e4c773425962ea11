import { type Checkout, git } from './git.js';
import { isAncestor, remotes, resolveCommit } from './repo.js';

/** The commit of each ref that matches a pattern of `git for-each-ref`, by its full name. */
export async function listRefs(at: Checkout, patterns: string[]): Promise<Map<string, string>> {
  const listing = await git(at, ['for-each-ref', '--format=%(refname) %(objectname)', '--', ...patterns]);
  return new Map(listing.split('\n').flatMap((line) => (line ? [line.split(' ') as [string, string]] : [])));
}

/** Where a branch stands here (`remote` is null), or stood on a remote at the last fetch. */
export interface BranchHead {
  remote: string | null;
  commit: string;
}

/** The local head of a branch, if it has one, and then its fetched copies. */
export async function headsOf(at: Checkout, branch: string): Promise<BranchHead[]> {
  const heads: BranchHead[] = [];
  for (const remote of [null, ...(await remotes(at))]) {
    const commit = await resolveCommit(at, remote ? `refs/remotes/${remote}/${branch}` : `refs/heads/${branch}`);
    if (commit) heads.push({ remote, commit });
  }
  return heads;
}

/** The first of the heads, or one that is further on. */
export async function newestHead(at: Checkout, heads: BranchHead[]): Promise<string | null> {
  let newest: string | null = null;
  for (const { commit } of heads) {
    if (newest === null || (commit !== newest && (await isAncestor(at, newest, commit)))) newest = commit;
  }
  return newest;
}
