import { listFirst } from '@tldrx/utils';
import { storyFile, storyRow } from '../../core/rows.js';
import type { RunSnapshot } from '../../core/snapshot.js';
import { type CheckRun, describeFailures } from '../../core/stories/check-runs.js';
import { checksFor, isKnownFailure, isRed } from '../../core/stories/checks.js';
import type { AttemptFailure } from '../../core/stories/feedback.js';
import { pinnedCommands } from '../../core/stories/pinned-commands.js';
import { verificationOf } from '../../core/stories/verification.js';
import { failAttempt } from '../../core/transitions/attempts.js';
import { changeStory } from '../../core/transitions/change-row.js';
import { recordChecks, rowStillAt } from '../../core/transitions/checks.js';
import { log } from '../../core/transitions/story-log.js';
import { change } from '../../store/change.js';
import { checkOut } from '../checkout.js';
import { hideIgnored } from '../ignored-files.js';
import type { Worker } from '../worker.js';
import { inspectDiff, prove } from './inspect-diff.js';
import { installAgain, prepareCheckout } from './prepare-checkout.js';
import { runChecks } from './run-checks.js';
import { baseOfStory, findStory, headOf, type StoryCheckout } from './story-checkout.js';
import { recordWithheld, withholdLeaks } from './withhold-leaks.js';

interface Verdict {
  runs: CheckRun[];
  /** Null when nothing failed but what was known to. */
  failure: AttemptFailure | null;
  env: NodeJS.ProcessEnv;
}

/** Installs if a manifest changed, then runs the checks on the commit that the worktree is at. */
export async function checkCommit(
  worker: Worker,
  snapshot: RunSnapshot,
  checkout: StoryCheckout,
  commit: string,
  names: string[],
): Promise<Verdict> {
  const { env, install } = await prepareCheckout(checkout, commit, worker);
  const installed = !install || !isRed(install.row);
  const runs = installed ? await runChecks(names, { checkout, commit, env }, worker) : [install];
  const failed = runs.filter(({ row }) => isRed(row) && !isKnownFailure(snapshot.run, checkout.repo.name, row.name));
  const reason = failed.map(({ row }) => `${row.name} failed (${row.command})`).join(', ');
  return { runs, env, failure: failed.length > 0 ? { reason, details: describeFailures(failed) } : null };
}

/** Runs a story's checks on its commit, and looks at how honest its tests are. Only this run of them counts. */
export async function checkStory(worker: Worker, snapshot: RunSnapshot, id: string): Promise<void> {
  const seen = storyRow(snapshot.run, id);
  const found = await findStory(snapshot, seen, worker);
  const checkout = { ...found, repo: { ...found.repo, commands: pinnedCommands(seen, found.repo.commands) } };
  // A person may have committed since the developer, and this process may know secrets that the developer's did not.
  const withheld = await withholdLeaks(checkout, { state: snapshot, row: seen, options: worker });
  if (withheld.failure || withheld.replaced.length > 0) {
    return change(worker, (draft) => {
      const row = rowStillAt(draft, seen);
      if (!row) return;
      recordWithheld(draft, row, withheld);
      if (withheld.failure) failAttempt(draft, row, withheld.failure);
    });
  }
  // Detached, so that whatever the checks leave is dropped when the worktree goes back to its branch.
  await checkOut(checkout, { commit: `refs/heads/${checkout.branch}` });
  const commit = await headOf(checkout);
  const base = await baseOfStory(checkout, commit);
  const hidden = await hideIgnored(checkout);
  // Some of them may be generated files, which an install makes too.
  if (hidden.length > 0) installAgain(checkout);
  const { runs, failure, env } = await checkCommit(
    worker,
    snapshot,
    checkout,
    commit,
    checksFor(checkout.repo, [storyFile(snapshot, id)]),
  );
  const checks = runs.map(({ row }) => row);
  const verification = verificationOf(checks);
  const diff = failure ? null : await inspectDiff(checkout, base, commit);
  const proof =
    diff && verification === 'tested'
      ? await prove(worker, snapshot, { checkout, commit, env }, base, diff)
      : undefined;

  await change(worker, (draft) => {
    const row = rowStillAt(draft, seen);
    if (!row) return;
    changeStory(row, {
      type: 'checked',
      base,
      commit,
      checks,
      verification: failure ? undefined : verification,
      proof,
    });
    recordChecks(draft, runs, { repo: checkout.repo.name, story: row, on: 'story' });
    if (failure) return failAttempt(draft, row, explainHidden(failure, hidden));
    const changed = diff?.changed.length ? diff.changed : row.landed?.changed;
    changeStory(row, { type: 'checks-passed', changed, weakened: diff?.weakened });
    log(draft, row, `Result: ${verification}${proof ? `; proof: ${proof}` : ''}`);
    for (const text of row.weakened ?? []) log(draft, row, `Weakens the tests: ${text}`);
  });
}

function explainHidden(failure: AttemptFailure, hidden: string[]): AttemptFailure {
  if (hidden.length === 0) return failure;
  const note = `The checks ran without what git ignores, since the commit lacks it: ${listFirst(hidden, 30)}`;
  return { ...failure, details: `${note}\n\n${failure.details ?? ''}` };
}
