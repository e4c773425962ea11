import { BUILD_STAGE } from '@tldrx/schemas/internal';
import { listFirst } from '@tldrx/utils';
import type { Draft } from '../draft.js';
import type { StoryRow } from '../row-types.js';
import { type AttemptFailure, feedbackOf } from '../stories/feedback.js';
import { attemptsLeft } from '../stories/progress.js';
import { headline } from '../text.js';
import { changeStory } from './change-row.js';
import { askPermission } from './permission.js';
import { log } from './story-log.js';

/** The attempt did not hold. The story goes back to a developer, or is blocked when it has none left. */
export function failAttempt(draft: Draft, row: StoryRow, failure: AttemptFailure): void {
  const denied = row.denied?.length ? `; it was refused: ${row.denied.join(', ')}` : '';
  const reason = failure.reason + denied;
  changeStory(row, { type: 'attempt-failed', feedback: feedbackOf({ ...failure, reason }) });
  if (attemptsLeft(row) > 0) {
    log(draft, row, `Back to the developer: ${reason}`);
    draft.announce('story.retried', `${row.id} goes back to a developer: ${headline(reason)}`, {
      stage: BUILD_STAGE,
      payload: { story: row.id },
    });
    return;
  }
  block(draft, row, reason);
  askPermission(draft, row);
}

/** The paths in which a story did not fit the epic, unless the reason names them already. */
function describeConflict({ resolving, changed = [] }: StoryRow, reason: string): string {
  if (!resolving || resolving.paths.some((path) => reason.includes(path))) return '';
  return resolving.paths.length > 0
    ? `; it conflicted with the epic in ${listFirst(resolving.paths, 30)}`
    : `; it did not fit the epic, having changed ${listFirst(changed, 30)}`;
}

export function block(draft: Draft, row: StoryRow, why: string): void {
  const reason = why + describeConflict(row, why);
  changeStory(row, { type: 'blocked', reason });
  log(draft, row, `Blocked: ${reason}`);
  draft.announce('story.blocked', `${row.id} is blocked: ${headline(reason, 300)}`, {
    stage: BUILD_STAGE,
    payload: { story: row.id, reason },
  });
}
