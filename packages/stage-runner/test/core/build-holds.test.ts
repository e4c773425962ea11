import { expect, test } from 'vitest';
import { buildHolds } from '../../src/core/decide/build-holds.js';
import { verificationOf } from '../../src/core/stories/verification.js';
import { aBuild, aCheck } from '../support/a-build.js';

const done = (given = {}) => ({ status: 'done', verification: 'tested', ...given });
const checked = (...checks) => done({ verification: verificationOf(checks) });
const changing = (changed: string[], weakened: string[] = []) => done({ landed: { changed, weakened } });

test.each([
  ['tested stories', 'feature', [checked(aCheck()), checked(aCheck(), aCheck('lint'))], []],
  ['a story with no check', 'feature', [checked()], ['untested: S1 is unverified: no check could run']],
  ['a story with only a lint', 'feature', [checked(aCheck('lint'))], ['untested: S1 is checked, no tests']],
  [
    'a test that is known to fail',
    'feature',
    [checked(aCheck('test', 1), aCheck('lint'))],
    ['untested: S1 is merged with a test command that is known to fail'],
  ],
  [
    'unfinished stories',
    'feature',
    [{ status: 'blocked', reason: 'red' }, { file: { depends_on: ['S1'] } }, { status: 'dropped', reason: 'dear' }],
    ['stories: S1 is blocked: red', 'stories: S2 waits for S1 (blocked)', 'stories: S3 is dropped: dear'],
  ],
  [
    'a bugfix whose tests do not fail without it',
    'bugfix',
    [done({ proof: 'passes without the change' }), done({ proof: 'no new tests' })],
    ['proof: no test was seen to fail without the fix (S1: passes without the change, S2: no new tests)'],
  ],
  ['a bugfix with one proof', 'bugfix', [done({ proof: 'no new tests' }), done({ proof: 'proved' })], []],
  ['a feature with none', 'feature', [done({ proof: 'no new tests' })], []],
  [
    'each story that weakens the tests',
    'feature',
    [changing([], ['a']), changing([]), changing([], ['b'])],
    ['tests: S1: a', 'tests: S3: b'],
  ],
  [
    'a bugfix whose developer says why it has no test',
    'bugfix',
    [done({ proof: 'no new tests', no_test_because: 'It needs\na real bank.' })],
    ['proof: no test was seen to fail without the fix (S1: no new tests; its developer says: It needs a real bank.)'],
  ],
  ['what was left undone and is no part of the story', 'feature', [done({ left_undone: ['a'] })], []],
  [
    'what was left undone and is part of it',
    'feature',
    [done({ left_undone: ['a', 'b'], undone: ['a', 'b'] })],
    ['undone: S1 left part of the story undone: a (and 1 more)'],
  ],
  [
    'a path outside every story',
    'feature',
    [changing(['src/S1.js', 'deploy/prod.yml'])],
    ["boundary: shop changed outside the stories' paths: deploy/prod.yml"],
  ],
  ["a path of another story's", 'feature', [changing(['src/S2.js']), done()], []],
  ['any path of a story that lists none', 'feature', [{ ...changing(['a.js']), file: { touches: [] } }], []],
])('the holds for %s', (_, scope, stories, expected) => {
  expect(buildHolds(aBuild(stories, { scope })).map(({ label, text }) => `${label}: ${text}`)).toEqual(expected);
});
