import { refusal } from '../environment.js';
import { asGlob, EVERYTHING, globsWithin, inWorktrees, matcherWithin } from '../owner/globs.js';
import type { Places } from '../owner/places.js';
import { RULE, type SettingsFile } from './settings-files.js';

const FILE_TOOLS = ['Read', 'Edit', 'Write', 'MultiEdit', 'NotebookEdit', 'Grep', 'Glob'];

export interface DenyRules {
  rules: string[];
  /** The tools that are denied some file of a worktree. */
  guarded: Set<string>;
}

const isRelative = (pattern: string): boolean => !/^~?\//.test(pattern);
const isException = (rule: string): boolean => /^\s*\w+\(!/.test(rule);

/** Each file's deny list and ask list. A `!` pattern acts only within its own. */
function ruleLists(files: SettingsFile[]): { file: SettingsFile; list: string[] }[] {
  return files.flatMap((file) => {
    const { deny = [], ask = [] } = file.settings.permissions ?? {};
    return [deny, ask].map((list) => ({ file, list }));
  });
}

/** Claude Code's anchors, spelled out. A relative pattern of one name matches at any depth, as in .gitignore. */
function absoluteGlob(pattern: string, { checkout, anchor }: SettingsFile, home: string): string {
  if (pattern.startsWith('//')) return pattern.slice(1);
  if (pattern.startsWith('~/')) return asGlob(home) + pattern.slice(1);
  if (pattern.startsWith('/')) return asGlob(anchor) + pattern;
  const path = pattern.replace(/^\.\//, '');
  const anyDepth = !path.startsWith('**') && !path.replace(/\/(\*\*)?$/, '').includes('/');
  return `${asGlob(checkout)}/${anyDepth ? '**/' : ''}${path}`;
}

/** A rule for a folder such as `~/.local` would hide the whole worktree, though it hides nothing of the checkout. */
function requireWorktreesOpen(glob: string, rule: string, file: SettingsFile, { worktrees }: Places): void {
  const covers = (folder: string): boolean => globsWithin(glob, folder).includes(EVERYTHING);
  if (!worktrees.some(({ dir, owner }) => covers(dir) && !covers(owner))) return;
  const message = `${rule} in ${file.path} covers the folder of tldrx's worktrees, so Claude Code cannot work there`;
  throw refusal('agent-settings', message, 'set TLDRX_HOME to a folder that the rule does not cover');
}

/**
 * The owner's deny and ask rules, for their own files and for the copies in the turn's worktrees. An ask rule becomes
 * a deny rule: nobody is there to ask, and a search would otherwise show the file.
 */
export function denyRules(files: SettingsFile[], places: Places, home: string): DenyRules {
  const { cwd, worktrees, inUse } = places;
  const lists = ruleLists(files);
  // A `!` pattern lifts the relative rules before it. Only one list stays relative, so that it cannot lift another's.
  const here = worktrees.find(({ dir }) => dir === cwd)?.owner;
  const relativeList = lists.find(({ file, list }) => file.checkout === here && list.some(isException))?.list;
  const rules: string[] = [];
  const guarded = new Set<string>();

  for (const { file, list } of lists) {
    for (const rule of list.map((text) => text.trim())) {
      const [, tool = '', pattern = '*'] = RULE.exec(rule) ?? [];
      if (!FILE_TOOLS.includes(tool) || pattern === '*') {
        if (!inUse.includes(file.checkout)) continue;
        rules.push(rule, ...worktrees.map(({ dir, owner }) => rule.replaceAll(`${owner}/`, () => `${dir}/`)));
        if (FILE_TOOLS.includes(tool)) guarded.add(tool);
      } else if (isException(rule)) {
        if (list === relativeList && file.checkout === here) rules.push(rule);
      } else {
        const glob = absoluteGlob(pattern, file, home);
        if (tool === 'Read' || tool === 'Edit') requireWorktreesOpen(glob, rule, file, places);
        const copies = inWorktrees(glob, worktrees);
        if (copies.length > 0) guarded.add(tool);
        const staysRelative = list === relativeList && file.checkout === here && isRelative(pattern);
        const globs = staysRelative ? (here === cwd ? [] : [glob]) : [glob, ...copies];
        rules.push(...(staysRelative ? [rule] : []), ...globs.map((path) => `${tool}(/${path})`));
      }
    }
  }
  return { rules: [...new Set(rules)], guarded };
}

/** A developer that could change nothing would be paid for nothing. */
export function requireEditable(rules: string[], { cwd }: Places): void {
  const lacks = (tool: string): boolean => rules.includes(tool) || rules.includes(`${tool}(*)`);
  const coversAll = (rule: string): boolean => {
    const [, glob] = /^Edit\(\/(\/.*)\)$/s.exec(rule) ?? [];
    return glob !== undefined && globsWithin(glob, cwd).some((rest) => rest === EVERYTHING || rest === '**/*');
  };
  if (!(lacks('Edit') && lacks('Write')) && !rules.some(coversAll)) return;
  throw refusal(
    'agent-settings',
    'your Claude Code settings deny every edit or ask about it, and nobody is there to ask, so it cannot build a story',
    'take Edit and Write out of permissions.ask and permissions.deny, or choose another agent with --model',
  );
}

/** Tells whether the owner's deny and ask rules hide a file of `checkout`. */
export function hiddenByRules(files: SettingsFile[], checkout: string, home: string): (path: string) => boolean {
  const lists = ruleLists(files).map(({ file, list }) =>
    list.flatMap((rule) => {
      const [, tool, given = '**'] = RULE.exec(rule.trim()) ?? [];
      if (tool !== 'Read') return [];
      const pattern = given.replace(/^!/, '');
      const covers = matcherWithin(absoluteGlob(pattern, file, home), checkout);
      return [{ covers, hides: pattern === given, isFinal: !isRelative(pattern) }];
    }),
  );
  return (path) =>
    lists.some((list) => {
      const matching = list.filter(({ covers }) => covers(path));
      return matching.some(({ hides, isFinal }) => hides && isFinal) || matching.at(-1)?.hides;
    });
}
