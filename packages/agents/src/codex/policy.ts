import { dirname, join, resolve } from 'node:path';
import { isObject } from '../json.js';
import { asGlob, isGlob } from '../owner/globs.js';
import { followLinks } from '../owner/places.js';
import { brokenSettings, mergeTables } from '../owner/settings-file.js';
import { type Layer, mergeLayers, type Network, type Profile } from './layers.js';

export const ACCESS = ['deny', 'read', 'write'] as const;
export type Access = (typeof ACCESS)[number];
/** The nearest entry above a file decides. */
export type Paths = Map<string, Access>;

/** What plain Codex lets a command do when it is started in `checkout`. */
export interface Policy {
  checkout: string;
  /** The file that chose it. */
  source?: string;
  /** The profile's name, unless it is built in. */
  name?: string;
  /** By absolute path, or by a name of Codex's such as `:minimal`. */
  paths: Paths;
  deniedGlobs: string[];
  globDepth?: number;
  /** `enabled` is unset unless a file sets it. */
  network: Network;
  /** Whether a file chose anything less than full access. */
  restricts: boolean;
}

/** What `~` and `:tmpdir` stand for. */
export interface Folders {
  home: string;
  tmp: string;
}

const BUILT_IN: Record<string, Profile> = {
  ':read-only': { filesystem: { ':root': 'read' } },
  ':workspace': { filesystem: { ':root': 'read', ':workspace_roots': { '.': 'write' } } },
  ':danger-full-access': { filesystem: { ':root': 'write' } },
};

export function accessAt({ paths }: Pick<Policy, 'paths'>, path: string): Access {
  return paths.get(path) ?? (path === '/' ? 'deny' : accessAt({ paths }, path.startsWith('/') ? dirname(path) : '/'));
}

function profileNamed(name: string, profiles: Record<string, Profile>, source: string, seen: string[] = []): Profile {
  const profile = BUILT_IN[name] ?? profiles[name];
  if (!isObject(profile) || seen.includes(name)) {
    throw brokenSettings(source, `: the permission profile ${JSON.stringify(name)} is not defined, or extends itself`);
  }
  const { extends: parent }: Profile = profile;
  return parent ? mergeTables([profileNamed(parent, profiles, source, [...seen, name]), profile], 'replace') : profile;
}

/** The last file that sets `default_permissions` or `sandbox_mode` decides which of the two holds. */
function chosenProfile(layers: Layer[]): Pick<Policy, 'source' | 'name' | 'restricts'> & { profile: Profile } {
  const { permissions = {}, sandbox_workspace_write } = mergeLayers(layers);
  const { path: source, config } = layers.findLast((l) => l.config.default_permissions ?? l.config.sandbox_mode) ?? {};
  const name = config?.default_permissions;
  if (source && name && !name.startsWith(':'))
    return { profile: profileNamed(name, permissions, source), source, name, restricts: true };
  const builtIn = name ?? (config?.sandbox_mode === 'read-only' ? ':read-only' : ':danger-full-access');
  const isFull = name === ':danger-full-access' || (!name && config?.sandbox_mode === 'danger-full-access');
  const network = { enabled: isFull || sandbox_workspace_write?.network_access };
  const restricts = source ? !isFull : network.enabled === false;
  return { profile: { ...profileNamed(builtIn, {}, source ?? ''), network }, source, restricts };
}

export function policyIn(checkout: string, layers: Layer[], { home, tmp }: Folders): Policy {
  const { profile, source, ...chosen } = chosenProfile(layers);
  const { glob_scan_max_depth: depth, ...entries } = profile.filesystem ?? {};
  const fromHome = (path: string): string => path.replace(/^~(?=\/|$)/, () => home);
  const more = Object.entries(profile.workspace_roots ?? {}).flatMap(([path, isOn]) => (isOn ? [path] : []));
  const roots = [checkout, ...more.map((path) => resolve(checkout, fromHome(path)))];
  const named: Record<string, string[]> = {
    ':root': ['/'],
    ':workspace_roots': roots,
    ':project_roots': roots,
    ':tmpdir': [tmp],
    ':slash_tmp': ['/tmp'],
  };
  const policy: Policy = {
    ...chosen,
    checkout,
    source,
    paths: new Map(),
    deniedGlobs: [],
    network: profile.network ?? {},
  };
  if (typeof depth === 'number') policy.globDepth = depth;

  function add(base: string, pattern: string, value: unknown): void {
    const access = ACCESS.find((word) => word === (value === 'none' ? 'deny' : value));
    if (!access) throw brokenSettings(source ?? '', ': each path of a permission profile is read, write or deny');
    if (access === 'deny' && isGlob(pattern)) {
      policy.deniedGlobs.push(join(asGlob(base), pattern));
      return;
    }
    const given = resolve(base, `./${pattern.replace(/\/\*\*$/, '')}`);
    // A link counts by both names, since its copy in a worktree may be a plain file.
    for (const path of base.startsWith(':') ? [base] : [given, followLinks(given)]) {
      // Of two entries for one path, Codex takes a denial first and then the wider.
      const earlier = policy.paths.get(path);
      if (!earlier || (earlier !== 'deny' && access !== 'read')) policy.paths.set(path, access);
    }
  }

  for (const [key, value] of Object.entries(entries)) {
    if (!/^[:/~]/.test(key))
      throw brokenSettings(source ?? '', ': a path of a permission profile starts with /, ~ or :');
    const [bases, start] = key.startsWith(':')
      ? [named[key] ?? [key], '.']
      : [[key.startsWith('~') ? home : '/'], key.replace(/^~?\/?/, '')];
    for (const [path, access] of isObject(value) ? Object.entries(value) : [['.', value] as const]) {
      for (const base of bases) add(base, join(start, path), access);
    }
  }
  return policy;
}
