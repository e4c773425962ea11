import type { RunState } from '@tldrx/state-files';
import { removeCleanRooms } from '../checkouts/build/clean-room.js';
import { forgetRehearsal } from '../checkouts/build/rehearsed-here.js';
import { forgetReports } from '../checkouts/build/saved-reports.js';
import { shelveStory } from '../checkouts/build/shelve.js';
import { checkoutFor, removeCheckout } from '../checkouts/checkout.js';
import { forgetMerge } from '../checkouts/own-merge.js';
import { pendingTurns, reposOf } from '../core/rows.js';
import { isActive, liveStories } from '../core/stories/progress.js';
import { dropLaunchedBundles } from '../store/bundle.js';
import type { RunOptions } from '../store/options.js';

/** Removes the worktrees that nothing is using. The caller holds the lease. */
export async function tidy(state: RunState, options: RunOptions): Promise<void> {
  const { run } = state;
  const cancelled = run.status === 'cancelled';
  for (const row of run.stories) {
    if (cancelled || (row.status !== 'todo' && !isActive(row))) await shelveStory(state, row, options);
  }
  if (pendingTurns(run).length > 0) return;
  dropLaunchedBundles(state, options.env);
  const isClosed = cancelled || run.status === 'done';
  if (isClosed) forgetReports(options);
  for (const repo of reposOf(state)) {
    if (isClosed) for (const forget of [forgetRehearsal, forgetMerge]) forget(repo, options);
    if (isClosed || liveStories(state).length === 0) await removeCleanRooms(repo, options);
    for (const use of ['read', `base-${repo.name}`] as const)
      await removeCheckout(checkoutFor(use, repo, options), { discard: true });
  }
}
