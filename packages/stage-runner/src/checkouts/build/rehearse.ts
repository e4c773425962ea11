import { rehearseCommit } from '@tldrx/git/internal';
import type { Baseline, Repo } from '@tldrx/schemas';
import type { CheckRun } from '../../core/stories/check-runs.js';
import { HOOKS_CHECK, isRed } from '../../core/stories/checks.js';
import { checkoutFor, claimCheckout, portable, removeCheckout } from '../checkout.js';
import { sandboxMode } from '../sandbox/mode.js';
import type { Worker } from '../worker.js';
import { runTrial } from './clean-room.js';
import { rerunFailures } from './flakes.js';
import { isOwnersCode } from './own-code.js';
import { whatWasRefused } from './what-was-refused.js';

export interface Rehearsal {
  /** The install, if there is one, and the checks. */
  runs: CheckRun[];
  /** What the hooks said when they refused the commit. */
  hooksRefused?: string;
  /** Set when something fails only in the sandbox. */
  sandboxRefused?: Baseline['sandbox_refused'];
}

interface Terms {
  commit: string;
  checks: string[];
  branch?: string;
}

/** All that a story does without a model: a folder, the install, the checks, a commit if there is a `branch`, and its removal. */
export async function rehearse(repo: Repo, { commit, checks, branch }: Terms, worker: Worker): Promise<Rehearsal> {
  const checkout = claimCheckout(`base-${repo.name}`, repo, worker);
  await removeCheckout(checkout, { discard: true });
  try {
    const { install, runs: first } = await runTrial({ checkout, worker }, { commit, names: checks });
    if (install && isRed(install.row)) return { runs: [install] };
    const runs = [...(install ? [install] : []), ...(await rerunFailures({ checkout, worker }, first, () => []))];
    const red = runs.some(({ row }) => isRed(row));
    const refusal = branch === undefined ? null : await rehearseCommit(checkout.worktree, branch, { isRed: red });
    return { runs, hooksRefused: refusal === null ? undefined : portable(checkout, refusal) };
  } finally {
    await removeCheckout(checkout, { discard: true });
  }
}

/** What fails is tried again outside the sandbox, to tell a refusal from a red test, unless a model wrote any of it. */
export async function rehearseAndExplain(repo: Repo, terms: Terms, worker: Worker): Promise<Rehearsal> {
  const inside = await rehearse(repo, terms, worker);
  const red = inside.runs.filter(({ row }) => isRed(row));
  const byHooks = inside.hooksRefused !== undefined;
  if ((red.length === 0 && !byHooks) || sandboxMode(worker) !== 'on') return inside;
  if (!(await isOwnersCode(repo, terms.commit, worker))) return inside;

  const checks = red.map(({ row }) => row.name);
  // An earlier check may build what a later one needs.
  const again = {
    ...terms,
    checks: checks.includes('install') ? [] : terms.checks,
    branch: byHooks ? terms.branch : undefined,
  };
  const outside = await rehearse(repo, again, { ...worker, env: { ...worker.env, TLDRX_SANDBOX: 'off' } });
  const isGreenOutside = (name: string): boolean => outside.runs.some(({ row }) => row.name === name && !isRed(row));
  const refused = red.filter(({ row }) => isGreenOutside(row.name));
  const hooks =
    byHooks &&
    outside.hooksRefused === undefined &&
    !outside.runs.some(({ row }) => row.name === 'install' && isRed(row));
  if (refused.length === 0 && !hooks) return inside;
  const found = await whatWasRefused(
    checkoutFor(`base-${repo.name}`, repo, worker),
    terms.commit,
    { runs: refused, hooksSaid: hooks ? inside.hooksRefused : undefined },
    worker,
  );
  const names = [...refused.map(({ row }) => row.name), ...(hooks ? [HOOKS_CHECK] : [])];
  return { ...inside, sandboxRefused: { checks: names, ...found } };
}
