import { defaultBranch, isAncestor, resolveCommit } from '@tldrx/git';
import { listRefs, newCommits } from '@tldrx/git/internal';
import type { Repo, TldrxError, Workspace } from '@tldrx/schemas';
import { listFirst } from '@tldrx/utils';
import { refused } from '../../core/errors.js';
import { shortCommit } from '../../core/text.js';
import type { RunOptions } from '../../store/options.js';
import { repoCheckout } from '../branches.js';
import { checkoutFor } from '../checkout.js';
import { describeLeaks, offerToClear } from './describe.js';
import { findLeaks, type Leak } from './find-leaks.js';
import { readFingerprints } from './fingerprints.js';
import { leakRules } from './rules.js';

/** A branch of the run that is about to be pushed. `base` is unknown when run.yml cannot be read. */
export interface Outgoing {
  branch: string;
  head: string;
  base?: string;
  story?: string | null;
}

/** The leaks in what a push would send of the run's work. What the default branch has is not that. */
export async function leaksBeforePush(
  workspace: Workspace,
  repo: Repo,
  { head, base, story }: Outgoing,
  options: RunOptions,
): Promise<Leak[]> {
  const at = repoCheckout(repo, options);
  const known = [...(await listRefs(at, ['refs/remotes'])).values(), base ?? 'HEAD'];
  const main = await resolveCommit(at, `refs/heads/${repo.default_branch ?? (await defaultBranch(at))}`);
  // Merging the work into the default branch does not make it the owner's.
  if (main && !(await isAncestor(at, head, main))) known.push(main);
  const commits = await newCommits(at, head, known);
  const fingerprints = story ? readFingerprints(checkoutFor(`story-${story}`, repo, options)) : [];
  return findLeaks(at, commits, { rules: leakRules(workspace, options, fingerprints), base });
}

export function leakRefusal(repo: Repo, branch: string, leaks: Leak[]): TldrxError {
  const commits = listFirst([...new Set(leaks.map(({ commit }) => shortCommit(commit)))]);
  return refused(
    'leak',
    `${branch} of ${repo.name} was not pushed, since it adds ${describeLeaks(leaks)}`,
    `take that out of ${commits} with git rebase -i, as a later commit would leave it in the history; ${offerToClear(leaks)}`,
  );
}

export async function refuseIfLeaking(
  workspace: Workspace,
  repo: Repo,
  outgoing: Outgoing,
  options: RunOptions,
): Promise<void> {
  const leaks = await leaksBeforePush(workspace, repo, outgoing, options);
  if (leaks.length > 0) throw leakRefusal(repo, outgoing.branch, leaks);
}
