import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { type Checkout, readObjects } from '@tldrx/git';
import { gitList } from '@tldrx/git/internal';
import { isBelow, quietly } from '@tldrx/utils';

/** Where a path leads. */
export interface Place {
  path: string;
  tracked: boolean;
  /** Whether the way there took a link that the repo holds. */
  byTrackedLink: boolean;
}

/**
 * The owner's disk, with the repo as it is at a commit, plus its untracked files. What the checkout tracks and the
 * commit lacks is not there, since a story may have written it. All paths are absolute.
 */
export interface Files {
  /** The repo's files, from its top. A folder with nothing tracked in it is one entry, and is not walked. */
  listed: string[];
  locate: (path: string) => Promise<Place | null>;
  /** Null for anything but a text file. */
  read: (place: Place) => Promise<string | null>;
  namesIn: (folder: Place) => string[];
}

const FOLDER = '040000';
const LINK = '120000';
const SUBMODULE = '160000';
const MAX_LINKS = 40;
const MAX_FILE_BYTES = 4 * 1024 * 1024;

function readFromDisk(path: string): string | undefined {
  const stats = statSync(path);
  return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(path, 'utf8') : undefined;
}

const isLinkOnDisk = (path: string): boolean =>
  quietly(() => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) === true;

/** `a`, `a/b` and `a/b/c` for the last. */
export const waysTo = (path: string): string[] =>
  path.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'));

/** `checkout.dir` holds no link. */
export async function filesAt(checkout: Checkout, commit: string): Promise<Files> {
  const [entries, others] = await Promise.all([
    gitList(checkout, ['ls-tree', '-rtz', '--full-tree', commit]),
    gitList(checkout, ['ls-files', '-z', '--others', '--directory']),
  ]);
  const tree = new Map(entries.map((entry) => [entry.slice(entry.indexOf('\t') + 1), entry]));
  const names = [...tree.keys()];
  const untracked = new Set(others.map((path) => path.replace(/\/$/, '')));
  const inRepo = (path: string): string | null =>
    isBelow(checkout.dir, path) ? relative(checkout.dir, path).replaceAll(sep, '/') : null;
  const submoduleOf = (name: string): string | undefined =>
    waysTo(name).find((way) => tree.get(way)?.startsWith(SUBMODULE));
  const isTracked = (name: string | null): name is string =>
    name !== null && (tree.has(name) || submoduleOf(name) !== undefined);
  const isOnDisk = (name: string | null): boolean => name === null || waysTo(name).some((way) => untracked.has(way));

  const childrenOf = (folder: string, start = `${folder}/`): string[] =>
    names.filter((name) => name.startsWith(start) && !name.includes('/', start.length)).map((name) => basename(name));

  async function readTracked(name: string): Promise<string | undefined> {
    const submodule = submoduleOf(name);
    const inside = submodule ? name.slice(submodule.length + 1) : name;
    const objects = submodule
      ? // The owner may not have fetched it.
        await readObjects(
          { ...checkout, dir: join(checkout.dir, submodule) },
          tree.get(submodule)?.split(/\s/)[2] ?? '',
          [inside],
        ).catch(() => null)
      : await readObjects(checkout, commit, [inside]);
    const object = objects?.get(inside);
    return object?.kind === 'file' ? object.text : undefined;
  }

  async function locate(path: string, links = { left: MAX_LINKS }, byTrackedLink = false): Promise<Place | null> {
    if (path === checkout.dir || path === dirname(path)) return { path, tracked: false, byTrackedLink };
    const folder = await locate(dirname(path), links, byTrackedLink);
    if (!folder) return null;
    const here = join(folder.path, basename(path));
    const name = inRepo(here);
    const tracked = isTracked(name);
    const isLink = tracked ? tree.get(name)?.startsWith(LINK) : isOnDisk(name) && isLinkOnDisk(here);
    if (!isLink) return { path: here, tracked, byTrackedLink: folder.byTrackedLink };
    const target = tracked ? await readTracked(name) : quietly(() => readlinkSync(here));
    if (!target || links.left-- <= 0) return null;
    return locate(resolve(folder.path, target), links, tracked || folder.byTrackedLink);
  }

  return {
    listed: [...names, ...untracked],
    locate: (path) => locate(path),
    async read({ path }) {
      const name = inRepo(path);
      const text = isTracked(name) ? await readTracked(name) : isOnDisk(name) && quietly(() => readFromDisk(path));
      return typeof text === 'string' && !text.includes('\0') ? text : null;
    },
    namesIn({ path }) {
      const name = inRepo(path);
      const isFolder = name !== null && tree.get(name)?.startsWith(FOLDER);
      const tracked = isFolder ? childrenOf(name) : [];
      const onDisk = (existsSync(path) && quietly(() => readdirSync(path))) || [];
      return [...new Set([...tracked, ...onDisk])].sort();
    },
  };
}
