import { describeCommand, type Env } from '@tldrx/run-command';
import { maskOf } from '@tldrx/secrets';
import { interrupted } from '@tldrx/utils';
import type { CheckRun } from '../../core/stories/check-runs.js';
import { withCheckLock } from '../check-lock.js';
import { portable, type RunCheckout } from '../checkout.js';
import { knownSecrets, notedSecrets } from '../leaks/known-secrets.js';
import { withShapesOf } from '../leaks/shapes.js';
import { runConfined } from '../sandbox/run-confined.js';
import type { Worker } from '../worker.js';

export interface CheckTarget {
  checkout: RunCheckout;
  commit: string;
  env: Env;
}

/** Runs one of the repo's declared commands in a worktree. */
export async function runDeclared(
  name: string,
  { checkout, commit, env }: CheckTarget,
  worker: Worker,
): Promise<CheckRun> {
  const command = checkout.repo.commands[name];
  if (!command) throw new Error(`${checkout.repo.name} declares no ${name}`);
  const mask = maskOf(await knownSecrets(worker));
  const options = { cwd: checkout.worktree.dir, env, mask, signal: worker.signal, onSpawn: worker.trackGroup };
  const use = name === 'install' ? 'install' : 'check';
  const { sandbox, refusals, ...ended } = await runConfined(command, options, { folder: checkout.folder, use }, worker);
  if (ended.ending === 'aborted') throw interrupted();
  const exit_code = ended.ending === 'exited' ? ended.exitCode : null;
  // Only the output of a command that failed is kept.
  const hide = exit_code === 0 ? null : await withShapesOf(ended.output, mask, await notedSecrets(checkout, worker));
  const output = hide?.(ended.output) ?? ended.output;
  return {
    row: { name, command: describeCommand(command), exit_code, commit, sandbox },
    refusals,
    output: portable(checkout, output),
  };
}

/** The checks of one repo may share a port or a database, so they take turns unless it says otherwise. */
export function runChecks(names: readonly string[], target: CheckTarget, worker: Worker): Promise<CheckRun[]> {
  const runAll = async (): Promise<CheckRun[]> => {
    const runs: CheckRun[] = [];
    for (const name of names) runs.push(await runDeclared(name, target, worker));
    return runs;
  };
  const { repo } = target.checkout;
  return repo.parallel_checks || names.length === 0 ? runAll() : withCheckLock(worker, repo.name, runAll);
}
