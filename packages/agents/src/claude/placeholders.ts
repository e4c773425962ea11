// Claude Code's sandbox guards some paths of the working folder, and stands a device at each one that is missing. That
// stops `git add -A`, a formatter and `cp -r`. So plain stand-ins are there for the turn, and git is told to ignore them.
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isBelow, quietly } from '@tldrx/utils';
import { isGlob } from '../owner/globs.js';
import { isPlainFolder } from './plain-folder.js';

const inClaude = (names: string): string[] => names.split(' ').map((name) => `.claude/${name}`);
/** Where Claude Code drafts the files that it writes. */
const DRAFTS = '.claude/.cc-writes';
const FOLDERS = [
  '.vscode',
  '.idea',
  '.claude',
  DRAFTS,
  ...inClaude('skills hooks commands agents workflows routines output-styles'),
];
const FILES = [
  ...'.bashrc .bash_profile .zshrc .zprofile .profile .gitconfig .gitmodules .ripgreprc .mcp.json'.split(' '),
  ...inClaude('settings.json settings.local.json launch.json scheduled_tasks.json loop.md'),
];
const GIT_FOLDERS = ['', 'info', 'objects/info', 'objects/info/commit-graphs', 'lfs', 'lfs/tmp'];
const EXCLUDED = /\n# For one turn of Claude Code\n(?:\/.*\n)*# End of those\n/g;
const WRITABLE = 0o222;

const statsOf = (path: string): Stats | undefined => quietly(() => lstatSync(path));
const textOf = (name: string): string => (name.endsWith('.json') ? '{}\n' : '');

/** The guarded paths that are missing, from `cwd`. `denied` are the paths that the owner lets no command write to. */
export function missingGuarded(cwd: string, denied: string[]): string[] {
  const firstMissing = (path: string): string => (statsOf(dirname(path)) ? path : firstMissing(dirname(path)));
  const owners = denied
    .map((path) => path.replace(/\/(?:\*\*)?$/, ''))
    .filter((path) => !isGlob(path) && isBelow(cwd, path))
    .map((path) => relative(cwd, firstMissing(path)));
  return [...new Set([...FOLDERS, ...FILES, ...owners])].filter((name) => !statsOf(join(cwd, name)));
}

function exclude(cwd: string, names: string[]): void {
  const file = join(cwd, '.git/info/exclude');
  if (names.length > 0 && isPlainFolder(join(cwd, '.git'))) quietly(() => mkdirSync(dirname(file)));
  if (!isPlainFolder(dirname(file)) || statsOf(file)?.isFile() === false) return;
  const before = quietly(() => readFileSync(file, 'utf8')) ?? '';
  const lines = names.map((name) => `/${name}\n`).join('');
  const text = before.replace(EXCLUDED, '') + (lines && `\n# For one turn of Claude Code\n${lines}# End of those\n`);
  if (text === before) return;
  rmSync(file, { force: true });
  writeFileSync(file, text, { flag: 'wx' });
}

export function addPlaceholders(cwd: string, names: string[]): void {
  exclude(cwd, names);
  for (const name of names) {
    const path = join(cwd, name);
    if (!isPlainFolder(dirname(path))) continue;
    if (FOLDERS.includes(name)) mkdirSync(path);
    else if (FILES.includes(name)) writeFileSync(path, textOf(name), { flag: 'wx' });
  }
}

/** Killed in a command, Claude Code leaves its own as empty, read-only files. One is `config.lock`, which blocks git. */
function removeLeftovers(folder: string, sinceMs: number): void {
  for (const name of isPlainFolder(folder) ? readdirSync(folder) : []) {
    const stats = statsOf(join(folder, name));
    if (stats?.isFile() && stats.size === 0 && (stats.mode & WRITABLE) === 0 && stats.mtimeMs >= sinceMs)
      rmSync(join(folder, name));
  }
}

/** Whatever the agent has filled stays. */
export function removePlaceholders(cwd: string, names: string[], sinceMs: number): void {
  for (const folder of ['', '.claude', ...GIT_FOLDERS.map((name) => join('.git', name))])
    quietly(() => removeLeftovers(join(cwd, folder), sinceMs));
  for (const name of names.toReversed()) {
    const path = join(cwd, name);
    const stats = isPlainFolder(dirname(path)) ? statsOf(path) : undefined;
    quietly(() => {
      if (stats && name === DRAFTS) rmSync(path, { recursive: true });
      else if (stats?.isDirectory()) rmdirSync(path);
      else if (stats?.isFile() && stats.size === textOf(name).length && readFileSync(path, 'utf8') === textOf(name))
        rmSync(path);
      else if (stats?.isFile() && stats.size === 0) rmSync(path);
    });
  }
  quietly(() => exclude(cwd, []));
}
