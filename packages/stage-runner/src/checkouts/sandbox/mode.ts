import { probeSandbox } from '@tldrx/sandbox';
import { isSwitchedOff, sandboxFailure } from '@tldrx/sandbox/internal';
import type { Run, SandboxMode } from '@tldrx/schemas';
import { worktreesFolder } from '@tldrx/state-files/internal';
import { isBelow, realPlace, type TldrxError } from '@tldrx/utils';
import { refused } from '../../core/errors.js';
import { tasksOf } from '../../core/rows.js';
import type { WorkspaceOptions } from '../../store/options.js';

type Place = Pick<WorkspaceOptions, 'root' | 'env'>;

function obstacle({ root, env }: Place): TldrxError | null {
  const why = probeSandbox(env);
  if (why !== null) return sandboxFailure(why);
  const worktrees = realPlace(worktreesFolder(root, env));
  const inDev = [realPlace(root), worktrees].find((folder) => isBelow('/dev', folder));
  if (inDev) return refused('no-sandbox', `the sandbox has a /dev of its own, and cannot reach ${inDev}`, 'move it');
  if (!/[*?[\]]/.test(worktrees)) return null;
  const fix = 'set TLDRX_HOME to a folder with no * ? [ ] in its path';
  return refused('no-sandbox', `the sandbox cannot let a command write to ${worktrees}`, fix);
}

/** `none` where no sandbox can start. */
export function sandboxMode(place: Place): SandboxMode {
  if (isSwitchedOff(place.env)) return 'off';
  return obstacle(place) ? 'none' : 'on';
}

/** Throws, with the fix, unless a sandbox can start or its owner has switched it off. */
export function requireSandboxOrOff(place: Place): void {
  const refusal = isSwitchedOff(place.env) ? null : obstacle(place);
  if (refusal) throw refusal;
}

/** What an agent wrote in a sandbox does not run outside one just because this machine has none. */
export function lacksSandboxFor(run: Run, place: Place): boolean {
  return tasksOf(run).some(({ sandbox }) => sandbox === 'on') && sandboxMode(place) === 'none';
}

export function requireSandboxFor(run: Run, place: Place): void {
  if (lacksSandboxFor(run, place)) requireSandboxOrOff(place);
}
