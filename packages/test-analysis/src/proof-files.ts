import type { FileChange } from './file-change.js';
import { isFixture, isManifest, isTestPath } from './paths.js';
import { isTest } from './test-file.js';
import { languageOf } from './tokens.js';

/** What tests read: a new row in it is a new test. */
const isData = (path: string): boolean =>
  isFixture(path) || (!languageOf(path) && !/(?:^|\/)(?:README[^/]*|\.[^/]+)$/i.test(path) && !isManifest(path));

/**
 * The files to put on a story's base to see its tests fail there: new and changed tests, fixtures and snapshots, with
 * the helpers that changed beside them. Empty when only helpers changed.
 */
export function proofFiles(changes: FileChange[]): string[] {
  const deleted = new Set(changes.filter(({ after }) => after === null).map(({ before }) => before));
  const isMoved = ({ before, after }: FileChange): boolean =>
    before === after || (before === null && deleted.has(after));
  const present = changes.filter(({ path, after }) => after !== null && isTestPath(path));
  if (!present.some((change) => !isMoved(change) && (isData(change.path) || isTest(change.path, change.after))))
    return [];
  // A helper that only moved comes along, or the tests would fail on the base for want of it.
  return present.filter((change) => !isMoved(change) || !isTest(change.path, change.after)).map(({ path }) => path);
}
