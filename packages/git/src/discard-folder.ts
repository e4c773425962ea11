import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { despiteReadOnly } from './read-only-folders.js';

/**
 * Frees the name of a folder, and deletes what it can of it. What is left, such as files that a container wrote as
 * root, is tried again the next time. It is renamed first, so that a folder half deleted is never taken for a whole one.
 */
export async function discardFolder(dir: string): Promise<void> {
  const [parent, prefix] = [dirname(dir), `.${basename(dir)}.removing-`];
  if (existsSync(dir)) renameSync(dir, join(parent, prefix + randomUUID().slice(0, 8)));
  for (const name of existsSync(parent) ? readdirSync(parent) : []) {
    const trash = join(parent, name);
    if (name.startsWith(prefix))
      await despiteReadOnly(trash, () => rm(trash, { recursive: true, force: true, maxRetries: 3 })).catch(() => null);
  }
}
