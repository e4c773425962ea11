import { closeSync, constants, existsSync, lstatSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ignoreRules } from '@tldrx/git/internal';
import { leadsInside, quietly, replaceFile } from '@tldrx/utils';
import type { RunCheckout } from './checkout.js';
import { noteLeftIgnored } from './ignored-files.js';
import { looksLikeWork } from './looks-like-work.js';

/** A folder with more entries than this was filled by a tool. */
const MAX_ENTRIES = 100;
const MAX_PATHS = 2000;
const START_BYTES = 300;

/** What a developer left in its worktree that its commit lacks, because git ignores it. */
export interface LeftIgnored {
  /** Files and folders, less dependencies and caches. */
  paths: string[];
  /** The files among them that look like work, each with the rule that hides it. */
  work: { path: string; rule: string }[];
}

/** The plain files at or below a path. No link is followed. */
function filesAt(top: string, path: string): string[] {
  const files: string[] = [];
  const queue = [path];
  for (const next of queue) {
    const stats = quietly(() => lstatSync(join(top, next)));
    if (stats?.isFile()) files.push(next);
    const names = (stats?.isDirectory() && quietly(() => readdirSync(join(top, next)))) || [];
    if (queue.length + names.length > MAX_ENTRIES) return [];
    queue.push(...names.map((name) => `${next}/${name}`));
  }
  return files;
}

function startOfFile(file: string): string {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const bytes = Buffer.alloc(START_BYTES);
    return bytes.toString('utf8', 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

export async function findLeftIgnored(checkout: RunCheckout): Promise<LeftIgnored> {
  const { worktree, owner } = checkout;
  const paths = await noteLeftIgnored(checkout);
  const inside = paths.slice(0, MAX_PATHS).filter((path) => leadsInside(worktree.dir, join(worktree.dir, path)));
  // With ./ in front, no name is taken for a pathspec's magic.
  const asked = inside.map((path) => `./${path}`);
  const rules = asked.length > 0 ? await ignoreRules(worktree, asked) : [];
  const listings = new Map<string, string[]>();
  const work = rules.flatMap(({ path: given, pattern }) => {
    const matched = given.slice('./'.length);
    const folder = dirname(join(worktree.dir, matched));
    const beside = listings.get(folder) ?? quietly(() => readdirSync(folder)) ?? [];
    listings.set(folder, beside);
    return filesAt(worktree.dir, matched).flatMap((path) => {
      const start = quietly(() => startOfFile(join(worktree.dir, path))) ?? '';
      // What the owner has too, outside git, comes of working in this repo.
      const isWork = looksLikeWork({ path, matched, pattern, beside, start }) && !existsSync(join(owner.dir, path));
      return isWork ? [{ path, rule: pattern }] : [];
    });
  });
  return { paths, work };
}

const markOf = ({ scratch }: RunCheckout): string => join(scratch, 'ignored-named');

/** The turn after which ignored files were named to the story's developer. */
export function namedAfter(checkout: RunCheckout): string | undefined {
  return quietly(() => readFileSync(markOf(checkout), 'utf8'));
}

/** Whether they are to be named after this turn. A turn that is settled twice gets the same answer. */
export function claimNaming(checkout: RunCheckout, turn: string): boolean {
  if (namedAfter(checkout) === undefined) replaceFile(markOf(checkout), turn);
  return namedAfter(checkout) === turn;
}
