import type { Outcome, Run } from '@tldrx/schemas';
import { listFirst, pluralize } from '@tldrx/utils';

export function outcomeOf(run: Run): Outcome {
  if (run.status === 'cancelled') return 'cancelled';
  if (run.stories.length === 0) return 'documents';
  const done = run.stories.filter(({ status }) => status === 'done').length;
  if (done === run.stories.length) return 'delivered';
  return done > 0 || run.stories.some(({ landed }) => landed) ? 'partial' : 'nothing-delivered';
}

/** The state of the stories, bad news first: `6 of 7 stories blocked, 1 delivered`. */
export function describeDelivery({ stories }: Run): string {
  const having = (wanted: string): number => stories.filter(({ status }) => status === wanted).length;
  const [done, blocked, dropped] = [having('done'), having('blocked'), having('dropped')];
  const ofAll = `of ${pluralize(stories.length, 'story', 'stories')}`;
  // Reopening a merged story does not take it off the epic, whatever becomes of it afterwards.
  const earlier = stories.filter(({ status, landed }) => landed && status !== 'done').map(({ id }) => id);
  const delivered = done > 0 || earlier.length > 0 ? done : 'nothing';
  return [
    ...(blocked > 0 ? [`${blocked} ${ofAll} blocked`, `${delivered} delivered`] : [`${done} ${ofAll} delivered`]),
    ...(dropped > 0 ? [`${dropped} dropped`] : []),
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
