export { type StoppedClock, stoppedClock } from './clock.js';
export { type CleanEnv, cleanEnv } from './env.js';
export { fullRows, fullTest, IS_FULL } from './full-form.js';
export { type GitProject, gitProject } from './git-project.js';
export { canSandbox, machineProgram, withSandbox } from './sandbox.js';
export { scriptedClaudeEnv } from './scripted-api/claude-env.js';
export { inOrder, type ModelRequest, type Reply, type Script, type Usage } from './scripted-api/script.js';
export { type ScriptedApi, scriptedApi, serveScript } from './scripted-api/server.js';
export { type Files, tempDir, writeFiles } from './temp.js';
