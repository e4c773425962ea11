import { dirname } from 'node:path';
import { resolveCommit } from '@tldrx/git';
import { discardFolder } from '@tldrx/git/internal';
import type { Repo } from '@tldrx/schemas';
import { BUILD_STAGE } from '@tldrx/schemas/internal';
import { readWorkspace } from '@tldrx/state-files';
import { mutexes, refuseInsideTurn } from '@tldrx/utils';
import { repoCheckout } from '../checkouts/branches.js';
import { type Rehearsal, rehearseAndExplain } from '../checkouts/build/rehearse.js';
import { checkoutFor } from '../checkouts/checkout.js';
import { chosenBranchNames, storyBranch } from '../core/branch-names.js';
import { refused } from '../core/errors.js';
import { offeredChecks } from '../core/stories/checks.js';
import { nowOf, type WorkspaceOptions } from '../store/options.js';

/** Rehearses on the commit that is checked out, with every check that the repo declares. It belongs to no run. */
export async function rehearseRepo(repo: Repo, options: WorkspaceOptions): Promise<Rehearsal & { branch: string }> {
  refuseInsideTurn(options.env);
  const commit = await resolveCommit(repoCheckout(repo, options), 'HEAD');
  if (!commit) throw refused('no-commit', `${repo.name} has no commit to rehearse on`, 'commit something first');
  // Shaped like a run's id, since a hook may look at the name of the branch.
  const run = `${nowOf(options).toISOString().slice(2, 10).replaceAll('-', '')}-rehearsal-${process.pid}`;
  const branch = storyBranch({ run, branches: chosenBranchNames(readWorkspace(options.root).branches) }, 'S1');
  const worker = { ...options, run, withMutex: mutexes() };
  const line = { stage: BUILD_STAGE, story: null };
  options.onProgress?.({ type: 'working', ...line, doing: `rehearsing in ${repo.name}` });
  try {
    return { branch, ...(await rehearseAndExplain(repo, { commit, checks: offeredChecks(repo), branch }, worker)) };
  } finally {
    options.onProgress?.({ type: 'idle', ...line });
    await discardFolder(dirname(checkoutFor('read', repo, worker).folder));
  }
}
