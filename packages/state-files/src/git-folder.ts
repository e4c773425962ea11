// `git clean -x` and `git stash --all` take every file of a checkout that git does not track. What has to outlast them
// is kept in the git folder, which also goes wherever the checkout is moved or mounted.
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { quietly } from '@tldrx/utils';

/** The part of a git folder that belongs to one workspace. */
export interface KeptFolder {
  /** It need not exist yet. */
  path: string;
  gitDir: string;
}

/** Null when no repo holds the workspace, and so no git command can clean it. */
export function keptFolder(root: string): KeptFolder | null {
  for (let top = resolve(root); ; top = dirname(top)) {
    const gitDir = gitDirAt(top);
    if (gitDir) {
      const below = relative(top, root);
      return { gitDir, path: below ? join(gitDir, 'tldrx', 'below', below, '.tldrx') : join(gitDir, 'tldrx') };
    }
    if (dirname(top) === top) return null;
  }
}

/** An agent's sandbox may leave the checkout open and close its git folder. */
export function isWritable({ gitDir }: KeptFolder): boolean {
  return quietly(() => accessSync(gitDir, constants.W_OK) === undefined) ?? false;
}

// Read from the disk, since starting git would take longer than `run status` does.
function gitDirAt(top: string): string | undefined {
  return quietly(() => {
    const dotGit = join(top, '.git');
    const stats = statSync(dotGit, { throwIfNoEntry: false });
    if (!stats) return undefined;
    // In a linked worktree or a submodule it is a file that names the folder.
    const named = stats.isFile() ? /^gitdir: (.+)/.exec(readFileSync(dotGit, 'utf8'))?.[1] : undefined;
    const gitDir = named ? resolve(top, named) : dotGit;
    return statSync(join(gitDir, 'HEAD')) && gitDir;
  });
}
