export type { FileChange } from './file-change.js';
export { isTestPath } from './paths.js';
export { type SuiteProblem, type TestReport, type TestResult, testId } from './results.js';
export { findWeakening, type Seen } from './weakening.js';
