import { expect, test } from 'vitest';
import { chosenBranchNames, runBranchPatterns, storyOfBranch } from '../../src/core/branch-names.js';

const branches = { epic: 'feature/{run}', story: 'feature/{run}-{story}.x' };

test.each([
  [{ epic: 'feature/all' }, 'epic needs {run}'],
  [{ epic: '{run}/{story}' }, 'cannot have {story}'],
  [{ story: 'story/{run}' }, 'story needs'],
  [{ epic: 'f/{run}', story: 'f/{run}/{story}' }, 'branches below it'],
  [{ epic: '-{run}' }, 'git does not take'],
  [{ epic: 'a//{run}' }, 'git does not take'],
  [{ epic: '{run}.lock' }, 'git does not take'],
])('%j is refused', (names, why) => expect(() => chosenBranchNames(names)).toThrow(why));

test('a run keeps both names, unless they are the usual ones', () => {
  expect(chosenBranchNames({ epic: 'epic/{run}' })).toBeUndefined();
  expect(chosenBranchNames({ epic: 'e/{run}' })).toEqual({ epic: 'e/{run}', story: 'story/{run}/{story}' });
});

test.each([
  ['feature/260101-bulk-S1.x', 'S1'],
  ['feature/260101-bulk', undefined],
  ['feature/260101-other-S1.x', undefined],
])('%s is the branch of story %s', (name, story) => {
  expect(storyOfBranch({ run: '260101-bulk', branches }, name)).toBe(story);
});

test.each([
  ['refs/remotes/a/b/feature/260101-bulk.2', '260101-bulk.2'],
  ['refs/heads/story/260101-bulk/S1', '260101-bulk'],
  ['refs/heads/feature/login', undefined],
])('%s belongs to run %s', (ref, run) => {
  expect(runBranchPatterns(branches).flatMap((pattern) => pattern.exec(ref)?.[1] ?? [])[0]).toBe(run);
});
