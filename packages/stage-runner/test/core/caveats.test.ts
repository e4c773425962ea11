import { expect, test } from 'vitest';
import { markdownLine } from '../../src/core/quote.js';
import { caveatsOf } from '../../src/core/stories/caveats.js';
import { pullRequestText } from '../../src/views/pull-request-text.js';
import { aBuild, aCheck, withBase } from '../support/a-build.js';

const landed = { changed: [], weakened: [] };
const done = (given = {}) => ({ status: 'done', verification: 'tested', landed, ...given });
const head = (given: object) => ({ epic_heads: { shop: { commit: 'abc', foreign: [], ...given } } });

test.each([
  ['a clean story', [done()], {}, []],
  ['the words of a story that never merged', [{ status: 'blocked', left_undone: ['a'] }], {}, []],
  [
    'what is undone, the part of the story first',
    [done({ left_undone: ['a'], remarks: ['c'] }), done({ left_undone: ['b'], undone: ['b'] })],
    {},
    ['S2 left part of the story undone: b', 'S1 left undone: a', 'The reviewer of S1 noted: c'],
  ],
  [
    'a changed expectation',
    [done({ landed: { ...landed, changed_expectations: [{ test: 'sums', why: 'tax' }] } })],
    {},
    ['S1 changed what sums expects: tax'],
  ],
  [
    'each flaky test once',
    [done({ flaky: ['a'], checks: [{ ...aCheck(), flaky: ['a'] }] })],
    withBase([{ ...aCheck(), flaky: ['a', 'b'] }]),
    ['A test was flaky on S1, the base of shop: a', 'A test was flaky on the base of shop: b'],
  ],
  [
    'an unchecked head',
    [done()],
    head({ unchecked: true }),
    ['The epic of shop has moved, and has not been checked since'],
  ],
  [
    'a head whose test is accepted as red',
    [done()],
    head({ checks: [aCheck('test', 1)] }),
    ['The epic of shop has a test command that is known to fail at abc'],
  ],
])('the caveats of %s', (_, stories, run, expected) => {
  expect(caveatsOf(aBuild(stories, { run }))).toEqual(expected);
});

test('many long lines of one kind are cut and counted, and crowd out no other kind', () => {
  const lines = caveatsOf(aBuild([done({ left_undone: Array(50).fill('x'.repeat(9000)), remarks: ['a bug'] })]));
  expect(lines.slice(12)).toEqual(['More things left undone, not listed here: 38', 'The reviewer of S1 noted: a bug']);
  expect(lines.join().length).toBeLessThan(5500);
});

test.each([
  ['Plain words, as they are.', 'Plain words, as they are.'],
  ['two\n## lines \u001b[31mred', '`two ## lines red`'],
  ['ask @ana', '`ask @ana`'],
  ['Closes #12', '`Closes #12`'],
  ['![x](https://example.com/x.png)', '`![x](https://example.com/x.png)`'],
  ['a ` @ana', '`` a ` @ana ``'],
])('%j stays text in Markdown', (text, expected) => {
  expect(markdownLine(text)).toBe(expected);
});

test('the pull request names the tests of a proof, and those that are accepted as red', () => {
  const accepted_red = [{ check: 'test', by: 'owner', note: 'old', tests: ['pays late'] }];
  const text = pullRequestText(aBuild([done({ proved_by: ['rounds up', '<b>'] })], { run: { accepted_red } }));
  expect(text).toContain('  - proved by rounds up, `<b>`');
  expect(text).toContain('- test, accepted by owner: old\n  - pays late');
});
