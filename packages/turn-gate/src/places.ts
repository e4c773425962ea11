import { join } from 'node:path';
import { localFolders } from '@tldrx/utils';
import type { Env, Place } from './types.js';

/** The user's file, then the workspace's. */
export function settingsFiles({ env, root }: Place): string[] {
  return [join(localFolders(env).config, 'config.yml'), ...(root ? [join(root, '.tldrx/workspace.yml')] : [])];
}

export function ownPackFolders({ env, root }: Place): string[] {
  return [join(localFolders(env).config, 'packs'), ...(root ? [join(root, '.tldrx/packs')] : [])];
}

export function statePath(env: Env, ...names: string[]): string {
  return join(localFolders(env).state, 'turn-gate', ...names);
}

export function cachePath(env: Env, name: string): string {
  return join(localFolders(env).cache, 'turn-gate', 'cache', name);
}
