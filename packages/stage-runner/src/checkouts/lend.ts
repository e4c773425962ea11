// An author and a reviewer may run anything in their folder, and nothing of it may last. A reset would leave what git
// ignores, such as the dependencies, so a folder in which anything has changed is made again.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { hasOwnSubmoduleCommits } from '@tldrx/git/internal';
import { quietly, replaceFile } from '@tldrx/utils';
import { type RunCheckout, removeCheckout } from './checkout.js';
import { findsAny } from './finds-any.js';
import { writableIn } from './sandbox/policy.js';

const markOf = ({ folder }: RunCheckout): string => join(folder, '.lent');

/** The top of a worktree, the rest of `.git` and the folder `.claude` are touched by any launch of Claude Code. */
function watchedIn(folder: string): string[] {
  return writableIn(folder).flatMap((dir) => {
    const names = (quietly(() => readdirSync(dir)) ?? []).filter((name) => name !== '.git').sort();
    const ofGit = ['hooks', 'config', 'refs'].map((name) => join(dir, '.git', name));
    return [...names.map((name) => join(dir, name)), ...ofGit.filter(existsSync)];
  });
}

/** Call it last, when the folder is ready for the turn. One with the only copy of a submodule's commit is only reset. */
export async function lend(checkout: RunCheckout): Promise<void> {
  if (await hasOwnSubmoduleCommits(checkout.worktree, checkout.owner.dir)) return;
  replaceFile(markOf(checkout), watchedIn(checkout.folder).join('\0'));
}

async function hasChanged(checkout: RunCheckout): Promise<boolean> {
  const watched = watchedIn(checkout.folder);
  if (watched.join('\0') !== readFileSync(markOf(checkout), 'utf8')) return true;
  // The time of a file's last change, unlike that of its contents, cannot be set back.
  return findsAny(watched, ['-cnewer', markOf(checkout), '!', '-name', '.claude'], checkout.folder);
}

/** Throws away a folder that was changed since it was lent. The checkouts share that folder. */
export async function takeBack(checkouts: RunCheckout[]): Promise<void> {
  const [first] = checkouts;
  if (!first || !existsSync(markOf(first))) return;
  if (await hasChanged(first)) for (const one of checkouts) await removeCheckout(one, { discard: true });
  rmSync(markOf(first), { force: true });
}
