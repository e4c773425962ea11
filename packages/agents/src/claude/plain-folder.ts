import { realpathSync, statSync } from 'node:fs';
import { quietly } from '@tldrx/utils';

/** A folder with no link on the way to it. Code outside the sandbox must not follow one that the agent made. */
export function isPlainFolder(path: string): boolean {
  return quietly(() => realpathSync(path) === path && statSync(path).isDirectory()) ?? false;
}
