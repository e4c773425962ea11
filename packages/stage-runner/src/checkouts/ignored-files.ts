import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { despiteReadOnly, ignoredPaths } from '@tldrx/git/internal';
import type { RunCheckout } from './checkout.js';

/** Dependencies and caches: slow to make again, and not where work gets lost. */
const OF_TOOLS = /(?:^|\/)(?:node_modules|\.?venv|\.tox|\.gradle|__pycache__|\.\w*cache)(?:\/|$)/;
/** The same, except in a tree of sources, where a package may have such a name. */
const OFTEN_OF_TOOLS = /^(?!(?:.*\/)?(?:src|internal|pkg)\/)(?:.*\/)?(?:vendor|target|obj)(?:\/|$)/;

type List = 'installed' | 'left';

const listFile = ({ scratch }: RunCheckout, list: List): string => join(scratch, `ignored-${list}`);

function read(checkout: RunCheckout, list: List): string[] {
  const file = listFile(checkout, list);
  return existsSync(file) ? readFileSync(file, 'utf8').split('\0').filter(Boolean) : [];
}

function write(checkout: RunCheckout, list: List, paths: string[]): void {
  mkdirSync(checkout.scratch, { recursive: true });
  writeFileSync(listFile(checkout, list), [...new Set(paths)].join('\0'));
}

function remove(within: string, path: string): Promise<void> {
  return despiteReadOnly(within, () => rmSync(path, { recursive: true, force: true }));
}

/** Notes the ignored paths that an install has just left, which any checkout of the commit would have too. */
export async function noteInstalled(checkout: RunCheckout): Promise<void> {
  const left = new Set(read(checkout, 'left'));
  const paths = await ignoredPaths(checkout.worktree);
  write(
    checkout,
    'installed',
    paths.filter((path) => !left.has(path)),
  );
}

async function otherIgnored(checkout: RunCheckout): Promise<string[]> {
  const installed = new Set(read(checkout, 'installed'));
  // A name that is not in UTF-8 does not lead back to its file.
  const isThere = (path: string): unknown => lstatSync(join(checkout.worktree.dir, path), { throwIfNoEntry: false });
  return (await ignoredPaths(checkout.worktree)).filter(
    (path) => !installed.has(path) && !OF_TOOLS.test(path) && !OFTEN_OF_TOOLS.test(path) && isThere(path),
  );
}

/** Notes the ignored paths that a developer has just left, so that no later install is credited with them. */
export async function noteLeftIgnored(checkout: RunCheckout): Promise<string[]> {
  const paths = await otherIgnored(checkout);
  write(checkout, 'left', paths);
  return paths;
}

export function leftIgnored(checkout: RunCheckout): string[] {
  return read(checkout, 'left');
}

/** Deletes the ignored paths that no install left, and says whether there were any. */
export async function dropIgnored(checkout: RunCheckout): Promise<boolean> {
  const paths = await otherIgnored(checkout);
  for (const path of paths) await remove(checkout.worktree.dir, join(checkout.worktree.dir, path));
  write(checkout, 'left', []);
  return paths.length > 0;
}
