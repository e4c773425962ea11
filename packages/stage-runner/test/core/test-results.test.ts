import { expect, test } from 'vitest';
import { baselineState } from '../../src/core/stories/checks.js';
import { askForProof } from '../../src/core/stories/proof.js';
import { failureOf, heldToReport, knownFailures, withReport } from '../../src/core/stories/test-results.js';
import { describeCheck, verificationOf } from '../../src/core/stories/verification.js';
import { aBuild, aCheck, withBase } from '../support/a-build.js';

const reportOf = (failed: string[]) => ({
  tests: ['a', 'b', 'c'].map((name) => ({ suite: '', name, status: failed.includes(name) ? 'failed' : 'passed' })),
  problems: [],
});

function ran(failed: string[], exit: number | null = failed.length > 0 ? 1 : 0) {
  const report = reportOf(failed);
  return { row: withReport(aCheck('test', exit), report), output: '', report };
}

const silent = (exit: number) => ({ row: aCheck('test', exit), output: '' });

test.each([
  ['the accepted test fails', ran(['a']), ['a'], ran(['a']), null],
  ['another fails beside it', ran(['a']), ['a'], ran(['a', 'b']), 'test failed (npm run test): b'],
  ['it is mended, and something else is red', ran(['a']), ['a'], ran([], 1), 'test failed (npm run test)'],
  ['the run gives no report', ran(['a']), ['a'], silent(1), 'test failed (npm run test)'],
  ['the run is ended', ran(['a']), ['a'], ran(['a'], null), 'test failed (npm run test)'],
  ['it was accepted before the rehearsal', ran(['a']), undefined, ran(['a', 'b']), 'test failed (npm run test): b'],
  ['it was accepted after the base had passed', ran([]), ['b'], ran(['b']), null],
  ['its exit code hides it', ran(['a'], 0), ['a'], ran(['a'], 0), null],
  ['the base has no report', silent(1), undefined, silent(1), null],
  ['the base is red with no failed test', ran([], 1), [], ran(['b']), 'test failed (npm run test): b'],
])('a check that is accepted as red, when %s', (_, base, tests, now, reason) => {
  const { run } = aBuild([{}], { run: { ...withBase([base.row]), accepted_red: [{ check: 'test', tests }] } });
  const known = (name: string) => knownFailures(run, 'shop', name, base.report);
  expect(failureOf(run, 'shop', [now], known)?.reason ?? null).toBe(reason);
});

test('an accepted test that an earlier story mended counts again', () => {
  const accepted_red = [{ check: 'test', tests: ['a', 'b'] }];
  const { run } = aBuild([{}], { run: { ...withBase([ran(['a', 'b']).row]), accepted_red } });
  expect(knownFailures(run, 'shop', 'test', reportOf(['b']))).toEqual(['b']);
});

test('a base that fails more tests than were accepted is red again', () => {
  const accepted_red = [{ check: 'test', tests: ['a'] }];
  const snapshot = aBuild([{}], { run: { ...withBase([ran(['a', 'b']).row]), accepted_red } });
  expect(baselineState(snapshot, 'shop').red).toEqual(['test']);
});

test.each([
  ['a report', ran([]), reportOf([]), 'exited 0 on base, with 3 passed'],
  ['none, like the base', silent(0), undefined, 'so its exit code judges'],
  ['none, unlike the base', silent(0), reportOf([]), 'but it gave no report'],
  ['a torn one', { ...silent(0), unreadable: 'it is torn' }, reportOf([]), 'cannot be read: it is torn'],
  ['a failure and exit 0', ran(['b'], 0), reportOf([]), 'hides that these failed: b'],
  ['the same on the base', ran(['b'], 0), undefined, 'hides that these failed: b'],
])('a check with %s', (_, check, base, text) => {
  const { row } = heldToReport(check, base);
  expect(describeCheck(row)).toContain(text);
  expect(verificationOf([row]) === 'tested').toBe(!/but|cannot|hides/.test(text));
});

test('a runner that found no test has tested nothing', () => {
  expect(verificationOf([{ ...aCheck(), tests: { passed: 0, failed: 0, skipped: 2 } }])).toBe('checked, no tests');
});

test.each([
  ['has no proof', 'bugfix', {}, {}, true],
  ['is proved', 'bugfix', { proof: 'proved' }, {}, false],
  ['was asked already', 'bugfix', { proof_asked: true }, {}, false],
  ['says why there is none', 'bugfix', { no_test_because: 'It needs a printer.' }, {}, false],
  ['has no attempt left', 'bugfix', { attempts_left: 0 }, {}, false],
  ['follows a proved one', 'bugfix', {}, { status: 'done', proof: 'proved' }, false],
  ['is part of a feature', 'feature', {}, {}, false],
])('whether a story that %s goes back for a proof', (_, scope, row, other, goesBack) => {
  const snapshot = aBuild([{ proof: 'no new tests', ...row }, other], { run: { scope } });
  expect(askForProof(snapshot, snapshot.run.stories[0]) !== null).toBe(goesBack);
});
