import { mkdirSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import type { Env } from '@tldrx/run-command';
import { type SandboxPolicy, sandboxPolicy } from '@tldrx/sandbox';
import { forwardPorts, isSwitchedOff, requireSandbox, splitEnv } from '@tldrx/sandbox/internal';
import { isBelow, realPlace } from '@tldrx/utils';
import type { AgentSetup, LaunchOptions, TurnPlace } from './types.js';

/** What a driver builds its program's own sandbox from. */
export interface TurnSandbox {
  /** With `tmp` writable, and the sockets that `script` uses readable. */
  policy: SandboxPolicy;
  /** The TMPDIR of the turn's commands. It lasts for the turn. */
  tmp: string;
  /** For a POSIX shell inside the sandbox, before each command: it carries `policy.ports` in. May be empty. */
  script: string;
}

/** Null where the sandbox is off. */
export function policyOf({ env, root, repos = [] }: AgentSetup, turn: TurnPlace): SandboxPolicy | null {
  const { sandbox = isSwitchedOff(env) ? 'off' : undefined, worktrees = [], rights } = turn;
  if (sandbox) return sandbox === 'off' ? null : sandbox;
  const cwd = resolve(turn.cwd);
  return sandboxPolicy({
    use: 'agent',
    env,
    root: resolve(root),
    checkouts: [...['.', ...repos].map((path) => resolve(root, path)), ...worktrees.map(({ owner }) => owner)],
    writable: rights.kind === 'develop' ? [cwd] : [],
    readable: [cwd],
  });
}

/** The agent itself may be installed in the owner's checkout. */
function ownersCopy(entry: string, { setup, worktrees = [] }: LaunchOptions): string | undefined {
  if (!isAbsolute(entry)) return entry ? resolve(setup.root, entry) : undefined;
  const copy = worktrees.find(({ dir, owner }) => dir !== owner && isBelow(dir, entry));
  return copy && join(copy.owner, relative(copy.dir, entry));
}

/** Makes the turn's temporary folder in `scratch`, and opens its ports until `close` is called. `env` is for the
 * agent's own process, which runs outside. */
export async function openTurnSandbox(
  options: LaunchOptions,
  scratch: string,
): Promise<{ sandbox: TurnSandbox; env: Env; close: () => void } | undefined> {
  const given = policyOf(options.setup, options);
  if (!given) return undefined;
  const [tmp, sockets] = [join(realPlace(scratch), 'tmp'), join(realPlace(scratch), 'ports')];
  for (const folder of [tmp, sockets]) mkdirSync(folder);
  const { outside: env, inside } = splitEnv(options.setup.env, given, (entry) => ownersCopy(entry, options));
  requireSandbox(env);
  const { script, close } = await forwardPorts(given.ports, sockets, env);
  const policy = {
    ...given,
    writable: [...given.writable, tmp],
    readable: [...given.readable, sockets],
    variables: { ...inside, ...given.variables },
  };
  return { sandbox: { policy, tmp, script }, env, close };
}
