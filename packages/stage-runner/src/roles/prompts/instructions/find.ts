import { dirname, join, posix, relative, sep } from 'node:path';
import { isBelow } from '@tldrx/utils';
import { waysTo } from './files.js';
import { type Loaded, loadWithImports, type Origin, type Source } from './load.js';
import { type AtHand, fromBelow, type Scope, toGlob } from './scope.js';

/** `other` is a host or a declared agent, which may be either. */
export type Program = 'claude' | 'codex' | 'other';

/** An instruction file and its imports. */
export interface Found {
  scope: Scope;
  files: Loaded[];
}

const CLAUDE_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md', '.claude/AGENTS.md'];
const OVERRIDE = 'AGENTS.override.md';

/** The Markdown files at any depth of a folder of rules. */
async function rulesIn(source: Source, folder: string, seen = new Set<string>()): Promise<string[]> {
  const { files, repo, owner } = source;
  const place = await files.locate(folder);
  if (!place || seen.has(place.path)) return [];
  if (place.byTrackedLink && !isBelow(repo, place.path) && !owner.allowsOutside) return [];
  seen.add(place.path);
  const found: string[] = [];
  for (const name of files.namesIn(place)) {
    if (name.endsWith('.md')) found.push(join(folder, name));
    else if (name !== 'node_modules' && name !== '.git')
      found.push(...(await rulesIn(source, join(folder, name), seen)));
  }
  return found;
}

/** The repo's folders that may hold instructions, outermost first. */
function foldersOf({ files, owner }: Source, { touches, changed }: AtHand): string[] {
  const names = new Set([...CLAUDE_FILES, '.claude', 'AGENTS.md', OVERRIDE, ...owner.fallbackNames]);
  const holders = files.listed
    .filter((path) => names.has(path.slice(path.lastIndexOf('/') + 1)))
    .map((path) => posix.dirname(path));
  // These may lie in an untracked folder or a submodule, whose files are not listed.
  const near = [...touches.map((entry) => posix.normalize(entry)), ...changed.map((path) => posix.dirname(path))];
  const listed = new Set(
    near.length > 0 ? files.listed.map((path) => path.slice(0, Math.max(0, path.lastIndexOf('/')))) : [],
  );
  const folders = [...holders, ...near.flatMap(waysTo).filter((folder) => !listed.has(folder))];
  const isOwn = (folder: string): boolean => !/(?:^|\/)(?:\.{0,2}|\.claude|node_modules)(?:\/|$)/.test(folder);
  return ['', ...[...new Set(folders)].filter(isOwn).sort()];
}

const foldersAbove = (path: string): string[] =>
  path === dirname(path) ? [] : [...foldersAbove(dirname(path)), dirname(path)];

/** Every instruction file for a repo, the most general first. */
export async function findInstructions(source: Source, program: Program, atHand: AtHand): Promise<Found[]> {
  const { repo, owner } = source;
  const found: Found[] = [];

  async function add(path: string, origin: Origin, folder = ''): Promise<boolean> {
    const files = await loadWithImports(source, path, origin);
    if (files.length > 0) found.push({ scope: { folder, globs: [] }, files });
    return files.some(({ text }) => text !== '');
  }

  async function addRules(rules: string, origin: Origin, folder = '', way: string[] = []): Promise<void> {
    for (const path of await rulesIn(source, rules)) {
      const files = await loadWithImports(source, path, origin);
      const paths = files[0]?.paths;
      const globs = paths?.flatMap((pattern) => fromBelow(toGlob(pattern), way) ?? []) ?? [];
      if (paths?.length === 0 || globs.length > 0) found.push({ scope: { folder, globs }, files });
    }
  }

  async function addFolder(dir: string, origin: Origin, folder = '', way: string[] = []): Promise<void> {
    const isUsers = [owner.claudeFolder, ...(program === 'codex' ? [join(owner.home, '.claude')] : [])].includes(
      join(dir, '.claude'),
    );
    for (const name of CLAUDE_FILES)
      if (!isUsers || !name.startsWith('.claude/')) await add(join(dir, name), origin, folder);
    const isOverridden = program !== 'claude' && origin === 'repo' && (await add(join(dir, OVERRIDE), origin, folder));
    const names = ['AGENTS.md', ...(program !== 'claude' && origin === 'repo' ? owner.fallbackNames : [])];
    // Codex takes one file from each folder.
    for (const name of isOverridden && program === 'codex' ? [] : names)
      if (await add(join(dir, name), origin, folder)) break;
    if (!isUsers) await addRules(join(dir, '.claude/rules'), origin, folder, way);
  }

  // Codex has a file of its own for the user, and loads that one in a turn too.
  if (program !== 'codex') {
    await add(join(owner.claudeFolder, 'CLAUDE.md'), 'user');
    await addRules(join(owner.claudeFolder, 'rules'), 'user');
  }
  for (const dir of foldersAbove(repo)) await addFolder(dir, 'above', '', relative(dir, repo).split(sep));
  for (const folder of foldersOf(source, atHand)) await addFolder(join(repo, folder), 'repo', folder);
  return found;
}
