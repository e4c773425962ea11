import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from '@tldrx/utils';
import fastGlob from 'fast-glob';
import { bundleFiles } from '../bundle.js';
import { sharedGitFolder } from '../owner/places.js';

const WRITABLE = 0o222;

/**
 * While a command runs, Claude Code's sandbox stands an empty, read-only file at each guarded path that is missing.
 * Killed then, it leaves them: `.bashrc` and the like would be committed, and `config.lock` blocks the owner's git.
 */
export function removePlaceholders(cwd: string, bundle: string): void {
  const started = quietly(() => lstatSync(bundleFiles(bundle).prompt).mtimeMs) ?? Number.POSITIVE_INFINITY;
  const find = (folder: string, pattern: string): string[] =>
    fastGlob
      .sync(pattern, {
        cwd: folder,
        dot: true,
        followSymbolicLinks: false,
        suppressErrors: true,
        ignore: ['**/node_modules', '.git'],
      })
      .map((name) => join(folder, name))
      .filter((path) => {
        const stats = lstatSync(path, { throwIfNoEntry: false });
        return stats?.size === 0 && (stats.mode & WRITABLE) === 0 && stats.mtimeMs >= started;
      });
  if (find(cwd, '.*').length === 0) return;
  for (const path of [...find(cwd, '**'), ...find(sharedGitFolder(cwd), '{*,worktrees/*/*}')])
    rmSync(path, { force: true });
}
