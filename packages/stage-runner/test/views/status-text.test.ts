import { expect, test } from 'vitest';
import { decisionCard } from '../../src/views/card.js';
import { viewOf } from '../../src/views/run-view.js';
import { statusText } from '../../src/views/status-text.js';
import { aRun, aStoryFile } from '../support/a-run.js';

const viewWith = (given) => viewOf(aRun(given), { root: '/nowhere', run: 'r', env: {}, engine: null });

test.each([
  [{ status: 'todo' }, { status: 'todo' }, 'Add part S2 · waits for S1 (todo)'],
  [{ status: 'done' }, { status: 'todo' }, 'Add part S2'],
  [{ status: 'done' }, { status: 'review' }, 'Add part S2'],
  [
    { status: 'done' },
    { status: 'blocked', reason: 'is red: the suite\nat length' },
    'Add part S2 · is red: the suite',
  ],
  [{ status: 'done' }, { status: 'done' }, 'Add part S2 · unverified; reviewed'],
])('after a story that is %j, the line of one that is %j ends in "%s"', (first, second, ending) => {
  const stories = [aStoryFile('S1'), aStoryFile('S2', { depends_on: ['S1'] })];
  const text = statusText(
    viewWith({
      stories,
      run: {
        stories: [
          { id: 'S1', ...first },
          { id: 'S2', ...second },
        ],
      },
    }),
  );
  expect(/Add part S2.*/.exec(text)?.[0]).toBe(ending);
});

test.each([
  [{}, /failed: no result\n\nNext: tldrx run auto \S+ \S+$/],
  [{ fix: 'log in again' }, /failed: no result\nlog in again\n\nNext: tldrx run auto \S+ \S+$/],
])('a stage that failed with %j gives the line to type once', (given, ending) => {
  expect(statusText(viewWith({ stages: { what: { status: 'failed', error: 'no result', ...given } } }))).toMatch(
    ending,
  );
});

test("the card of a ceiling opens with a sentence, and that of a gate has the stage's summary", () => {
  expect(decisionCard(viewWith({ budget: { ceiling_usd: 0 } }))).toMatch(/01-what\/what\n\nThe run has spent .*\.\n/);
  const what = { due: false, summary: 'Ten units. Or more.', outputs: ['01-what/intent.md'] };
  expect(decisionCard(viewWith({ stages: { what } }))).toContain('\n\nTen units. Or more.\n\n');
});
