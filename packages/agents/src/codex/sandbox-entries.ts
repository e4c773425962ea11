// On Linux, Codex's sandbox opens nothing for reading inside a folder that it hides. There are two ways round that:
// hide each other entry of that folder, or start from an empty root and name all that may be seen.
import { readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isClosedToRoot } from '@tldrx/sandbox/internal';
import { isBelow, quietly } from '@tldrx/utils';
import { refusal } from '../environment.js';
import { asGlob, EVERYTHING, isGlob } from '../owner/globs.js';
import { followLinks } from '../owner/places.js';
import type { Table } from '../owner/settings-file.js';
import { type Access, accessAt, type Paths } from './policy.js';

/** Each entry is a mount for every command, a line of the prompt and part of one argument, which Linux caps at 128 kB. */
const MOST_ENTRIES = 400;
const MOST_BYTES = 100_000;
/** What Codex adds to each path when it hands the entries to its sandbox. */
const BYTES_AROUND_PATH = 60;
/** `:minimal` stands for these. */
export const SYSTEM_FOLDERS = ['/bin', '/sbin', '/usr', '/etc', '/lib', '/lib64'];
const OF_THE_SANDBOX = ['/dev', '/proc'];

const namesIn = (folder: string): string[] =>
  (quietly(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));

/** Whether a folder that is hidden, at or below `top`, has something to read inside. */
function buriesReadable(top: string, paths: Paths): boolean {
  return [...paths].some(
    ([path, access]) =>
      access === 'read' && path !== top && isBelow(top, path) && accessAt({ paths }, dirname(path)) === 'deny',
  );
}

/** `absent` is a path with no mount at or above it. */
function layOut(paths: Paths, root: 'read' | 'absent'): Paths {
  const entries: Paths = new Map();
  const named = [...paths.keys()];

  /** A link is mounted as a copy of its target, in which nothing would be hidden. */
  function addLink(path: string, target: string): void {
    const hidesAny = [...paths].some(([one, access]) => access === 'deny' && isBelow(target, one));
    if (!hidesAny && accessAt({ paths }, target) !== 'deny') entries.set(path, 'read');
  }

  function visit(path: string, above: Access | 'absent'): void {
    const seen = SYSTEM_FOLDERS.includes(path) ? 'read' : above;
    const wanted = accessAt({ paths }, path);
    const target = followLinks(path);
    // No command starts if the sandbox must hide a link, or a path in a folder that is hidden already.
    if (target !== path) return seen === 'absent' && wanted !== 'deny' ? addLink(path, target) : undefined;
    const ways = named
      .filter((one) => one !== path && isBelow(path, one))
      .map((one) => join(path, relative(path, one).split('/')[0] ?? ''));
    const isShown = seen === 'read' || seen === 'write';
    if (ways.length > 0 && isClosedToRoot(path)) return isShown ? void entries.set(path, 'deny') : undefined;
    const mustSplit = process.platform === 'linux' && (isShown ? wanted === 'deny' : wanted === 'read');
    const all = mustSplit && buriesReadable(path, paths) ? namesIn(path) : undefined;
    if (all && (isShown || all.length <= MOST_ENTRIES)) {
      for (const child of new Set([...all, ...ways])) if (!OF_THE_SANDBOX.includes(child)) visit(child, seen);
      return;
    }
    const staysAbsent = seen === 'absent' && wanted === 'deny';
    if (wanted !== seen && !staysAbsent) entries.set(path, wanted);
    for (const child of new Set(ways)) visit(child, staysAbsent ? seen : wanted);
  }

  if (root === 'read') entries.set('/', 'read');
  visit('/', root);
  return entries;
}

/**
 * An empty root also hides what is made later, but has no /dev/shm, which Python and Chromium use. So it is kept for
 * when the other way would list a temporary folder, where other turns' folders come and go, or too much.
 */
function chosenLayout(paths: Paths, temporary: string[]): Paths {
  const listsTemporary = process.platform === 'linux' && temporary.some((folder) => buriesReadable(folder, paths));
  const mayHide = paths.get('/') === 'read' && !listsTemporary;
  const hiding = mayHide ? layOut(paths, 'read') : undefined;
  return hiding && hiding.size <= MOST_ENTRIES ? hiding : layOut(paths, 'absent');
}

/** What a turn may do at each path, in entries that Codex's sandbox can follow. */
export function sandboxEntries(paths: Paths, cwd: string, temporary: string[]): Table {
  const layout = chosenLayout(paths, temporary);
  if ([...layout.keys()].reduce((sum, path) => sum + Buffer.byteLength(path) + BYTES_AROUND_PATH, 0) > MOST_BYTES) {
    const message = `Codex's sandbox cannot take the ${layout.size} paths that it would have to hide or show`;
    throw refusal('agent-settings', message, 'move the checkout to a folder with fewer entries, or use Claude Code');
  }
  const inside: Table = { '.': accessAt({ paths }, cwd) };
  const entries: Table = layout.has('/') ? {} : { ':minimal': 'read' };
  for (const [path, access] of layout) {
    if (isBelow(cwd, path)) inside[relative(cwd, path) || '.'] = access;
    else if (!isGlob(path)) entries[path === '/' ? ':root' : path] = access;
    // Codex takes any path with a bracket for a glob. A glob can only deny, and only files.
    else if (access === 'deny')
      for (const key of [asGlob(path), `${asGlob(path)}/${EVERYTHING}`]) entries[key] = access;
  }
  return { ...entries, ':workspace_roots': inside };
}

export function requirePlainPath(cwd: string): void {
  if (!isGlob(cwd)) return;
  const message = `Codex cannot hide the files that your permission profile denies in ${cwd}`;
  throw refusal('agent-settings', message, 'set TLDRX_HOME to a folder with no * ? [ ] in its path');
}
