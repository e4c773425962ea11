import { spawn } from 'node:child_process';
import { statSync } from 'node:fs';
import { quietly } from '@tldrx/utils';
import { refused } from '../core/errors.js';
import type { RunOptions } from './options.js';

/** A hold on a folder, wherever it is taken. */
export interface Tether {
  /** Whether the folder is no longer at its path, even if another one is. */
  hasMoved: () => boolean;
  /** Where it is now, or null if it was deleted. This lets go of it. */
  find: () => Promise<string | null>;
  letGo: () => void;
}

/** Node cannot ask an open folder for its path, so a shell stays in it and is asked. */
export function tether(folder: string, { PATH = '' }: RunOptions['env']): Tether {
  const identity = (): bigint | undefined => quietly(() => statSync(folder, { bigint: true }).ino);
  const first = identity();
  // `exec`, because the shell's own pwd answers from memory.
  const shell = spawn('/bin/sh', ['-c', 'read -r line && exec pwd -P'], {
    cwd: folder,
    env: { PATH: `/usr/bin:/bin:${PATH}` },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const said: Buffer[] = [];
  shell.stdout.on('data', (chunk: Buffer) => said.push(chunk));
  shell.stdin.on('error', () => {});
  const ended = new Promise((resolve) => shell.once('close', resolve).once('error', resolve));
  return {
    hasMoved: () => identity() !== first,
    async find() {
      shell.stdin.end('\n');
      return (await ended) === 0 ? Buffer.concat(said).toString().slice(0, -1) : null;
    },
    letGo: () => void shell.stdin.end(),
  };
}

/** An engine must not take whatever is now at its workspace's old path for its own. */
export function refuseIfMoved({ root, hasMoved }: RunOptions & Partial<Pick<Tether, 'hasMoved'>>): void {
  if (hasMoved?.())
    throw refused('workspace-gone', `the workspace is no longer at ${root}`, 'run tldrx again where it is now');
}
