// In each writable folder Codex keeps these read-only, unless a profile names them.
import { lstatSync, mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from '@tldrx/utils';
import { refusal } from '../environment.js';
import type { Places } from '../owner/places.js';
import { holdsRepos } from './lent-folder.js';

const AGENTS_OWN = ['.codex', '.agents', '.aws'];
const GUARDED = ['.git', ...AGENTS_OWN];

const statsOf = (path: string): ReturnType<typeof lstatSync> => lstatSync(path, { throwIfNoEntry: false });

/** Codex starts no command beside such a link, and would open its target if the profile named it. */
export function requireNoLinks(cwd: string): void {
  const link = GUARDED.map((name) => join(cwd, name)).find((path) => statsOf(path)?.isSymbolicLink());
  if (!link) return;
  const message = `Codex's sandbox cannot start in a folder where ${link} is a link`;
  throw refusal('agent-settings', message, 'make it a folder, or choose another agent with --model');
}

/**
 * Those of the turn's folder that a profile may name. A missing one could be made a link, to be followed for the next
 * command. One that exists is a mount in every command, so it cannot be replaced.
 */
export function openGuarded(places: Places): string[] {
  const { cwd } = places;
  requireNoLinks(cwd);
  // Here they are no repo's files, and Codex trusts the .codex that tldrx lends it.
  if (holdsRepos(places)) return [];
  for (const name of AGENTS_OWN) quietly(() => mkdirSync(join(cwd, name)));
  return GUARDED.map((name) => join(cwd, name)).filter(statsOf);
}

/** Removes those that stayed empty. This follows no link. */
export function clearGuarded(cwd: string): void {
  for (const name of GUARDED) quietly(() => rmdirSync(join(cwd, name)));
}
