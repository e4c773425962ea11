import { resolve } from 'node:path';
import { type Command, TldrxError } from '@tldrx/schemas';
import { isBelow, quietly, realPlace } from '@tldrx/utils';
import { startAwakeClock } from './awake-clock.js';
import { commandSteps, longForm } from './command-steps.js';
import { Excerpt } from './excerpt.js';
import { runInto, withNote } from './run-process.js';
import { shellLine } from './shell-line.js';
import type { ProcessOptions, ProcessResult } from './types.js';

const DEFAULT_TIMEOUT_S = 30 * 60;

/** Where a declared command runs. */
export type CommandOptions = Pick<ProcessOptions, 'cwd' | 'env' | 'signal' | 'onSpawn' | 'mask' | 'confine' | 'onLine'>;

function folderInside(root: string, path: string): string {
  const folder = resolve(root, path);
  // One that the system cannot follow cannot be entered either, which the step then reports.
  if (quietly(() => isBelow(realPlace(root), realPlace(folder))) ?? isBelow(root, folder)) return folder;
  throw new TldrxError('invalid-command', `The command's cwd ${JSON.stringify(path)} is outside ${root}`, {
    fix: 'Give cwd as a folder inside the repo, such as packages/api',
  });
}

/** Runs a declared command's steps in order, with `CI=1` and no stdin, and stops at the first that fails. */
export async function runCommand(command: Command, options: CommandOptions): Promise<ProcessResult> {
  const { env: declared = {}, cwd = '.', timeout_s = DEFAULT_TIMEOUT_S } = longForm(command);
  const steps = commandSteps(command);
  const ownEnv = Object.fromEntries(Object.entries(declared).map(([name, value]) => [name, String(value)]));
  const excerpt = new Excerpt();
  let leftMs = timeout_s * 1000;
  for (const argv of steps) {
    // Resolved for each step, because an earlier one may have changed what is there.
    const folder = folderInside(options.cwd, cwd);
    if (steps.length > 1) excerpt.add(`$ ${shellLine(argv)}`);
    const clock = startAwakeClock();
    const { note, ...outcome } = await runInto(excerpt, {
      ...options,
      argv,
      cwd: folder,
      env: { ...options.env, PWD: folder, CI: '1', ...ownEnv },
      timeoutMs: Math.max(0, leftMs),
    }).finally(clock.stop);
    leftMs -= clock.elapsedMs();
    if (outcome.exitCode === 0) continue;
    const why = outcome.ending === 'timeout' ? `Timed out after ${timeout_s} s (the command's timeout_s).` : note;
    return { ...outcome, output: withNote(excerpt, why) };
  }
  return { ending: 'exited', exitCode: 0, output: excerpt.text() };
}
