import { basename, dirname, join, resolve } from 'node:path';
import { isBelow } from '@tldrx/utils';
import type { Files, Place } from './files.js';
import { type Parsed, parseInstructions } from './markdown.js';
import type { Owner } from './owner.js';

/** One repo, and all that decides which of the files around it may be quoted. */
export interface Source {
  repo: string;
  files: Files;
  owner: Owner;
}

export type Loaded = Parsed & Place;

/** Whose file starts a chain of imports: the user's own, one of a folder above the repo, or one in the repo. */
export type Origin = 'user' | 'above' | 'repo';

/** As in Claude Code. */
const MAX_IMPORT_HOPS = 4;

const isMarkdown = (path: string): boolean => /\.(?:md|mdc|mdx|markdown)$/i.test(path);

function mayImport({ repo, owner }: Source, place: Place, origin: Origin, byRepo: boolean): boolean {
  if (place.tracked) return true;
  // What git does not track may be a secret, and anyone who can commit can name it.
  if (!isMarkdown(place.path) && (byRepo || basename(place.path).startsWith('.'))) return false;
  if (owner.allowsOutside || isBelow(repo, place.path)) return true;
  return !byRepo && (origin === 'user' || (origin === 'above' && isBelow(owner.root, place.path)));
}

/** A file, followed by what it imports. Nothing if it is missing or may not be quoted. */
export async function loadWithImports(source: Source, start: string, origin: Origin): Promise<Loaded[]> {
  const { files, owner } = source;
  const loaded = new Map<string, Loaded>();
  let wanted = [{ path: start, byRepo: false }];
  for (let hops = 0; hops <= MAX_IMPORT_HOPS; hops++) {
    const next: typeof wanted = [];
    for (const { path, byRepo } of wanted) {
      const place = await files.locate(path);
      if (!place || loaded.has(place.path) || [path, place.path].some((name) => owner.isExcluded(name))) continue;
      const raw = await files.read(place);
      if (raw === null) continue;
      // Claude Code loads the user's own files whatever the rules say.
      const isRuled = origin !== 'user' || isBelow(source.repo, place.path);
      if (isRuled && [path, place.path].some(owner.isHidden)) continue;
      // A link in the repo is an import by another name.
      const isImport = hops > 0 || place.byTrackedLink;
      if (isImport && !mayImport(source, place, origin, byRepo || place.byTrackedLink)) continue;
      const parsed = await parseInstructions(raw);
      loaded.set(place.path, { ...place, ...parsed });
      for (const name of parsed.imports) {
        const target = name.startsWith('~/') ? join(owner.home, name.slice(2)) : resolve(dirname(place.path), name);
        next.push({ path: target, byRepo: place.tracked });
      }
    }
    wanted = next;
  }
  return [...loaded.values()];
}
