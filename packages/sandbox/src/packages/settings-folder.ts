import { randomUUID } from 'node:crypto';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { quietly } from '@tldrx/utils';

export type Entry = { text: string | Buffer } | { link: string };
/** By absolute path. */
export type Entries = Map<string, Entry>;

/** Puts the entry in the place of whatever is there, and never writes through a link. */
export function putEntry(path: string, entry: Entry): void {
  const draft = join(dirname(path), `.draft-${randomUUID()}`);
  if ('link' in entry) symlinkSync(entry.link, draft);
  else writeFileSync(draft, entry.text, { flag: 'wx', mode: 0o600 });
  try {
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Removes what is not wanted as it is, and gives the paths of what is. */
function prune(folder: string, entries: Entries): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((found) => {
    const path = join(folder, found.name);
    const entry = entries.get(path);
    if (found.name.startsWith('.draft-')) return [];
    if (found.isDirectory() && !entry) return prune(path, entries);
    if (!entry || found.isDirectory()) rmSync(path, { recursive: true, force: true });
    else if ('link' in entry) return quietly(() => readlinkSync(path)) === entry.link ? path : [];
    else if (found.isFile() && readFileSync(path).equals(Buffer.from(entry.text))) return path;
    return [];
  });
}

/** Makes the folder hold just these entries. No confined command can write to it, and one may be reading it. */
export function writeSettingsFolder(folder: string, entries: Entries): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const current = new Set(prune(folder, entries));
  for (const [path, entry] of entries) {
    if (current.has(path)) continue;
    mkdirSync(dirname(path), { recursive: true });
    putEntry(path, entry);
  }
}
