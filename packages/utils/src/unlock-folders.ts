import { chmodSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from './quietly.js';

const OWNERS_RIGHTS = 0o700;

/** Gives the user back their rights to each folder at or below `dir`, and says whether any lacked them. Links are not followed. */
export function unlockFolders(dir: string): boolean {
  const { mode } = lstatSync(dir);
  const wasLocked = (mode & OWNERS_RIGHTS) !== OWNERS_RIGHTS;
  if (wasLocked) chmodSync(dir, mode | OWNERS_RIGHTS);
  const below = readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => quietly(() => unlockFolders(join(dir, name))));
  return wasLocked || below.includes(true);
}
