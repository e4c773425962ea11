import { setTimeout as sleep } from 'node:timers/promises';
import { type Checkout, git } from './git.js';

const TRIES = 40;
const PAUSE_MS = 50;

/** `git worktree list`, which fails on a worktree that another process is adding or removing, and is then asked again. */
export async function listWorktrees(at: Checkout): Promise<string> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await git(at, ['worktree', 'list', '--porcelain']);
    } catch (error) {
      if (tries === TRIES || !(error as Error).message.includes('/commondir')) throw error;
    }
    await sleep(PAUSE_MS);
  }
}
