import type { RunState } from '@tldrx/state-files';
import type { StoryRow } from '../core/row-types.js';
import { describeMerged, doubtAboutHead, type EpicState } from '../core/stories/epic-head.js';
import { awaitedBy, whyUnfinished } from '../core/stories/progress.js';
import type { StoryView } from '../core/view-types.js';

/** The rows of the build, and the stories of a plan that has not reached it yet. */
export function storyViews(state: RunState & EpicState): StoryView[] {
  const rows = state.run.stories;
  const planned = state.stories
    .filter(({ id }) => !rows.some((row) => row.id === id))
    .map(({ id }): StoryRow => ({ id, status: 'todo' }));
  return [...rows, ...planned].map((row) => {
    const file = state.stories.find(({ id }) => id === row.id);
    const isInDoubt = row.taken_off || (row.status === 'done' && doubtAboutHead(state, row.repo ?? ''));
    return {
      id: row.id,
      status: row.status,
      title: file?.title ?? null,
      repo: file?.repo ?? row.repo ?? null,
      depends_on: file?.depends_on ?? [],
      waits_for: awaitedBy(state, row).map(({ id }) => id),
      reason: row.reason ?? null,
      verification: isInDoubt ? 'unverified' : (row.verification ?? null),
      proof: row.proof ?? null,
      detail: row.status === 'done' ? describeMerged(state, row) : whyUnfinished(state, row),
    };
  });
}
