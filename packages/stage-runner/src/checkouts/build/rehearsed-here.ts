// A rehearsal speaks for the machine that it ran on, and for the commands as they then stood. The record travels, so
// this is noted beside the worktrees.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Repo } from '@tldrx/schemas';
import { digestOf, worktreesFolder } from '@tldrx/state-files/internal';
import { replaceFile } from '@tldrx/utils';
import type { RunOptions } from '../../store/options.js';
import { workspaceNow } from '../../store/workspace-now.js';
import { sandboxMode } from '../sandbox/mode.js';

const noteFile = ({ name }: Repo, { root, env, run }: RunOptions): string =>
  join(worktreesFolder(root, env), run, `.rehearsed-${name}`);

const termsOf = ({ commands, copy_to_worktree }: Repo, options: RunOptions): string =>
  digestOf(JSON.stringify([commands, copy_to_worktree, sandboxMode(options), workspaceNow(options.root).sandbox]));

export function noteRehearsal(repo: Repo, options: RunOptions): void {
  replaceFile(noteFile(repo, options), termsOf(repo, options));
}

export function wasRehearsedHere(repo: Repo, options: RunOptions): boolean {
  const file = noteFile(repo, options);
  return existsSync(file) && readFileSync(file, 'utf8') === termsOf(repo, options);
}

export function forgetRehearsal(repo: Repo, options: RunOptions): void {
  rmSync(noteFile(repo, options), { force: true });
}
