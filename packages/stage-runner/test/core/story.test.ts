import { expect, test } from 'vitest';
import { applyStory } from '../../src/core/transitions/apply-story.js';

const aStory = (given = {}) => Object.freeze({ id: 'S1', status: 'in_progress', repo: 'shop', ...given });
const defined = (row) => JSON.parse(JSON.stringify(row));

const IN_REVIEW = {
  status: 'review',
  step: 'merge',
  attempts: 2,
  attempts_left: 0,
  tries: 1,
  repairing: true,
  review_usd: 1,
  base: 'b',
  commit: 'c',
  notes: ['note'],
  feedback: 'red',
  changed: ['a.js'],
  weakened: [],
  denied: ['x'],
  summary: 'Done.',
  from_another_tool: true,
};
const KEPT = { id: 'S1', repo: 'shop', summary: 'Done.', from_another_tool: true };
const UNMERGED = { base: 'b', commit: 'c', feedback: 'red', changed: ['a.js'], weakened: [], denied: ['x'] };
const landed = { changed: ['a.js'], weakened: [] };
const merges = [{ base: 'b', commit: 'c' }];
const MERGED = { type: 'merged', commit: 'm' };

test.each([
  [
    'a merge keeps only what it rests on',
    [{ type: 'merged', commit: 'm' }],
    { ...KEPT, status: 'done', attempts: 2, base: 'b', commit: 'c', merged: 'm', landed, merges },
  ],
  [
    'a merged story is reopened from nothing',
    [
      { type: 'merged', commit: 'm' },
      { type: 'reopened', notes: ['again'], develop: true },
    ],
    { ...KEPT, status: 'todo', attempts: 0, merged: 'm', landed, merges, notes: ['again'] },
  ],
  [
    'one that is taken off has nothing on the epic',
    [MERGED, { type: 'taken-off', left: [] }],
    {
      ...KEPT,
      status: 'dropped',
      reason: expect.stringContaining('taken off'),
      attempts: 2,
      merged: 'm',
      taken_off: { merges, landed },
    },
  ],
  [
    'one that is put back is as it was',
    [MERGED, { type: 'taken-off', left: [] }, { type: 'put-back' }],
    { ...KEPT, status: 'done', attempts: 2, base: 'b', commit: 'c', merged: 'm', landed, merges },
  ],
  [
    'an unmerged one keeps its work and gets fresh attempts',
    [{ type: 'reopened', notes: ['again'], develop: true }],
    { ...KEPT, ...UNMERGED, status: 'todo', step: 'develop', attempts: 0, notes: ['note', 'again'] },
  ],
  [
    'a dropped one holds no money',
    [{ type: 'dropped', reason: 'why' }],
    { ...KEPT, ...UNMERGED, status: 'dropped', reason: 'why', step: 'merge', attempts: 2, notes: ['note'] },
  ],
])('%s', (_, events, row) => {
  expect(defined(events.reduce(applyStory, aStory(IN_REVIEW)))).toEqual(row);
});

const resolving = { epic: 'e', paths: ['a.js'] };

test.each([
  [
    'rebased work is checked and reviewed again',
    IN_REVIEW,
    { type: 'rebased', base: 'e', commit: 'r' },
    { status: 'in_progress', step: 'check', base: 'e', commit: 'r', attempts: 2 },
  ],
  [
    'work that no longer fits starts again with fresh attempts',
    IN_REVIEW,
    { type: 'restarted', note: 'why' },
    { step: 'develop', base: undefined, commit: undefined, attempts_left: undefined, notes: ['note', 'why'] },
  ],
  ['an attempt is one of two', {}, { type: 'attempt-used' }, { attempts: 1, attempts_left: 1 }],
  [
    'a failed attempt goes back to a developer',
    IN_REVIEW,
    { type: 'attempt-failed', feedback: 'f' },
    { status: 'in_progress', step: 'develop', feedback: 'f', repairing: undefined, review_usd: undefined },
  ],
  [
    'a conflict gets one more attempt',
    IN_REVIEW,
    { type: 'merge-failed', resolving, feedback: 'f' },
    { attempts_left: 1, resolving },
  ],
  [
    'a second conflict gets none',
    { ...IN_REVIEW, resolving },
    { type: 'merge-failed', resolving, feedback: 'f' },
    { attempts_left: 0 },
  ],
  [
    'a second merge adds to what landed',
    { landed, changed: ['b.js'] },
    { type: 'merged', commit: 'm' },
    { landed: { changed: ['a.js', 'b.js'], weakened: [] } },
  ],
  [
    'blocking findings wait for the next review',
    {},
    { type: 'reviewed', verdict: 'changes', summary: 's', findings: ['f'] },
    { findings: ['f'] },
  ],
  [
    'an approval settles them',
    { findings: ['f'] },
    { type: 'reviewed', verdict: 'approve', summary: 's', findings: [] },
    { findings: undefined, step: 'merge' },
  ],
  [
    'with no verdict, no developer is paid',
    IN_REVIEW,
    { type: 'review-failed' },
    { step: 'check', feedback: undefined },
  ],
  [
    'a story that moves to another repo leaves its commits',
    IN_REVIEW,
    { type: 'file-changed', repo: 'api', digest: 'd' },
    { base: undefined, commit: undefined },
  ],
  [
    'one that stays keeps them',
    IN_REVIEW,
    { type: 'file-changed', repo: 'shop', digest: 'd' },
    { commit: 'c', digest: 'd' },
  ],
  [
    'findings on its old version go',
    { findings: ['f'] },
    { type: 'file-changed', repo: 'shop', digest: 'd' },
    { findings: undefined },
  ],
  [
    'denials add up',
    { denied: ['x'] },
    { type: 'denied', denied: ['x', 'y'], allow: ['y'] },
    { denied: ['x', 'y'], allow: ['y'] },
  ],
  ['a returned try is not counted', { tries: 1 }, { type: 'try-returned' }, { tries: undefined }],
  [
    'a repair names its turn',
    { tries: 2 },
    { type: 'result-refused', turn: 't4', feedback: 'f' },
    { repair_of: 't4', tries: undefined },
  ],
  [
    'a new answer replaces the old',
    {
      notes: ['a', 'b', 'c'],
      answer_notes: [
        { text: 'a', question: 'Q1' },
        { text: 'c', question: 'Q2' },
      ],
    },
    { type: 'noted', note: { text: 'd', question: 'Q1' } },
    {
      notes: ['b', 'c', 'd'],
      answer_notes: [
        { text: 'c', question: 'Q2' },
        { text: 'd', question: 'Q1' },
      ],
    },
  ],
])('%s', (_, given, event, expected) => {
  expect(applyStory(aStory(given), event)).toMatchObject(expected);
});
