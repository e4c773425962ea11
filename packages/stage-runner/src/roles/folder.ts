import { dirname, join } from 'node:path';
import type { RunState } from '@tldrx/state-files';
import { worktreesFolder } from '@tldrx/state-files/internal';
import { isBelow } from '@tldrx/utils';
import fastGlob from 'fast-glob';
import type { RunCheckout } from '../checkouts/checkout.js';
import type { Worker } from '../checkouts/worker.js';
import type { Setting } from './role.js';

/** With several repos, the turn's folder holds them side by side. */
export function folderOf(
  checkouts: RunCheckout[],
  worker: Worker,
  state: RunState,
): Pick<Setting, 'cwd' | 'folder' | 'worktrees' | 'otherWorktrees'> {
  const worktrees = checkouts.map(({ worktree, owner }) => ({ dir: worktree.dir, owner: owner.dir }));
  const first = worktrees[0]?.dir ?? worker.root;
  const otherWorktrees = worktreeFolders(worker, state).filter((folder) => !isBelow(folder, first));
  return {
    cwd: worktrees.length > 1 ? dirname(first) : first,
    folder: checkouts[0]?.folder ?? first,
    worktrees,
    otherWorktrees,
  };
}

/** Those of other runs, and those that this run has or may make while a turn goes on. */
function worktreeFolders({ root, env, run }: Worker, { stories, workspace }: RunState): string[] {
  const all = worktreesFolder(root, env);
  const existing = fastGlob.sync(['*', `${fastGlob.escapePath(run)}/*`], { cwd: all, onlyDirectories: true });
  const coming = [
    'try',
    ...workspace.repos.map(({ name }) => `base-${name}`),
    ...stories.map(({ id }) => `story-${id}`),
  ].map((use) => `${run}/${use}`);
  return [...new Set([...existing, ...coming])].map((name) => join(all, name));
}
