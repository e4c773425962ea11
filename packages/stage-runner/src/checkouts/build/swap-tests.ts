// Puts the tests of one side of a diff on the code of the other.
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { overlayFiles } from '@tldrx/git/internal';
import type { FileChange, TestReport } from '@tldrx/test-analysis';
import { isCheckSetting, reportedIn, withTestsOf } from '@tldrx/test-analysis/internal';
import { leadsInside } from '@tldrx/utils';
import type { RunCheckout } from '../checkout.js';
import type { StoryDiff } from './inspect-diff.js';

type Side = 'before' | 'after';

const pathOn = (side: Side, { path, from = path }: FileChange): string => (side === 'before' ? from : path);

/** The changed tests, fixtures and helpers, and the source files whose tests changed. */
export function testChanges(diff: StoryDiff): FileChange[] {
  return [...diff.tests, ...diff.inline];
}

export const testPaths = ({ tests }: StoryDiff): string[] => tests.flatMap(({ path, from = path }) => [path, from]);

/** The changed files without which the tests of one side may not start on the other, such as a list of test files. */
export const changedSettings = ({ changed }: StoryDiff): string[] => changed.filter(isCheckSetting);

/** For a worktree that is at the other side. `paths` are the whole files that are put in or taken out. */
export async function layTests({ worktree }: RunCheckout, diff: StoryDiff, side: Side, paths: string[]): Promise<void> {
  await overlayFiles(worktree, side === 'before' ? diff.base : diff.commit, paths);
  const other = side === 'before' ? 'after' : 'before';
  for (const change of diff.inline) {
    const path = pathOn(other, change);
    const text = withTestsOf(path, { code: change[other], tests: change[side] });
    const file = join(worktree.dir, path);
    if (text === null || !leadsInside(worktree.dir, dirname(file))) continue;
    // It may be a link.
    rmSync(file, { force: true });
    writeFileSync(file, text, { flag: 'wx' });
  }
}

/** The files to run for the changed tests of one side. Undefined for all: any test may use a fixture or a helper. */
export function filesToRun(diff: StoryDiff, side: Side, report: TestReport): string[] | undefined {
  const paths = testChanges(diff).flatMap((change) => (change[side] === null ? [] : pathOn(side, change)));
  return paths.length > 0 && paths.every(reportedIn([report])) ? paths : undefined;
}
