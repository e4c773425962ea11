// Runs a command in the sandbox of a folder, inside a process that is already set up, as the engine's is.
import { runCommand } from '../packages/run-command/dist/index.js';
import { openSandbox, sandboxPolicy } from '../packages/sandbox/dist/index.js';

/** The milliseconds that it takes, with its policy worked out anew. */
export async function timedConfined(command, { cwd, root, env }) {
  const start = performance.now();
  const policy = sandboxPolicy({ use: 'check', env, root, checkouts: [root], writable: [cwd] });
  const { exitCode, output } = await runCommand(command, { cwd, env, confine: openSandbox(policy, env).confine });
  if (exitCode !== 0) throw new Error(`${command} exited ${exitCode}\n${output}`);
  return performance.now() - start;
}
