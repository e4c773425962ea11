import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { quietly } from '@tldrx/utils';

/** In a sandbox, root cannot enter another user's private folder. No command starts if a path in one is named. */
export function isClosedToRoot(path: string): boolean {
  const stats = process.platform === 'linux' && process.getuid?.() === 0 ? quietly(() => statSync(path)) : undefined;
  if (!stats?.isDirectory() || stats.uid === 0) return false;
  return (stats.mode & (stats.gid === process.getgid?.() ? 0o010 : 0o001)) === 0;
}

/** The path, or the outermost such folder above it, which can be hidden in its place. */
export function reachable(path: string): string {
  let nearest = path;
  for (let above = dirname(path); above !== dirname(above); above = dirname(above))
    if (isClosedToRoot(above)) nearest = above;
  return nearest;
}
