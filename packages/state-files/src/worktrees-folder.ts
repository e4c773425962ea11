// A workspace and its folder of worktrees name each other: the workspace remembers the folder's name, and the folder's
// marker holds the workspace's path. So a workspace that is moved keeps its folder, and a copy gets one of its own.
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { localFolders, quietly, realPlace, replaceFile } from '@tldrx/utils';
import { accessing } from './errors.js';
import { isWritable, keptFolder } from './git-folder.js';
import { STATE_FOLDER, WORKTREES_MARKER } from './paths.js';
import { readableName } from './run-id.js';
import { digestOf, readBytes } from './text.js';

type Env = Record<string, string | undefined>;

/** Beside the marker. It tells a moved workspace from a copy that has been put in its old place. */
const INODE_FILE = '.tldrx-inode';

/** Where the worktrees of a workspace go. Writes nothing. */
export function worktreesFolder(root: string, env: Env): string {
  const inState = join(localFolders(env).state, 'worktrees');
  // Many tools pass over whatever has a hidden folder in its path, as Express's `sendFile` does.
  const isHidden = inState.includes(`${sep}.`) && !env.TLDRX_HOME;
  const kept = folderIn(inState, root);
  // A workspace stays in the folder that it has, since its runs may have work there.
  return isHidden && env.HOME && !existsSync(kept) ? folderIn(resolve(env.HOME, 'tldrx-worktrees'), root) : kept;
}

function folderIn(all: string, root: string): string {
  const here = realPlace(resolve(root));
  const remembered = namesKnownTo(here).map((name) => ({ name, owner: ownerOf(join(all, name)) }));
  const isAnothers = (name: string, owner = ownerOf(join(all, name))): boolean =>
    owner !== undefined && owner !== here && namesKnownTo(owner).includes(name);
  const own =
    remembered.find(({ owner }) => owner === here) ??
    remembered.find(({ name }) => textOf(join(all, name, INODE_FILE)) === inodeOf(here)) ??
    remembered.find(({ name, owner }) => owner !== undefined && !isAnothers(name, owner));
  if (own) return join(all, own.name);

  const first = `${readableName(basename(root)) || 'workspace'}-${digestOf(resolve(root)).slice(0, 12)}`;
  let name = first;
  // A workspace that used to be at this path has taken the name along.
  for (let count = 2; isAnothers(name); count += 1) name = `${first}.${count}`;
  return join(all, name);
}

/** Makes the folder of a workspace's worktrees, with a marker by which `findWorkspace` gets from there to `root`. */
export function claimWorktreesFolder(root: string, env: Env): string {
  const folder = worktreesFolder(root, env);
  const here = realPlace(resolve(root));
  for (const [name, text] of Object.entries({ [INODE_FILE]: inodeOf(here), [WORKTREES_MARKER]: here })) {
    if (textOf(join(folder, name)) !== text) accessing('write', folder, () => replaceFile(join(folder, name), text));
  }
  if (existsSync(join(here, STATE_FOLDER))) remember(here, basename(folder));
  return folder;
}

/** Whether the workspace was somewhere else when it last claimed its folder. */
export function hasUnclaimedWorktrees(root: string, env: Env): boolean {
  const owner = ownerOf(worktreesFolder(root, env));
  return owner !== undefined && owner !== realPlace(resolve(root));
}

function inodeOf(folder: string): string {
  const stats = statSync(folder, { bigint: true, throwIfNoEntry: false });
  return `${stats?.dev} ${stats?.ino}`;
}

const textOf = (file: string): string | undefined => readBytes(file, file)?.toString();
const ownerOf = (folder: string): string | undefined => textOf(join(folder, WORKTREES_MARKER));
const inTree = (root: string): string => join(root, STATE_FOLDER, '.worktrees');

/** There are several where machines share the workspace, and in a copy. */
function namesKnownTo(root: string): string[] {
  if (!existsSync(root)) return [];
  const kept = keptFolder(root);
  return [...(kept ? [join(kept.path, 'worktrees')] : []), inTree(root)]
    .flatMap((place) => quietly(() => readdirSync(place)) ?? [])
    .filter((name) => !name.startsWith('.'));
}

function remember(root: string, name: string): void {
  const kept = keptFolder(root);
  const inGit = kept && isWritable(kept) ? [join(kept.path, 'worktrees')] : [];
  // The git folder of a repo around the workspace may stay behind in a move.
  const comesAlong = inGit.length > 0 && existsSync(join(root, '.git'));
  for (const place of comesAlong ? inGit : [...inGit, inTree(root)]) {
    if (existsSync(join(place, name))) continue;
    accessing('write', place, () => {
      mkdirSync(place, { recursive: true });
      writeFileSync(join(place, '.gitignore'), '*\n');
      writeFileSync(join(place, name), '');
    });
  }
}
