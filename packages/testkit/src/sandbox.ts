import { spawnSync } from 'node:child_process';
import { realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import type { CleanEnv } from './env.js';

/** Where this machine has the program, or undefined. */
export function machineProgram(name: string): string | undefined {
  return spawnSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).stdout.trim() || undefined;
}

let canStart: boolean | undefined;

export function canSandbox(): boolean {
  const trial = '--ro-bind / / --unshare-user --unshare-pid --unshare-net --proc /proc true'.split(' ');
  canStart ??= machineProgram('socat') !== undefined && spawnSync('bwrap', trial).status === 0;
  return canStart;
}

/** Gives a clean environment what a sandbox needs, or skips the test where none can start. */
export function withSandbox<Env extends CleanEnv>(env: Env, { skip }: Pick<TestContext, 'skip'>): Env {
  if (!canSandbox()) skip('needs bubblewrap, socat and user namespaces');
  if (env.HOME.startsWith('/dev/')) throw new Error('have this test match ON_DISK in packages/testkit/src/setup.ts');
  for (const name of ['bwrap', 'socat'])
    symlinkSync(realpathSync(machineProgram(name) ?? name), join(env.HOME, 'bin', name));
  delete env.TLDRX_SANDBOX;
  return env;
}
