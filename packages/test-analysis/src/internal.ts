// For the other tldrx packages alone. Anything here may change in any release.

export { isTestChanged } from './changed-test.js';
export { hasInlineTests, inlineTestsOf, withTestsOf } from './inline-tests.js';
export { isManifest, isMigration, isTestSource, testFolderOf, testNameShape } from './paths.js';
export { proofFiles } from './proof-files.js';
export { survives } from './survives.js';
export { mayWeaken, taskFilesOf } from './weakening.js';
