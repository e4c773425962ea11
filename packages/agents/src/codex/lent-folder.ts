// Codex reads a repo's rules, skills and servers only from a `.codex` at or above its folder, and the folder's own is a
// story's to change. So copies of the owner's are put above the repo for the length of the turn.
import { lstatSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { quietly, realPlace, unlockFolders } from '@tldrx/utils';
import { stringify } from 'smol-toml';
import { SCRATCH_PREFIX } from '../bundle.js';
import { refusal } from '../environment.js';
import type { Places } from '../owner/places.js';
import { readSettingsText, settingsFilesIn, type Table } from '../owner/settings-file.js';
import type { Layer } from './layers.js';
import { copySkills, type Skill } from './skills.js';

export interface Loan {
  /** Texts of rules, weakest first. */
  rules: string[];
  skills: Skill[];
  /** In a file, since a server's settings may hold a key, and anyone can list a program's arguments. */
  servers: Table;
}

/** A folder that Codex is to trust, and the file by which it finds that folder. */
export interface LentFolder {
  folder: string;
  marker: string;
}

const lentAbove = (cwd: string): string => join(dirname(realPlace(cwd)), '.codex');
/** A folder with several repos is no repo itself, and the one above it is shared with other turns. */
export const holdsRepos = ({ cwd, worktrees }: Places): boolean => worktrees.every(({ dir }) => dir !== cwd);
const namesIn = (folder: string): string[] => quietly(() => readdirSync(folder)) ?? [];

/** The only part of the loan that commands may see. Codex looks for skills from inside its sandbox. */
export const lentSkills = (cwd: string): string => join(lentAbove(cwd), 'skills');
export const lentConfig = (scratch: string): string => join(scratch, 'codex.toml');

export function rulesOf(layers: Layer[]): string[] {
  return layers.flatMap(({ path }) => settingsFilesIn(join(dirname(path), 'rules'), '.rules')).map(readSettingsText);
}

/** A command may have taken its owner's rights from a folder of the skills. */
function remove(folder: string): void {
  if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) unlockFolders(folder);
  rmSync(folder, { recursive: true, force: true });
}

export function lend({ rules, skills, servers }: Loan, places: Places, scratch: string): LentFolder | undefined {
  if (rules.length + skills.length + Object.keys(servers).length === 0) return undefined;
  const lent = holdsRepos(places) ? join(places.cwd, '.codex') : lentAbove(places.cwd);
  // An earlier turn left it.
  if (holdsRepos(places) || namesIn(lent).some((name) => name.startsWith(SCRATCH_PREFIX))) remove(lent);
  if (lstatSync(lent, { throwIfNoEntry: false })) {
    const message = `${lent} is in the way of the repo's rules, skills and servers`;
    throw refusal('agent-settings', message, 'give the turn a worktree of its own');
  }
  // A name that no story can know, or it could make its own worktree the top.
  const marker = basename(scratch);
  mkdirSync(lent);
  writeFileSync(join(lent, marker), '');
  mkdirSync(join(lent, 'rules'));
  for (const [index, text] of rules.entries()) {
    writeFileSync(join(lent, 'rules', `${`${index}`.padStart(4, '0')}.rules`), text);
  }
  copySkills(skills, join(lent, 'skills'));
  writeFileSync(lentConfig(scratch), stringify({ mcp_servers: servers }));
  symlinkSync(lentConfig(scratch), join(lent, 'config.toml'));
  return { folder: dirname(lent), marker: `.codex/${marker}` };
}

export function takeBack(cwd: string, scratch: string): void {
  const marker = basename(scratch);
  for (const lent of marker.startsWith(SCRATCH_PREFIX) ? [lentAbove(cwd), join(cwd, '.codex')] : [])
    if (namesIn(lent).includes(marker)) quietly(() => remove(lent));
}
