import { expect, test } from 'vitest';
import { greenOnEpic, isKnownFailure } from '../../src/core/stories/checks.js';
import { recordMerge } from '../../src/core/transitions/merge.js';
import { aBuild, aCheck, withBase } from '../support/a-build.js';

const [RED, GREEN] = [1, 0];

/** A build in which S1 has merged, with the exit code of its lint on the base and, if it ran one, on the story. */
function afterMerge(onBase: number, onStory: number | null, accepted_red: object[]) {
  const checks = onStory === null ? [] : [aCheck('lint', onStory, 'story')];
  const run = { ...withBase([aCheck(), aCheck('lint', onBase)]), accepted_red };
  const build = aBuild([{ status: 'review', step: 'merge', checks }], { run, commands: { lint: 'eslint' } });
  recordMerge({ ...build, at: '2026-01-01T00:00:00Z', announce() {}, appendFile() {} }, build.run.stories[0], 'merge');
  return build;
}

test.each([
  ['a failure that was accepted is known', RED, RED, [{ check: 'lint' }], true],
  ['until a story has turned it green', RED, GREEN, [{ check: 'lint' }], false],
  ['a story that did not run it mends nothing', RED, null, [{ check: 'lint' }], true],
  ['one can be accepted after it has passed for an earlier story', GREEN, GREEN, [{ check: 'lint' }], true],
  ['accepting another check does not count', RED, RED, [{ check: 'test' }], false],
  ['nor does accepting it in another repo', RED, RED, [{ check: 'lint', repo: 'api' }], false],
])('%s', (_, onBase, onStory, accepted, isKnown) => {
  expect(isKnownFailure(afterMerge(onBase, onStory, accepted).run, 'shop', 'lint')).toBe(isKnown);
});

test.each([
  [GREEN, null, ['test', 'lint']],
  [RED, RED, ['test']],
  [RED, GREEN, ['test', 'lint']],
])('with a lint that gave %s on the base and %s on a story, every merge has to pass %j', (onBase, onStory, names) => {
  const { run, workspace } = afterMerge(onBase, onStory, []);
  expect(greenOnEpic(run, workspace.repos[0])).toEqual(names);
});
