import type { Outcome, Run } from '@tldrx/schemas';
import { listFirst, pluralize } from '@tldrx/utils';
import type { StoryRow } from './row-types.js';

/** Whether work of the story is on the epic. One that was satisfied already is done without any. */
export function hasLanded({ landed }: StoryRow): boolean {
  return landed !== undefined && landed.changed.length > 0;
}

const neededNoChange = (row: StoryRow): boolean => row.status === 'done' && row.landed !== undefined && !hasLanded(row);

/** Whether stories are done, and yet the run has changed nothing. */
function isDoneUnchanged(stories: readonly StoryRow[]): boolean {
  return stories.some(neededNoChange) && !stories.some(hasLanded);
}

export function outcomeOf(run: Run): Outcome {
  if (run.status === 'cancelled') return 'cancelled';
  if (run.stories.length === 0) return 'documents';
  if (isDoneUnchanged(run.stories)) return 'nothing-delivered';
  const done = run.stories.filter(({ status }) => status === 'done').length;
  if (done === run.stories.length) return 'delivered';
  return done > 0 || run.stories.some(hasLanded) ? 'partial' : 'nothing-delivered';
}

/** The state of the stories, bad news first: `6 of 7 stories blocked, 1 delivered`. */
export function describeDelivery({ stories }: Run): string {
  const having = (wanted: string): number => stories.filter(({ status }) => status === wanted).length;
  const takenOff = stories.filter(({ status, taken_off }) => status === 'dropped' && taken_off).length;
  const [done, blocked, dropped] = [having('done'), having('blocked'), having('dropped') - takenOff];
  const ofAll = `of ${pluralize(stories.length, 'story', 'stories')}`;
  // Reopening a merged story does not take it off the epic, whatever becomes of it afterwards.
  const earlier = stories.filter((row) => hasLanded(row) && row.status !== 'done').map(({ id }) => id);
  const delivered = done > 0 || earlier.length > 0 ? done : 'nothing';
  const unchanged = stories.filter(neededNoChange).map(({ id }) => id);
  const how = isDoneUnchanged(stories) ? 'done with no change' : 'delivered';
  return [
    ...(blocked > 0 ? [`${blocked} ${ofAll} blocked`, `${delivered} ${how}`] : [`${done} ${ofAll} ${how}`]),
    ...(unchanged.length > 0 && how === 'delivered' ? [`${listFirst(unchanged)} needed no change`] : []),
    ...(dropped > 0 ? [`${dropped} dropped`] : []),
    ...(takenOff > 0 ? [`${takenOff} taken off the epic`] : []),
    ...(earlier.length > 0 ? [`earlier work of ${listFirst(earlier)} is on the epic`] : []),
  ].join(', ');
}

export function describeOutcome(run: Run, outcome: Outcome): string {
  switch (outcome) {
    case 'cancelled':
      return `cancelled${run.cancelled?.note ? `: ${run.cancelled.note}` : ''}`;
    case 'documents':
      return 'done: documents only, no code was to be built';
    case 'nothing-delivered':
      return `closed with nothing delivered: ${describeDelivery(run)}`;
    case 'partial':
      return `partly delivered: ${describeDelivery(run)}`;
    case 'delivered':
      return `done: ${describeDelivery(run)}`;
  }
}
