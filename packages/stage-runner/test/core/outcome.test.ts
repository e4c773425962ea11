import { expect, test } from 'vitest';
import { describeOutcome, outcomeOf } from '../../src/core/outcome.js';
import { applyStory } from '../../src/core/transitions/apply-story.js';

const CHANGED = { type: 'checks-passed', changed: ['a.js'] };
const MERGED = { type: 'merged', commit: 'm' };
const REOPENED = { type: 'reopened', notes: ['again'], develop: true };
const DROPPED = { type: 'dropped', reason: 'never' };
const BLOCKED = { type: 'blocked', reason: 'red' };

test.each([
  [[], 'documents', 'done: documents only, no code was to be built'],
  [
    [
      [CHANGED, MERGED],
      [CHANGED, MERGED],
    ],
    'delivered',
    'done: 2 of 2 stories delivered',
  ],
  [[[CHANGED, MERGED], [DROPPED]], 'partial', 'partly delivered: 1 of 2 stories delivered, 1 dropped'],
  [
    [...Array(6).fill([BLOCKED]), [CHANGED, MERGED]],
    'partial',
    'partly delivered: 6 of 7 stories blocked, 1 delivered',
  ],
  [[[MERGED]], 'nothing-delivered', 'closed with nothing delivered: 1 of 1 story done with no change'],
  [
    [[MERGED], [BLOCKED]],
    'nothing-delivered',
    'closed with nothing delivered: 1 of 2 stories blocked, 1 done with no change',
  ],
  [[[CHANGED, MERGED], [MERGED]], 'delivered', 'done: 2 of 2 stories delivered, S2 needed no change'],
  [[[BLOCKED]], 'nothing-delivered', 'closed with nothing delivered: 1 of 1 story blocked, nothing delivered'],
  [
    [[CHANGED, MERGED, REOPENED, DROPPED]],
    'partial',
    'partly delivered: 0 of 1 story delivered, 1 dropped, earlier work of S1 is on the epic',
  ],
])('stories whose lives were %j', (lives, outcome, text) => {
  const stories = lives.map((events, at) => events.reduce(applyStory, { id: `S${at + 1}`, status: 'in_progress' }));
  const run = { status: 'done', stories };
  expect([outcomeOf(run), describeOutcome(run, outcomeOf(run))]).toEqual([outcome, text]);
});
