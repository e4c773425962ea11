export type { FileChange } from './file-change.js';
export { isTestPath } from './paths.js';
export { findWeakening } from './weakening.js';
