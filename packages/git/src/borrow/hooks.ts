// A worktree gets copies of the owner's hooks, so that one which finds the repo from its own path works on the worktree,
// and an installer that replaces one leaves the owner's alone.
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { shellLine } from '@tldrx/run-command';
import { isBelow, quietly, realPlace } from '@tldrx/utils';
import type { OwnWorktree } from '../own-worktree.js';

/** The names that were copied, so that a hook which the owner has since deleted goes too. */
const COPIED = '.copied-by-tldrx';

type Put = (source: string, target: string) => void;

function mirror(from: string, to: string, put: Put): boolean {
  if (lstatSync(to, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(to);
  mkdirSync(to, { recursive: true });
  const names = (quietly(() => readdirSync(from)) ?? []).filter(
    (name) => !name.endsWith('.sample') && name !== COPIED && existsSync(join(from, name)),
  );
  const earlier = quietly(() => readFileSync(join(to, COPIED), 'utf8').split('/')) ?? [];
  for (const name of readdirSync(to).filter((one) => [...earlier, ...names, COPIED].includes(one)))
    rmSync(join(to, name), { recursive: true });
  writeFileSync(join(to, COPIED), names.join('/'));
  for (const name of names) put(join(from, name), join(to, name));
  return names.length > 0;
}

/** The path from the top of the owner's checkout, for one that lies among its files. */
function inCheckout({ record }: OwnWorktree, path: string): string | null {
  const [top, place] = [realPlace(record.owner), realPlace(path)];
  return isBelow(top, place) && !isBelow(join(top, '.git'), place) ? relative(top, place) : null;
}

/** A link to a file of the repo leads to the worktree's own. */
const copyInto =
  (worktree: OwnWorktree): Put =>
  (source, target) => {
    const path = inCheckout(worktree, source);
    if (path && existsSync(join(worktree.dir, path)))
      symlinkSync(relative(join(target, '..'), join(worktree.dir, path)), target);
    else cpSync(realpathSync(source), target, { recursive: true, dereference: true });
  };

/** Hooks that serve many repos may need the files around them, so they are called where they are. */
const forward: Put = (source, target) => {
  const stats = statSync(source);
  if (stats.isFile() && stats.mode & 0o111)
    writeFileSync(target, `#!/bin/sh\nexec ${shellLine([source])} "$@"\n`, { mode: 0o755 });
};

/** Copies the hooks of the owner's git folder, and says whether there are any. */
export function copyHooks(worktree: OwnWorktree, ownersGitDir: string): boolean {
  return mirror(join(ownersGitDir, 'hooks'), join(worktree.gitDir, 'hooks'), copyInto(worktree));
}

/** What `core.hooksPath` has to be in the worktree, for the value that it has in the owner's checkout. */
export function hooksPathFor(worktree: OwnWorktree, ownersGitDir: string, hooksPath: string): string {
  const folder = resolve(worktree.record.owner, hooksPath);
  const path = inCheckout(worktree, folder);
  if (path !== null) return path || '.';
  const copy = join(worktree.gitDir, 'hooks-path');
  mirror(folder, copy, isBelow(ownersGitDir, realPlace(folder)) ? copyInto(worktree) : forward);
  return copy;
}
