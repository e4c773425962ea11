import type { FileChange } from './file-change.js';
import { testFinder } from './find-test.js';
import { codeOf, readScopes } from './test-file.js';

type Finder = ReturnType<typeof testFinder>;

// A file is asked about once for each of its tests.
const finders = new WeakMap<FileChange, [before: Finder, after: Finder]>();

/** Whether the test with this full name is new or has another body. True for one that cannot be found. */
export function isTestChanged(change: FileChange, title: string): boolean {
  const [before, after] = finders.get(change) ?? [
    testFinder(readScopes(change.from ?? change.path, change.before)),
    testFinder(readScopes(change.path, change.after)),
  ];
  finders.set(change, [before, after]);
  const known = new Set(before(title)?.scopes.map(codeOf));
  return after(title)?.scopes.some((scope) => !known.has(codeOf(scope))) ?? true;
}
