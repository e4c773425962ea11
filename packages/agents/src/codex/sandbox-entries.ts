import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isBelow, quietly } from '@tldrx/utils';
import { refusal } from '../environment.js';
import { asGlob, EVERYTHING, isGlob } from '../owner/globs.js';
import { followLinks } from '../owner/places.js';
import type { Table } from '../owner/settings-file.js';
import { type Access, accessAt } from './policy.js';

type Paths = Map<string, Access>;

/** The paths with this access whose parent has another. */
function changesTo(wanted: Access, paths: Paths): string[] {
  const above = (path: string): Access => accessAt({ paths }, path.startsWith('/') ? dirname(path) : '/');
  return [...paths].flatMap(([path, access]) =>
    access === wanted && access !== (path === '/' ? 'deny' : above(path)) ? [path] : [],
  );
}

/** On Linux, Codex opens nothing for reading inside a hidden folder. So the rest of that folder is hidden instead. */
function openWayTo(path: string, paths: Paths): void {
  const hidden = changesTo('deny', paths).filter((entry) => entry.startsWith('/'));
  const way: string[] = [];
  for (let folder = dirname(path); hidden.some((top) => isBelow(top, folder)); folder = dirname(folder)) {
    way.push(folder);
  }
  for (const folder of way) {
    const names = quietly(() => readdirSync(folder));
    if (!names) return;
    for (const child of names.map((name) => join(folder, name))) paths.set(child, accessAt({ paths }, child));
    paths.set(folder, 'read');
  }
}

/** What a turn may read outside its folder, in entries that Codex's sandbox can follow. */
export function sandboxEntries(readable: Paths, cwd: string): Table {
  const paths = new Map(readable).set(cwd, 'read');
  const opened = changesTo('read', paths).filter((path) => path.startsWith('/') && path !== '/');
  if (process.platform === 'linux') for (const path of opened) openWayTo(path, paths);
  const entries: Table = {};
  // No command starts if the sandbox must hide a link, or a path in a folder that is hidden already.
  for (const access of ['read', 'deny'] as const) {
    for (const path of changesTo(access, paths)) {
      if (path.startsWith('/') && (followLinks(path) !== path || isBelow(cwd, path))) continue;
      // Codex takes any path with a bracket for a glob, and a glob denies only files.
      const keys = access === 'deny' && isGlob(path) ? [asGlob(path), `${asGlob(path)}/${EVERYTHING}`] : [path];
      for (const key of keys) entries[key === '/' ? ':root' : key] = access;
    }
  }
  return entries;
}

export function requirePlainPath(cwd: string): void {
  if (!isGlob(cwd)) return;
  const message = `Codex cannot hide the files that your permission profile denies in ${cwd}`;
  throw refusal('agent-settings', message, 'set TLDRX_HOME to a folder with no * ? [ ] in its path');
}
