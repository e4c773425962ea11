import { statSync } from 'node:fs';
import { isBelow } from '@tldrx/utils';
import type { SandboxPolicy } from './types.js';

export interface RuntimeFilesystem {
  allowWrite: string[];
  denyWrite: string[];
  denyRead: string[];
  allowRead: string[];
}

/** It takes any path with a bracket for a glob, and knows no escape. */
const asGlob = (path: string): string => path.replace(/[*[\]]/g, '?');

/** The paths of a policy as sandbox-runtime takes them. Claude Code has that library inside. */
export function runtimeFilesystem({ writable, readable, hidden, temporary }: SandboxPolicy): RuntimeFilesystem {
  // It mounts what may be read over what may be written. Hiding the latter once more has it mounted last.
  const buried = writable.filter(
    (path) =>
      process.platform === 'linux' &&
      readable.some((folder) => isBelow(folder, path)) &&
      statSync(path, { throwIfNoEntry: false })?.isDirectory(),
  );
  return {
    allowWrite: writable,
    // It would share this one with the owner's own sessions of Claude Code.
    denyWrite: ['/tmp/claude'],
    denyRead: [...hidden, ...temporary, ...buried].map(asGlob),
    allowRead: readable.map(asGlob),
  };
}
