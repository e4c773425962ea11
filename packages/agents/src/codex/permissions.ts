import { join, relative } from 'node:path';
import { isBelow } from '@tldrx/utils';
import { refusal } from '../environment.js';
import { EVERYTHING, globsWithin, isGlob, matcherWithin } from '../owner/globs.js';
import type { Places } from '../owner/places.js';
import type { Table } from '../owner/settings-file.js';
import type { Rights } from '../types.js';
import type { Network, Profile } from './layers.js';
import { ACCESS, type Access, accessAt, type Policy } from './policy.js';
import { requirePlainPath, sandboxEntries } from './sandbox-entries.js';

/** The policies that a turn keeps to. */
export interface Policies {
  /** For each checkout, what plain Codex does there. */
  plain: Policy[];
  /** What the user and an administrator say, whatever a repo says. Only their denials and their network count. */
  outer: Policy[];
  /** Files that no command of a turn may read. */
  hidden: string[];
}

/** Git's and the agents' own files stay read-only, also where a profile opens them. */
const READ_ONLY = /^\.(git|codex|agents)(\/|$)/;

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

/** A host is open only if each policy that lists hosts allows it. */
function commonNetwork(networks: Network[]): Network {
  if (!networks.every(({ enabled }) => enabled)) return { enabled: false };
  const lists = networks.flatMap(({ domains }) => (domains ? [domains] : []));
  const domains = lists
    .flatMap((list) => Object.entries(list))
    .filter(([host, verdict]) => verdict === 'deny' || lists.every((list) => list[host] === 'allow'));
  const limited = networks.some(({ mode }) => mode === 'limited') && { mode: 'limited' };
  return { ...networks[0], ...limited, ...(lists.length > 0 && { domains: Object.fromEntries(domains) }) };
}

/** A developer that could change nothing would be paid for nothing. */
function requireWritable(inside: Table, { plain }: Policies, { worktrees }: Places): void {
  if (Object.values(inside).includes('write')) return;
  const owner = worktrees[0]?.owner ?? '';
  const source = plain.find((policy) => policy.checkout === owner && accessAt(policy, owner) !== 'write')?.source;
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

/** From the turn's folder: what the owner's policies allow of the same files, up to the role's rights. */
function insideEntries(policies: Policies, places: Places, role: Access): Table {
  const { paths, globs } = entriesOf(policies, places);
  const inside: Table = { '.': 'read' };
  for (const { dir, owner } of places.worktrees) {
    const top = relative(places.cwd, dir);
    for (const path of paths.filter((entry) => entry.startsWith('/') && isBelow(owner, entry))) {
      const name = relative(owner, path);
      inside[join(top, name)] = least(ownersAccess(path, policies, places), READ_ONLY.test(name) ? 'read' : role);
    }
    for (const glob of globs.flatMap((entry) => globsWithin(entry, owner))) {
      inside[join(top, glob)] = 'deny';
      if (!isGlob(glob)) inside[join(top, glob, EVERYTHING)] = 'deny';
    }
  }
  return inside;
}

/** Everywhere else a turn may read at most. */
function outsideEntries(policies: Policies, places: Places): Table {
  const { checkouts, otherWorktrees } = places;
  const { paths, globs } = entriesOf(policies, places);
  const readable = new Map(paths.map((path) => [path, least(ownersAccess(path, policies, places), 'read')]));
  const hidesFiles =
    [...readable].some(([path, access]) => access === 'deny' && checkouts.some((top) => isBelow(top, path))) ||
    globs.some((glob) => checkouts.some((top) => globsWithin(glob, top).length > 0));
  for (const path of [...policies.hidden, ...(hidesFiles ? otherWorktrees : [])]) readable.set(path, 'deny');
  return { ...sandboxEntries(readable, places.cwd), ...Object.fromEntries(globs.map((glob) => [glob, 'deny'])) };
}

/** The role's rights, less whatever the owner's policies deny of the same files. */
export function turnProfile(policies: Policies, places: Places, rights: Rights): Profile {
  const role: Access = rights.kind === 'read' ? 'read' : 'write';
  const inside = insideEntries(policies, places, role);
  if (role === 'write') requireWritable(inside, policies, places);
  if (Object.values(inside).includes('deny')) requirePlainPath(places.cwd);
  const all = [...policies.outer, ...policies.plain];
  const depths = all.flatMap(({ deniedGlobs, globDepth }) => (deniedGlobs.length > 0 ? [globDepth ?? Infinity] : []));
  const depth = Math.max(...depths);
  const own = all.filter(({ checkout }) => places.worktrees.some(({ owner }) => owner === checkout));
  return {
    filesystem: {
      ...outsideEntries(policies, places),
      [KEEPS_SANDBOX]: 'deny',
      ':workspace_roots': inside,
      ':tmpdir': role,
      glob_scan_max_depth: Number.isFinite(depth) ? depth : undefined,
    },
    network: role === 'write' ? commonNetwork(own.map(({ network }) => network)) : { enabled: false },
  };
}

/** Tells whether the owner's policies hide a file of the checkout that is `places.cwd`. */
export function hiddenByPolicies(policies: Policies, places: Places): (path: string) => boolean {
  const matchers = entriesOf(policies, places).globs.map((glob) => matcherWithin(glob, places.cwd));
  return (path) =>
    matchers.some((covers) => covers(path)) || ownersAccess(join(places.cwd, path), policies, places) === 'deny';
}

/** Codex passes over a profile that an administrator's list leaves out. The owner's own choice is then the nearest. */
export function listedProfile({ plain }: Policies, { worktrees }: Places, rights: Rights): string {
  const chosen = plain.find(({ checkout, name }) => name && worktrees.some(({ owner }) => owner === checkout));
  return chosen?.name ?? (rights.kind === 'read' ? ':read-only' : ':workspace');
}
