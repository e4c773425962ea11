import { rehearseCommit } from '@tldrx/git/internal';
import type { Repo } from '@tldrx/schemas';
import type { CheckRun } from '../../core/stories/check-runs.js';
import { isRed } from '../../core/stories/checks.js';
import { checkOut, claimCheckout, portable, removeCheckout } from '../checkout.js';
import type { Worker } from '../worker.js';
import { prepareCheckout } from './prepare-checkout.js';
import { runChecks } from './run-checks.js';

export interface Rehearsal {
  /** The install, if there is one, and the checks. */
  runs: CheckRun[];
  /** What the hooks said when they refused the commit. */
  hooksRefused?: string;
}

/** All that a story does without a model: a folder, the install, the checks, a commit if there is a `branch`, and its removal. */
export async function rehearse(
  repo: Repo,
  { commit, checks, branch }: { commit: string; checks: string[]; branch?: string },
  worker: Worker,
): Promise<Rehearsal> {
  const checkout = claimCheckout(`base-${repo.name}`, repo, worker);
  await removeCheckout(checkout, { discard: true });
  try {
    await checkOut(checkout, { commit });
    const { env, install } = await prepareCheckout(checkout, commit, worker);
    if (install && isRed(install.row)) return { runs: [install] };
    const runs = [...(install ? [install] : []), ...(await runChecks(checks, { checkout, commit, env }, worker))];
    const red = runs.some(({ row }) => isRed(row));
    const refusal = branch === undefined ? null : await rehearseCommit(checkout.worktree, branch, { isRed: red });
    return { runs, hooksRefused: refusal === null ? undefined : portable(checkout, refusal) };
  } finally {
    await removeCheckout(checkout, { discard: true });
  }
}
