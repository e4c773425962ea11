import { groupBy } from '@tldrx/utils';
import type { FileChange } from './file-change.js';
import { groupsOf, plainTitle, testFinder } from './find-test.js';
import { checksClearlyLess } from './hollow-tests.js';
import { findLosses } from './lost-checks.js';
import { pairScopes } from './pair-tests.js';
import { isUncollected } from './paths.js';
import { readScopes, type Scope } from './test-file.js';
import { after, isLiteral, type Token, textAt, texts } from './tokens.js';

type Judge = (from: string, title: string) => boolean | undefined;

const isSkipped = (scope: Scope | undefined): boolean =>
  scope !== undefined &&
  (scope.markers.some(({ text, conditional }) => !conditional && !/only|^f(?:it|describe)/.test(text)) ||
    isSkipped(scope.parent));
const fullName = (scope: Scope): string => [scope.path, ...groupsOf(scope), scope.name].join('\0');
const constantsOf = (scopes: Scope[]): string[] =>
  scopes.flatMap(({ parent, tokens }) => (parent ? [] : tokens.map(({ text }) => text).filter(isLiteral)));

/** The constants of the row that gave a test its name, less that name where it is only a label. */
function rowConstants(tokens: Token[], row: string): string[] {
  const name = plainTitle(row.replace(/^\[|\]$|#\d+$/g, ''));
  const label = tokens.findIndex(({ text }) => text.startsWith('"') && plainTitle(text.slice(1)) === name);
  const open = textAt(tokens, label + 1) === ':' ? label + 2 : (tokens[label]?.parent ?? -1);
  const others = label < 0 || open < 0 ? [] : texts(tokens, open, after(tokens, open)).filter(isLiteral);
  if (others.length > 1 || open > label) return others.filter((text) => text !== textAt(tokens, label));
  const pieces = new Set([name, ...name.split(/[-,\s]+/)]);
  return tokens.map(({ text }) => text).filter((text) => isLiteral(text) && pieces.has(plainTitle(text)));
}

function judgeOf(changes: FileChange[]): Judge {
  const before = changes.flatMap(({ path, from, before }) => readScopes(from ?? path, before, path));
  const now = changes.flatMap(({ path, after }) => readScopes(path, after)).filter((scope) => !isSkipped(scope));
  const scopes = pairScopes(before, now);
  const losses = findLosses(scopes);
  const files = groupBy(before, ({ path }) => [path]);
  const finders = new Map([...files].map(([path, own]) => [path, testFinder(own)]));
  const inner = groupBy(before, ({ parent }) => (parent?.kind === 'test' ? [fullName(parent)] : []));
  const was = groupBy(constantsOf(before), (text) => [text]);
  const is = groupBy(constantsOf(now), (text) => [text]);
  const isRarer = (text: string): boolean => (is.get(text)?.length ?? 0) < (was.get(text)?.length ?? 0);

  const bodyOf = ({ file, body, parent }: Scope): string => [file, parent?.name, ...body].join('\0');
  const bodies = new Set(now.filter(({ kind }) => kind === 'test').map(bodyOf));

  const isChecked = (old: Scope): boolean => {
    const [next, loss] = [scopes.pairs.get(old), losses.get(old)];
    if (!loss) return false;
    if (next) return !isUncollected(old.path, next.path) && !checksClearlyLess(old, next, loss);
    // It was a duplicate.
    if (old.assertions.length > 0 && bodies.has(bodyOf(old))) return true;
    const subtests = inner.get(fullName(old)) ?? [];
    return old.assertions.length + subtests.length > 0 && loss.removed.length === 0 && subtests.every(isChecked);
  };
  const keepsRow = (old: Scope, row: string): boolean => {
    const constants = rowConstants(old.tokens, row);
    return constants.length > 0 ? !constants.some(isRarer) : old.rows.length > 0 && losses.get(old)?.rows === 0;
  };
  // A test that stands as it stood and does not run was switched off in some other way.
  const isInPlace = (old: Scope, row: string | undefined): boolean => {
    const next = scopes.pairs.get(old);
    if (!next || fullName(next) !== fullName(old)) return false;
    if (row === undefined) return next.rows.length <= old.rows.length;
    const table = (scope: Scope): string => [scope.inputs, scope.rows, scope.parent?.inputs].join();
    return table(next) === table(old);
  };
  return (from, title) => {
    const found = finders.get(from)?.(title);
    const row = found?.row;
    return found?.scopes.every((old) => !isInPlace(old, row) && isChecked(old) && (!row || keepsRow(old, row)));
  };
}

// A diff is asked about once for each test that stopped running.
const judges = new WeakMap<FileChange[], Judge>();

/**
 * For an old test of the file `from` that no longer runs under its name: whether tests in the changed files still check
 * what it checked, as after a rename, a split, a move or a merge into a table. Undefined when it cannot be found.
 */
export function survives(changes: FileChange[], from: string, title: string): boolean | undefined {
  const judge = judges.get(changes) ?? judgeOf(changes);
  judges.set(changes, judge);
  return judge(from, title);
}
