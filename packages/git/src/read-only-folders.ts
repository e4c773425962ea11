import { quietly, unlockFolders } from '@tldrx/utils';

/** Runs a step that removes files under `dir`. An agent, a test or a package cache may have left a read-only folder. */
export async function despiteReadOnly<T>(dir: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (!quietly(() => unlockFolders(dir))) throw error;
    return step();
  }
}
