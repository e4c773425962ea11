import type { RuntimeFilesystem } from './runtime-filesystem.js';

export interface RuntimeSetup {
  hosts: string[];
  /** Its own, to remove when it ends. */
  folder: string;
  bwrapPath?: string;
  socatPath?: string;
}

/** For the line that runs a script confined, or for what the proxy refused to a command. */
export type RuntimeRequest =
  { script: string; commandId: string; filesystem: RuntimeFilesystem; sockets: string[] } | { refusedTo: string };

export type RuntimeReply = { id: number } & ({ lines: string[] } | { error: string });
