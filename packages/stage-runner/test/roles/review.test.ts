import { expect, test } from 'vitest';
import { admissionsOf } from '../../src/core/stories/admissions.js';
import { fitDiff } from '../../src/roles/prompts/fit-diff.js';
import { sourceProblem } from '../../src/roles/review/places.js';
import { undoneOf } from '../../src/roles/review/rulings.js';

const file = { kind: 'file', text: 'a\nb\nc\n' };
const OBJECTS = { 'src/pay.js': file, 'app/(shop)/my page.js': file, Makefile: file, test: { kind: 'folder' } };
const problemOf = (source) =>
  sourceProblem(source, { id: 'S1', repo: 'shop', changed: ['src/pay.js'] }, (path) => [OBJECTS[path] ?? []].flat());

test.each(
  [
    ['src/pay.js', './src/pay.js:3', 'src/pay.js:2-9', 'src/pay.js:2:14', 'src/pay.js#L2', 'src/pay.js, line 2'],
    ['shop:src/pay.js:1', '/work/shop/src/pay.js:1', 'b/src/pay.js', 'pay.js:1', '`src/pay.js:1`', 'Makefile:2'],
    ['src/pay.js:1 (charge)', 'src/new.js, src/pay.js:1', 'app/(shop)/my page.js:1', 'test/'],
    ['story', 'The story', 'S1', 'acceptance line 2', '03-plan/stories/S1.md:4'],
  ].flat(),
)('a finding may point at %s', (source) => expect(problemOf(source)).toBeNull());

test.each([
  [null, 'has no source'],
  ['src/pay.js:4', 'past the end'],
  ['src/pay.js line 4', 'past the end'],
  ...['src/refund.js:1', 'story.js', '.', 'some test or other', '../src/pay.js'].map((one) => [one, 'names no file']),
])('and not at %s', (source, problem) => expect(problemOf(source)).toContain(problem));

const LEFT = ['The receipt was not tried on a printer.', 'The receipt has no logo.'];

test.each([
  [['2'], [LEFT[1]]],
  [['1. the receipt was not tried on a printer', 'not tried on a printer'], [LEFT[0]]],
  [['The receipt'], ['The receipt']],
  [['Refunds are missing.'], ['Refunds are missing.']],
  [['', 'None.'], []],
])('the ruling %j is recorded as %j', (undone, recorded) => expect(undoneOf({ undone }, LEFT)).toEqual(recorded));

test.each([
  ['says nothing', {}, false, ['Old.'], 'Load.'],
  ['has done it', { left_undone: [], no_test_because: null }, false, [], undefined],
  [
    'only had a side job',
    { left_undone: [' New\n one. '], no_test_because: null },
    true,
    ['Old.', 'New one.'],
    'Load.',
  ],
])('what was admitted, after a turn that %s', (_, said, isSideJob, leftUndone, noTestBecause) => {
  const earlier = { left_undone: ['Old.'], no_test_because: 'Load.' };
  expect(admissionsOf(said, earlier, isSideJob)).toEqual({ leftUndone, noTestBecause, changedTests: [] });
});

function patch(path, lines, status = 'added') {
  const text = `diff ${path}\n${'+a line of twenty b\n'.repeat(lines)}`;
  return { path, status, text, bytes: text.length, cut: false, binary: false, insertions: lines, deletions: 0 };
}
const shown = ({ text }) => [...text.matchAll(/^diff (.*)/gm)].map(([, path]) => path);

test('source comes first, and a huge file takes only what the others leave', () => {
  const files = [patch('a.md', 9), patch('a.test.js', 9), patch('big.js', 9000), patch('src/pay.js', 200)];
  const fitted = fitDiff(files, new Set(), 20_000);
  expect(shown(fitted)).toEqual(['big.js', 'src/pay.js', 'a.test.js', 'a.md']);
  expect(fitted.partial).toEqual(['`big.js`: added, +9000 -0 lines, shown in part']);
  expect(Math.round(fitted.text.length / 100)).toBe(200);
});

test('a changed file is shown among more new ones than there is room for', () => {
  const many = Array.from({ length: 500 }, (_, index) => patch(`a${index}.js`, 50));
  const fitted = fitDiff([...many, patch('src/pay.js', 5, 'modified')], new Set(), 20_000);
  expect(shown(fitted)).toContain('src/pay.js');
  expect(fitted.partial.at(-1)).toBe('and 400 more files');
});

test.each([
  [patch('yarn.lock', 900), 'a lock file, added, +900 -0 lines, not shown'],
  [patch('api.js', 900), 'marked as generated, added, +900 -0 lines, not shown'],
  [patch('rows.csv', 9000), 'large data, added, +9000 -0 lines, not shown'],
  [patch('pay.min.js', 900), 'generated, by its name, added, +900 -0 lines, shown in part'],
  [patch('yarn.lock', 9), undefined],
  [{ ...patch('dist/pay.js', 900, 'renamed'), from: 'src/pay.js' }, undefined],
])('generated files are summed up: %#', (one, summary) => {
  expect(fitDiff([one], new Set(['api.js']), 120_000).partial[0]?.split(': ')[1]).toBe(summary);
});
