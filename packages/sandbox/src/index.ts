export { openSandbox, type Sandbox } from './confine.js';
export { sandboxPolicy } from './policy.js';
export { probeSandbox } from './probe.js';
export { refusalsIn } from './refusals.js';
export type { Refusal, SandboxPlace, SandboxPolicy, SandboxUse } from './types.js';
