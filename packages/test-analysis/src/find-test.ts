import { groupBy } from '@tldrx/utils';
import type { Scope } from './test-file.js';

/** Where a runner's name for a test leads in the text. */
export interface Found {
  scopes: Scope[];
  /** The part of the name that a row of a table gave. */
  row?: string;
}

const PLACEHOLDER = /\$\{[^}]{0,200}\}|#\{[^}]{0,200}\}|%[sdifjop#$]|\$[\w.]+/;
/** Go writes the spaces of a name as underscores. */
export const plainTitle = (text: string): string =>
  text
    .replace(/[\s_]+/g, ' ')
    .replace(/[\\'"`]/g, '')
    .trim();

/** What a title has in place of a template's placeholders, if it fits the template. */
function fill(template: string, title: string): string | undefined {
  const [first = '', ...pieces] = template.split(PLACEHOLDER).map(plainTitle);
  const last = pieces.pop() ?? '';
  if (!title.startsWith(first) || !title.endsWith(last) || first + last + pieces.join('') === '') return undefined;
  let rest = title.slice(first.length, title.length - last.length);
  for (const piece of pieces) {
    if (!rest.includes(piece)) return undefined;
    rest = rest.replace(piece, ' ');
  }
  return rest.trim();
}

/** The names of a scope's groups, outer ones first. */
export function groupsOf({ parent }: Scope): string[] {
  const names: string[] = [];
  for (let outer = parent; outer?.parent && names.length < 20; outer = outer.parent) names.unshift(outer.name);
  return names;
}

/** Namesakes are told apart by their groups. */
function closest(scopes: Scope[], parts: string[]): Scope[] {
  const named = new Set(parts.flatMap((part) => [part, ...part.split(/[.$]/)]).map(plainTitle));
  const fit = (scope: Scope): number =>
    groupsOf(scope).reduce((sum, name) => sum + (named.has(plainTitle(name)) ? 2 : -1), 0);
  const best = scopes.reduce((most, scope) => Math.max(most, fit(scope)), Number.NEGATIVE_INFINITY);
  return scopes.filter((scope) => fit(scope) === best);
}

/** Looks up the tests of one file by the full names that runners give them. */
export function testFinder(scopes: Scope[]): (title: string) => Found | undefined {
  const tests = scopes.filter(({ kind }) => kind === 'test');
  const byName = groupBy(tests, ({ name }) => [plainTitle(name)]);
  const templates = tests.filter(({ name }) => PLACEHOLDER.test(name));
  const path = scopes[0]?.path ?? '';
  const hasFreeTitles = /\.(?:[cm]?[jt]sx?|rb|exs)$/.test(path);

  return (title) => {
    const bare = hasFreeTitles || path.endsWith('.go') ? title : title.replace(/[[(][^]*/, '');
    const joint = path.endsWith('.go') ? '/' : ' > ';
    const parts = (hasFreeTitles ? bare : bare.replace(/ > |::/g, joint)).split(joint).slice(0, 20);
    // A subtest that is made at run time belongs to the test around it, and a title may hold the joint itself.
    for (let end = parts.length; end > 0; end--) {
      const row = [...parts.slice(end), title.slice(bare.length).replace(/^\([^)]*\)/, '')].join(' ').trim();
      for (let start = 0; start < end; start++) {
        const named = byName.get(plainTitle(parts.slice(start, end).join(joint)));
        if (named) return { scopes: closest(named, parts.slice(0, start)), row: row || undefined };
      }
      const leaf = plainTitle(parts[end - 1] ?? '');
      const fitting = closest(
        templates.filter(({ name }) => fill(name, leaf) !== undefined),
        parts,
      );
      if (fitting[0]) return { scopes: fitting, row: fill(fitting[0].name, leaf) };
    }
    return undefined;
  };
}
