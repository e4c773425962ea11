import type { RunState } from '@tldrx/state-files';
import type { StoryRow } from '../core/row-types.js';
import { awaitedBy, whyUnfinished } from '../core/stories/progress.js';
import { describeVerification } from '../core/stories/verification.js';
import type { StoryView } from '../core/view-types.js';

/** The rows of the build, and the stories of a plan that has not reached it yet. */
export function storyViews(state: RunState): StoryView[] {
  const rows = state.run.stories;
  const planned = state.stories
    .filter(({ id }) => !rows.some((row) => row.id === id))
    .map(({ id }): StoryRow => ({ id, status: 'todo' }));
  return [...rows, ...planned].map((row) => {
    const file = state.stories.find(({ id }) => id === row.id);
    return {
      id: row.id,
      status: row.status,
      title: file?.title ?? null,
      repo: file?.repo ?? row.repo ?? null,
      depends_on: file?.depends_on ?? [],
      waits_for: awaitedBy(state, row).map(({ id }) => id),
      reason: row.reason ?? null,
      verification: row.verification ?? null,
      proof: row.proof ?? null,
      detail: row.status === 'done' ? describeVerification(row) : whyUnfinished(state, row),
    };
  });
}
