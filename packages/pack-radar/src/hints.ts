import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { quietly } from '@tldrx/utils';

/** What is wrong with a hint, or null. */
export function hintFault(hint: string): string | null {
  if (hint.includes('\\')) return 'has a backslash; separate folders with /';
  if (isAbsolute(hint) || hint.split('/').includes('..')) return 'must stay inside the working folder';
  if (hint.split('*').length > 2 || dirname(hint).includes('*')) return 'may have only one *, in its last segment';
  return null;
}

/** A test of hints against a working folder, which lists each folder at most once. */
export function hintFinder(cwd: string): (hint: string) => boolean {
  const listings = new Map<string, string[]>();
  return (hint) => {
    if (!hint.includes('*')) return existsSync(`${cwd}/${hint}`);
    const folder = dirname(hint);
    const names = listings.get(folder) ?? quietly(() => readdirSync(join(cwd, folder))) ?? [];
    listings.set(folder, names);
    const [before = '', after = ''] = basename(hint).split('*');
    return names.some((name) => name.startsWith(before) && name.slice(before.length).endsWith(after));
  };
}
