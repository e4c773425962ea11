// Claude Code's sandbox keeps commands from the settings and hooks in a `.git` folder, and has no setting for that. A
// worktree's are there to be changed, so for the turn its git folder lies beside it and `.git` is a file that names it.
import { chmodSync, existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { SandboxPolicy } from '@tldrx/sandbox';
import { accessAt } from '@tldrx/sandbox/internal';
import { isGlob } from '../owner/globs.js';
import type { Worktree } from '../types.js';
import { isPlainFolder } from './plain-folder.js';

const OWNERS_RIGHTS = 0o700;

/** Not inside, where `git clean` would take it. */
export function asideOf(dir: string): string {
  return join(dirname(dir), `.${basename(dir)}.tldrx-git`);
}

/** Never an owner's checkout. Submodules name `.git/modules`, and the sandbox opens no path that looks like a glob. */
export function worktreesToOpen(worktrees: Worktree[], policy: SandboxPolicy): string[] {
  return worktrees
    .filter(({ dir, owner }) => dir !== owner && accessAt(policy, join(dir, '.git')) === 'write' && !isGlob(dir))
    .map(({ dir }) => dir)
    .filter((dir) => isPlainFolder(join(dir, '.git')) && !existsSync(join(dir, '.git/modules')));
}

export function moveGitAside(dir: string): void {
  rmSync(asideOf(dir), { recursive: true, force: true });
  renameSync(join(dir, '.git'), asideOf(dir));
  writeFileSync(join(dir, '.git'), `gitdir: ${asideOf(dir)}\n`, { flag: 'wx' });
}

export function moveGitBack(dir: string): void {
  // A `.git` folder that is there is newer: the agent made it, or tldrx has made the worktree afresh.
  if (!isPlainFolder(asideOf(dir)) || !isPlainFolder(dir) || isPlainFolder(join(dir, '.git'))) return;
  for (const folder of [dir, asideOf(dir)]) chmodSync(folder, statSync(folder).mode | OWNERS_RIGHTS);
  rmSync(join(dir, '.git'), { force: true });
  renameSync(asideOf(dir), join(dir, '.git'));
}
