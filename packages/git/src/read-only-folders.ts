import { chmodSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from '@tldrx/utils';

const OWNERS_RIGHTS = 0o700;

/** Returns whether there was a folder to unlock. Links are not followed. */
function unlock(dir: string): boolean {
  const { mode } = lstatSync(dir);
  const wasLocked = (mode & OWNERS_RIGHTS) !== OWNERS_RIGHTS;
  if (wasLocked) chmodSync(dir, mode | OWNERS_RIGHTS);
  const below = readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => quietly(() => unlock(join(dir, name))));
  return wasLocked || below.includes(true);
}

/** Runs a step that removes files under `dir`. An agent, a test or a package cache may have left a read-only folder. */
export async function despiteReadOnly<T>(dir: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (!quietly(() => unlock(dir))) throw error;
    return step();
  }
}
