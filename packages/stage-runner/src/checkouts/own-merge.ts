// A merge is noted before the epic moves to it, so that after a kill it can be told from one that a person made.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Repo } from '@tldrx/schemas';
import { worktreesFolder } from '@tldrx/state-files/internal';
import { quietly, replaceFile } from '@tldrx/utils';
import type { RunOptions } from '../store/options.js';

const noteFile = ({ name }: Repo, { root, env, run }: RunOptions): string =>
  join(worktreesFolder(root, env), run, `.merged-${name}`);

export function noteMerge(repo: Repo, commit: string, options: RunOptions): void {
  replaceFile(noteFile(repo, options), commit);
}

export function isOwnMerge(repo: Repo, commit: string, options: RunOptions): boolean {
  return quietly(() => readFileSync(noteFile(repo, options), 'utf8')) === commit;
}

export function forgetMerge(repo: Repo, options: RunOptions): void {
  rmSync(noteFile(repo, options), { force: true });
}
