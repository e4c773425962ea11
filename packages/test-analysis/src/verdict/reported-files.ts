import { posix } from 'node:path';
import type { TestReport } from '../results.js';

/** Tells whether the tests of a file are among those that the reports speak of. */
export function reportedIn(reports: readonly TestReport[]): (path: string) => boolean {
  const places = new Set<string | undefined>();
  for (const { tests, problems } of reports)
    for (const list of [tests, problems]) for (const { file, suite } of list) places.add(file).add(suite);
  return (path) => places.has(path) || (path.endsWith('_test.go') && places.has(posix.dirname(path)));
}
