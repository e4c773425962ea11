import { type SuiteProblem, type TestReport, type TestResult, testId } from '../results.js';

export const suiteId = ({ suite }: Pick<SuiteProblem, 'suite'>): string => `${suite} (as a whole)`;

export const withStatus = ({ tests }: TestReport, status: TestResult['status']): TestResult[] =>
  tests.filter((test) => test.status === status);

/** The names of the tests that failed, and of the suites that broke. */
export function failuresOf(report: TestReport): string[] {
  return [...withStatus(report, 'failed').map(testId), ...report.problems.filter(isBroken).map(suiteId)];
}

export const isBroken = ({ kind }: SuiteProblem): boolean => kind === 'broken';

/** Each key of `taken` takes out one item, since two tests may have one name. */
export function less<T>(items: readonly T[], taken: readonly string[], keyOf: (item: T) => string = String): T[] {
  const left = new Map<string, number>();
  for (const key of taken) left.set(key, (left.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const count = left.get(key) ?? 0;
    if (count > 0) left.set(key, count - 1);
    return count === 0;
  });
}

/** What failed in one run and passed in another of the same code. A test that did not run there has not passed. */
export function flakesIn(failing: TestReport, passing: TestReport): string[] {
  const passed = withStatus(passing, 'passed');
  const mended = new Set([...passed.map(testId), ...passed.map(suiteId)]);
  return [...new Set(less(failuresOf(failing), failuresOf(passing)).filter((name) => mended.has(name)))];
}

/** A test with subtests fails when one of them does, which is one failure and not two. */
export function withoutParents(tests: readonly TestResult[]): TestResult[] {
  const parents = new Set(
    tests.flatMap(({ suite, name }) =>
      [...name.matchAll(/ > |\//g)].map(({ index }) => testId({ suite, name: name.slice(0, index) })),
    ),
  );
  return tests.filter((test) => !parents.has(testId(test)));
}
