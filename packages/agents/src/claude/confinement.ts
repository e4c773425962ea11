import { join } from 'node:path';
import { type Env, shellLine } from '@tldrx/run-command';
import type { SandboxPolicy } from '@tldrx/sandbox';
import { accessAt, NO_PROXY, runtimeFilesystem } from '@tldrx/sandbox/internal';
import { isBelow } from '@tldrx/utils';
import { asGlob, EVERYTHING, globsWithin, isGlob } from '../owner/globs.js';
import { followLinks } from '../owner/places.js';
import { mergeTables } from '../owner/settings-file.js';
import type { TurnSandbox } from '../turn-sandbox.js';
import type { Reach } from './permission-prompts.js';
import { isPlainFolder } from './plain-folder.js';
import { restrictionsOf } from './sandbox.js';
import type { Sandbox } from './settings-files.js';

/** Claude Code has put its proxy into these. */
const ADDED_TO = ['JAVA_TOOL_OPTIONS', 'GIT_CONFIG_PARAMETERS'];

const pathsOf = ({ filesystem }: Sandbox, key: string): string[] => [filesystem?.[key] ?? []].flat().map(String);

function unreadable(owners: Sandbox): string[] {
  return [...pathsOf(owners, 'denyRead'), ...(owners.credentials?.files ?? []).map(({ path }) => String(path))];
}

/** For the file tools. Within `cwd` Claude Code's own rules decide what is read, as in the plain program. */
export function deniedByOwner(owners: Sandbox, cwd: string): Reach['isOwnersDenied'] {
  return (path, access) => {
    if (access === 'read' && isBelow(cwd, path)) return false;
    const globs = access === 'read' ? unreadable(owners) : pathsOf(owners, 'denyWrite');
    const rests = globs.flatMap((glob) => globsWithin(glob, path));
    return rests.includes(EVERYTHING) || (rests.length > 0 && isPlainFolder(path));
  };
}

/** The owner's `allowRead` makes exceptions to their own `denyRead`, and opens nothing that the policy closes. */
function readableOf(policy: SandboxPolicy, owners: Sandbox, needed: string[]): string[] {
  const denied = unreadable(owners);
  const exceptions = pathsOf(owners, 'allowRead')
    .filter((path) => !isGlob(path))
    .map(followLinks)
    .filter((path) => ['read', 'write'].includes(accessAt(policy, path)));
  const isOpen = (path: string): boolean =>
    needed.some((folder) => isBelow(folder, path)) ||
    exceptions.some((folder) => isBelow(folder, path)) ||
    /\.git\/(?:lfs\/)?objects$/.test(path) ||
    !denied.some((glob) => globsWithin(glob, path).includes(EVERYTHING));
  return [...policy.readable.filter(isOpen), ...exceptions];
}

/** Claude Code's sandbox for a policy, with what the owner's own sandbox denies on top. */
export function policySandbox(policy: SandboxPolicy, owners: Sandbox, cwd: string, scratch: string): Sandbox {
  const filesystem = runtimeFilesystem({ ...policy, readable: readableOf(policy, owners, [cwd, scratch]) });
  // Claude Code would open its working folder by itself.
  if (accessAt(policy, cwd) !== 'write' && !policy.writable.some((path) => isBelow(cwd, path)))
    filesystem.denyWrite.push(cwd);
  const sockets =
    process.platform === 'linux'
      ? { allowAllUnixSockets: true }
      : { allowUnixSockets: [...policy.writable, ...policy.sockets] };
  const own: Sandbox = {
    enabled: true,
    failIfUnavailable: true,
    allowUnsandboxedCommands: false,
    filesystem: { ...filesystem },
    network: { allowedDomains: policy.hosts, strictAllowlist: true, allowLocalBinding: true, ...sockets },
    credentials: {
      // Claude Code has a list of its own, which would close files that the policy leaves open.
      preset: owners.credentials?.preset ?? 'none',
      envVars: policy.hiddenVariables.map((name) => ({ name, mode: 'deny' })),
    },
  };
  return mergeTables([restrictionsOf(owners, false), own], 'join');
}

/** Claude Code asks nobody before it reads in its working folder. */
export function hiddenWithin({ hidden }: SandboxPolicy, cwd: string): string[] {
  return hidden.filter((path) => path !== cwd && isBelow(cwd, path)).map((path) => `Read(/${asGlob(path)})`);
}

/** Shell that Claude Code runs inside the sandbox, before each command. */
export function beforeCommand({ policy, tmp, script }: TurnSandbox): string {
  const variables = { ...policy.variables, TMPDIR: tmp, NO_PROXY, no_proxy: NO_PROXY };
  const exported = Object.entries(variables).map(([name, value]) =>
    ADDED_TO.includes(name)
      ? `export ${name}="$${name} "${shellLine([value])}`
      : shellLine(['export', `${name}=${value}`]),
  );
  return [...exported, script].join('\n');
}

/** Where Claude Code keeps the sockets of its proxy, which commands must be able to see. */
export function socketFolder(scratch: string): string {
  return join(scratch, 'run');
}

/** The variables of Claude Code's own process. `script` is the file with `beforeCommand`. */
export function confinedVariables(scratch: string, script: string): Env {
  return {
    CLAUDE_ENV_FILE: script,
    TMPDIR: socketFolder(scratch),
    // Commands can write to a part of this one, and the usual one is shared with the owner's own sessions.
    CLAUDE_CODE_TMPDIR: scratch,
    // Both run git outside the sandbox, in a repository whose settings a command can change.
    CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS: '1',
    CLAUDE_CODE_BASH_EDIT_DIFF: '0',
    // A first-level bash whose input is a socket reads ~/.bashrc, and complains that it is hidden.
    SHLVL: '2',
  };
}
