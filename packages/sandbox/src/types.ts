import type { Env } from '@tldrx/run-command';
import type { SandboxSettings } from '@tldrx/schemas';

/** Who runs. An agent has package caches of its own, and only an install gets a private registry's login. */
export type SandboxUse = 'agent' | 'check' | 'install';

/** Where commands are to run, and whose things are to be kept from them. Paths are absolute. */
export interface SandboxPlace {
  use: SandboxUse;
  /** The environment that the commands would have with no sandbox. */
  env: Env;
  /** The workspace. Relative paths in `settings` start here. */
  root: string;
  /** The owner's checkouts. Their settings name the registries, and only their git objects can be read. */
  checkouts: string[];
  /** The folders that the commands work in. */
  writable: string[];
  /** What they may read though it lies in something hidden. */
  readable?: string[];
  hidden?: string[];
  /** A folder that goes with the writable ones, and that no command can change. */
  scratch?: string;
  /** Variables that are secret whatever they look like. */
  secretNames?: string[];
  settings?: SandboxSettings;
}

/**
 * What a command may reach, for tldrx's own sandbox and for the agents'. It holds no secret. Paths are absolute, with
 * links followed, and the nearest entry above a file decides. Whatever no entry covers can be read and not written.
 */
export interface SandboxPolicy {
  home: string;
  writable: string[];
  readable: string[];
  /** Credentials, tldrx's state, the owner's checkouts and the machine's sockets. */
  hidden: string[];
  /** The part of `hidden` that tldrx never offers to open. */
  credentials: string[];
  /** The machine's temporary folders. They are hidden too, and where it can, a sandbox puts empty ones in their place. */
  temporary: string[];
  /** Each a name, `*.domain` or an address, with an optional `:port`. */
  hosts: string[];
  /** Ports of this machine's loopback. */
  ports: number[];
  /** Unix sockets outside the writable folders. They are in `readable` too. */
  sockets: string[];
  hiddenVariables: string[];
  /** Set after the hidden ones have gone. */
  variables: Record<string, string>;
}

/** Something that a command reached for and did not get. */
export interface Refusal {
  kind: 'write' | 'read' | 'host' | 'port' | 'socket' | 'variable';
  /** A path, a host, a port or a name. A path in the home folder starts with `~`. */
  target: string;
  /** In words, such as `a write to ~/.tool`. */
  text: string;
  /** The line under `sandbox` in workspace.yml that would permit it. Null where that would undo the sandbox. */
  allow: string | null;
}
