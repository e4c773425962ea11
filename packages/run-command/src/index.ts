export { commandSteps } from './command-steps.js';
export { describeCommand } from './describe-command.js';
export { findProgram } from './find-program.js';
export { type CommandOptions, runCommand } from './run-command.js';
export { runProcess } from './run-process.js';
export { shellLine } from './shell-line.js';
export type { Confine, Env, ProcessOptions, ProcessResult } from './types.js';
