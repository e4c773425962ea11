import { lstatSync, readlinkSync, realpathSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { quietly } from './quietly.js';

const MAX_LINKS = 40;

/** Whether the path is the folder or lies in it. Links are not followed. */
export function isBelow(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Where a path leads once its links are followed. Neither the path nor what a link names has to exist. */
export function realPlace(path: string): string {
  return follow(path, 0);
}

function follow(path: string, links: number): string {
  // Asked first, because many paths are missing and an exception costs ten times the look.
  const stats = statsOf(path);
  const real = stats && unlessMissing(() => realpathSync.native(path));
  if (real) return real;
  const folder = follow(dirname(path), links);
  const place = join(folder, basename(path));
  // The system finds nothing at `missing/../link` or at `link/`, though the place that they name is a link.
  if (!(place === path ? stats : statsOf(place))?.isSymbolicLink()) return place;
  if (links === MAX_LINKS) {
    const message = `ELOOP: too many symbolic links encountered, realpath '${place}'`;
    throw Object.assign(new Error(message), { code: 'ELOOP', syscall: 'realpath' });
  }
  const target = readlinkSync(place);
  // Not normalised: a `..` in it means something else after a link.
  return follow(isAbsolute(target) ? target : `${folder}${sep}${target}`, links + 1);
}

function statsOf(path: string): Stats | undefined {
  return unlessMissing(() => lstatSync(path, { throwIfNoEntry: false }));
}

function unlessMissing<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** Whether the path leads to a place in the folder once its links are followed. One that cannot be followed does not. */
export function leadsInside(folder: string, path: string): boolean {
  return quietly(() => isBelow(realPlace(folder), realPlace(path))) ?? false;
}
