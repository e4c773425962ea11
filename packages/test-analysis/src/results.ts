/** One test of a run. */
export interface TestResult {
  /** What is loaded or compiled as one: a file from the repo's root, or else a package, a crate's target or a class. */
  suite: string;
  /** Its groups and its own title, joined by ` > `. It is the same in every run, and has no line number or duration. */
  name: string;
  /** From the repo's root, where the runner says so or it follows from the suite. */
  file?: string;
  status: 'passed' | 'failed' | 'skipped';
  /** The start of what a failure said. */
  message?: string;
}

/** A suite that gave no result for some of its tests. */
export interface SuiteProblem {
  suite: string;
  file?: string;
  /** `broken`: it did not load or compile, or failed outside any test. `cut off`: its process exited before its end. */
  kind: 'broken' | 'cut off';
  message?: string;
}

/** What one run of a command says of each test. Two tests may have the same suite and name. */
export interface TestReport {
  tests: TestResult[];
  problems: SuiteProblem[];
}

/** How a test is named to people, and on the record. */
export function testId({ suite, name }: Pick<TestResult, 'suite' | 'name'>): string {
  return suite ? `${suite} > ${name}` : name;
}
