import { resolve } from 'node:path';
import { isBelow } from '@tldrx/utils';
import { asGlob, inWorktrees } from '../owner/globs.js';
import type { Places } from '../owner/places.js';
import { LIST, mergeTables, pick, type Table } from '../owner/settings-file.js';
import type { Sandbox, SettingsFile } from './settings-files.js';

const RESTRICTS = /^(enabled$|failIfUnavailable|strictAllowlist|deny|denied|ask|block)/;
/** The openings that Claude Code accepts from a repo's files. */
const OPENS =
  /^(enabled$|excludedCommands|enableWeakerNestedSandbox|\w+ProxyPort|allow(Read|Write|edDomains|\w*UnixSockets|LocalBinding|MachLookup))/;

/** Nobody is there to ask whether a command may leave the sandbox. */
const FOR_EVERY_TURN = { allowUnsandboxedCommands: false };

/** With each path absolute, and repeated for the worktrees. */
function withPlacedPaths({ settings: { sandbox = {} }, anchor }: SettingsFile, places: Places, home: string): Sandbox {
  const placed = (path: string, key?: string): string[] => {
    const glob = /^~(\/|$)/.test(path) ? resolve(asGlob(home), `.${path.slice(1)}`) : resolve(asGlob(anchor), path);
    const copies = inWorktrees(glob, places.worktrees).map((copy) => copy.replace(/\/\*\*$/, ''));
    const inCheckout = places.checkouts.some((checkout) => isBelow(asGlob(checkout), glob));
    return key === 'allowWrite' && inCheckout ? copies : [glob, ...copies];
  };
  const filesystem = Object.entries(sandbox.filesystem ?? {}).map(([key, value]): [string, unknown] => [
    key,
    LIST[1](value) ? (value as string[]).flatMap((path) => placed(path, key)) : value,
  ]);
  const files = sandbox.credentials?.files?.flatMap((entry) =>
    placed(String(entry.path)).map((path) => ({ ...entry, path })),
  );
  return { ...sandbox, filesystem: Object.fromEntries(filesystem), credentials: { ...sandbox.credentials, files } };
}

export function restrictionsOf(sandbox: Sandbox, withOpenings: boolean): Sandbox {
  const kept = (table?: Table): Table =>
    pick(table, (key, value) => (RESTRICTS.test(key) && value !== false) || (withOpenings && OPENS.test(key)));
  // A masked credential is handed to a host, which only the user's own file may ask for.
  const credentials = {
    files: sandbox.credentials?.files?.map(({ path }) => ({ path, mode: 'deny' })),
    envVars: sandbox.credentials?.envVars?.map(({ name }) => ({ name, mode: 'deny' })),
  };
  return { ...kept(sandbox), filesystem: kept(sandbox.filesystem), network: kept(sandbox.network), credentials };
}

/** Claude Code loads the managed files itself, so what they take out of the sandbox can only be denied. */
export function unconfinedCommands(files: SettingsFile[]): string[] {
  const lists = files
    .filter(({ scope }) => scope === 'managed')
    .map(({ settings }) => settings.sandbox?.excludedCommands);
  const commands = new Set(lists.filter(LIST[1]).flat() as string[]);
  return [...commands].map((command) => `Bash(${command.includes('*') ? command : `${command} *`})`);
}

const deniedPaths = ({ filesystem }: Sandbox): Sandbox => ({
  filesystem: pick(filesystem, (key) => key === 'denyRead' || key === 'denyWrite'),
});

/**
 * The owner's sandbox, moved to the turn's worktrees. A repo can only tighten a sandbox that the user or an
 * administrator set up. `hidesFiles` says that a rule denies reading a file of the repo.
 */
export function turnSandbox(files: SettingsFile[], places: Places, home: string, hidesFiles: boolean): Sandbox {
  const isSetUp = files.some(
    ({ scope, settings: { sandbox } }) => scope !== 'repo' && sandbox && sandbox.enabled !== false,
  );
  const parts = files.map((file) => {
    const sandbox = withPlacedPaths(file, places, home);
    if (file.scope === 'user') return file.checkout === places.checkouts[0] ? sandbox : {};
    if (!places.inUse.includes(file.checkout)) return deniedPaths(sandbox);
    return restrictionsOf(sandbox, file.scope === 'repo' && !isSetUp);
  });
  const merged = mergeTables(parts, 'join');
  const { denyRead = [] } = merged.filesystem as { denyRead?: string[] };
  const hidden = [...denyRead, ...(merged.credentials?.files ?? []).map(({ path }) => String(path))];
  const hasCopies = hidesFiles || hidden.some((path) => places.checkouts.some((top) => isBelow(asGlob(top), path)));
  const others = { filesystem: hasCopies ? { denyRead: places.otherWorktrees.map(asGlob) } : {} };
  return mergeTables<Sandbox>([merged, others, FOR_EVERY_TURN], 'join');
}

/** With the sandbox on, Claude Code stops at a value that it cannot read. With it off, it would drop the rules too. */
export function onItsOwn(sandbox: Sandbox): Sandbox {
  return sandbox.enabled ? sandbox : { ...deniedPaths(sandbox), ...FOR_EVERY_TURN };
}
