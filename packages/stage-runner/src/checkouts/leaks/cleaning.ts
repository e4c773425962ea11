import { isUtf8 } from 'node:buffer';
import type { Checkout } from '@tldrx/git';
import { readBlobs, type Squash } from '@tldrx/git/internal';
import { maskOf } from '@tldrx/secrets';
import { HUGE_BYTES } from './clutter.js';
import type { Leak } from './find-leaks.js';

/** With their secrets masked, these would be of no use. */
const FILE_OF_SECRETS = /(?:^|\/)\.env[^/]*$|\.(?:env|pem|key)$/;

/** A text file keeps all but its secrets. Anything else is left out. */
export async function cleaning(at: Checkout, leaks: Leak[]): Promise<Pick<Squash, 'without' | 'rewritten'>> {
  const mask = maskOf(leaks.flatMap(({ secret }) => secret ?? []));
  const without = new Set(leaks.flatMap(({ path, file }) => (file ? [] : (path ?? []))));
  const files = new Map(leaks.flatMap(({ file }) => (file && !without.has(file.path) ? [[file.path, file]] : [])));
  const rewritten: Squash['rewritten'] = [];
  for (const { path, mode, blob, size, isAdded } of files.values()) {
    const isWanted = size <= HUGE_BYTES && !(isAdded && FILE_OF_SECRETS.test(path));
    const bytes = isWanted ? (await readBlobs(at, [blob])).get(blob) : undefined;
    const text = bytes && isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : '';
    if (mask(text) === text) without.add(path);
    else rewritten.push({ path, mode, text: mask(text) });
  }
  return { without: [...without], rewritten };
}
