import { rmSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { mutexes, type WithMutex } from '@tldrx/utils';

const STALE_AFTER_MS = 3000;

/** One step at a time for each key, in the whole process. */
export const oneAtATime: WithMutex = mutexes();

/** Waits for git's lock on a file that only tldrx changes, and removes one that a killed git left behind. */
export async function clearStaleLock(file: string): Promise<void> {
  const lock = `${file}.lock`;
  const started = Date.now();
  for (;;) {
    let changed: number;
    try {
      changed = statSync(lock).mtimeMs;
    } catch {
      return;
    }
    if (Date.now() - Math.min(changed, started) > STALE_AFTER_MS) return rmSync(lock, { force: true });
    await sleep(50);
  }
}
