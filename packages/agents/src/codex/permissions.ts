import { join, relative } from 'node:path';
import type { SandboxPolicy } from '@tldrx/sandbox';
import { accessAt as allowedAt } from '@tldrx/sandbox/internal';
import { isBelow } from '@tldrx/utils';
import { refusal } from '../environment.js';
import { EVERYTHING, globsWithin, isGlob, matcherWithin } from '../owner/globs.js';
import type { Places } from '../owner/places.js';
import type { Table } from '../owner/settings-file.js';
import type { Rights } from '../types.js';
import { ACCESS, type Access, accessAt, type Paths, type Policy } from './policy.js';
import { requirePlainPath, SYSTEM_FOLDERS, sandboxEntries } from './sandbox-entries.js';

/** The policies that a turn keeps to. */
export interface Policies {
  /** For each checkout, what plain Codex does there. */
  plain: Policy[];
  /** What the user and an administrator say, whatever a repo says. Only their denials and their network count. */
  outer: Policy[];
}

/** The most that a turn may do with files, whatever the owner's settings open. */
export interface Bounds {
  policy: SandboxPolicy;
  /** tldrx's and Codex's own folders, without which no turn works. They are open also inside one that the owner denies. */
  needed: string[];
  /** Writable folders that Codex keeps read-only unless they are named. */
  guarded: string[];
}

/** An allow rule runs its command outside the sandbox, unless the profile denies some path. This one never exists. */
const KEEPS_SANDBOX = '/.tldrx-keeps-the-sandbox';

const least = (...all: Access[]): Access => ACCESS.find((access) => all.includes(access)) ?? 'write';

/** The least that the owner's policies allow at one of the owner's own paths. */
function ownersAccess(path: string, { plain, outer }: Policies, { worktrees }: Places): Access {
  const isOwn = worktrees.some(({ owner }) => isBelow(owner, path));
  const counts = ({ checkout }: Policy): boolean =>
    (path.startsWith('/') && isBelow(checkout, path)) || (!isOwn && worktrees.some(({ owner }) => owner === checkout));
  const isDenied = outer.filter(counts).some((policy) => accessAt(policy, path) === 'deny');
  return isDenied ? 'deny' : least(...nearest(plain.filter(counts), path).map((policy) => accessAt(policy, path)));
}

/** The root's policy does not decide whether a repo can be written to, since the repo's own file may open it. */
function nearest(policies: Policy[], path: string): Policy[] {
  return policies.filter((policy) => {
    const repo = policies.find(({ checkout }) => checkout !== policy.checkout && isBelow(policy.checkout, checkout));
    const access = accessAt(policy, path);
    return !repo || access === 'deny' || access !== accessAt(policy, repo.checkout);
  });
}

/** A developer that could change nothing would be paid for nothing. */
export function requireRoom(policies: Policies, places: Places, rights: Rights): void {
  const { paths, globs } = copiedEntries(policies, places);
  const all = [...paths.values()];
  if (all.includes('deny') || globs.length > 0) requirePlainPath(places.cwd);
  if (rights.kind === 'read' || all.includes('write')) return;
  const owner = places.worktrees[0]?.owner ?? '';
  const { source } =
    policies.plain.find((policy) => policy.checkout === owner && accessAt(policy, owner) !== 'write') ?? {};
  throw refusal(
    'agent-settings',
    `${source ?? 'Its permission profile'} lets Codex write nowhere in this repo, so it cannot build a story`,
    'choose a sandbox there that writes to the workspace, or choose another agent with --model',
  );
}

/** The paths at which the owner's policies may differ from what is above, and the globs that they deny. */
function entriesOf({ outer, plain }: Policies, { checkouts }: Places): { paths: string[]; globs: string[] } {
  const all = [...outer, ...plain];
  return {
    paths: [...new Set(['/', ...checkouts, ...all.flatMap(({ paths }) => [...paths.keys()])])],
    globs: [...new Set(all.flatMap(({ deniedGlobs }) => deniedGlobs))],
  };
}

/** What the owner's policies say of each checkout, as it reads for the turn's copy. */
function copiedEntries(policies: Policies, places: Places): { paths: Paths; globs: string[] } {
  const owners = entriesOf(policies, places);
  const paths: Paths = new Map();
  const globs: string[] = [];
  for (const { dir, owner } of places.worktrees) {
    for (const path of owners.paths.filter((entry) => entry.startsWith('/') && isBelow(owner, entry)))
      paths.set(join(dir, relative(owner, path)), ownersAccess(path, policies, places));
    for (const glob of owners.globs.flatMap((entry) => globsWithin(entry, owner)))
      globs.push(join(dir, glob), ...(isGlob(glob) ? [] : [join(dir, glob, EVERYTHING)]));
  }
  return { paths, globs };
}

/** The most that the owner's policies leave to a turn, on the whole machine. */
function ownersLimits(policies: Policies, places: Places, { policy, needed }: Bounds): Paths {
  const { checkouts, otherWorktrees, cwd } = places;
  const { paths, globs } = entriesOf(policies, places);
  const limits: Paths = new Map();
  for (const path of paths.filter((entry) => entry.startsWith('/'))) {
    const access = ownersAccess(path, policies, places);
    // That plain Codex writes only to its workspace is no word against tldrx's writable folders.
    const guards = access === 'read' && allowedAt(policy, path) === 'write';
    limits.set(path, access === 'deny' || guards ? access : 'write');
  }
  if (limits.get('/') === 'deny' && ownersAccess(':minimal', policies, places) !== 'deny')
    for (const path of SYSTEM_FOLDERS) if (!limits.has(path)) limits.set(path, 'read');
  const hidesFiles =
    [...limits].some(([path, access]) => access === 'deny' && checkouts.some((top) => isBelow(top, path))) ||
    globs.some((glob) => checkouts.some((top) => globsWithin(glob, top).length > 0));
  for (const path of hidesFiles ? otherWorktrees : []) limits.set(path, 'deny');
  for (const path of [...needed, cwd]) limits.set(path, 'write');
  return new Map([...limits, ...copiedEntries(policies, places).paths]);
}

/** A profile's `filesystem`: the bounds, less whatever the owner's policies deny of the same files. */
export function turnFilesystem(policies: Policies, places: Places, bounds: Bounds): Table {
  const { policy, guarded } = bounds;
  const { cwd } = places;
  const limits = { paths: ownersLimits(policies, places, bounds) };
  const wanted = (path: string): Access => {
    const allowed = allowedAt(policy, path);
    return least(allowed === 'read' || allowed === 'write' ? allowed : 'deny', accessAt(limits, path));
  };
  const named = [limits.paths.keys(), policy.writable, policy.readable, policy.hidden, policy.temporary];
  const paths: Paths = new Map(named.flatMap((list) => [...list]).map((path) => [path, wanted(path)]));
  const entries = sandboxEntries(paths, cwd, policy.temporary);
  const inside: Table = Object(entries[':workspace_roots']);
  for (const path of guarded.filter((one) => wanted(one) === 'write')) inside[relative(cwd, path)] = 'write';
  for (const glob of [...entriesOf(policies, places).globs, ...copiedEntries(policies, places).globs]) {
    if (isBelow(cwd, glob)) inside[relative(cwd, glob)] = 'deny';
    else entries[glob] = 'deny';
  }
  const all = [...policies.outer, ...policies.plain];
  const depths = all.flatMap(({ deniedGlobs, globDepth }) => (deniedGlobs.length > 0 ? [globDepth ?? Infinity] : []));
  const depth = Math.max(...depths);
  return { ...entries, [KEEPS_SANDBOX]: 'deny', glob_scan_max_depth: Number.isFinite(depth) ? depth : undefined };
}

/** Tells whether the owner's policies hide a file of the checkout that is `places.cwd`. */
export function hiddenByPolicies(policies: Policies, places: Places): (path: string) => boolean {
  const matchers = entriesOf(policies, places).globs.map((glob) => matcherWithin(glob, places.cwd));
  return (path) =>
    matchers.some((covers) => covers(path)) || ownersAccess(join(places.cwd, path), policies, places) === 'deny';
}

/** Codex passes over a profile that an administrator's list leaves out. The owner's own choice is then the nearest. */
export function listedProfile({ plain }: Policies, { worktrees }: Places): string {
  const chosen = plain.find(({ checkout, name }) => name && worktrees.some(({ owner }) => owner === checkout));
  return chosen?.name ?? ':workspace';
}
