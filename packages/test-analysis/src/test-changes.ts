import { clip, groupBy } from '@tldrx/utils';
import { STRENGTH } from './assertions.js';
import type { FileChange } from './file-change.js';
import { findLosses, type Loss } from './lost-checks.js';
import type { Marker } from './markers.js';
import { Pairing } from './pairing.js';
import { collectedBy, isTestPath } from './paths.js';
import { readScopes, type Scope } from './test-file.js';

const where = ({ kind, name }: Scope): string => (name && kind !== 'group' ? ` in "${clip(name, 80)}"` : '');
const markerKey = ({ text, conditional }: Marker): string => `${text} ${conditional}`;

/** Whether most of an old scope's names and constants are in a new one. */
function resembles(old: Scope, next: Scope): boolean {
  const sample = old.body.slice(0, 200);
  return sample.filter((word) => next.words.has(word)).length >= sample.length * 0.7;
}

function pairScopes(before: Scope[], after: Scope[]): Pairing<Scope> {
  const key = (...parts: ((scope: Scope) => string)[]): ((scope: Scope) => string[]) => {
    return (scope) => [[scope.kind, ...parts.map((part) => part(scope))].join('\0')];
  };
  const file = (scope: Scope): string => scope.file;
  const name = (scope: Scope): string => scope.name;
  const group = (scope: Scope): string => scope.parent?.name ?? '';
  const body = (scope: Scope): string => scope.body.join(' ');
  const checks = (scope: Scope): string[] => scope.assertions.map((a) => `${scope.kind} ${a.key}`);
  const subjects = (scope: Scope): string[] =>
    scope.assertions.flatMap((a) => a.subjects.map((subject) => `${scope.kind} ${scope.file} ${subject}`));
  // A new test of other inputs does not stand in for an old one, however alike they look.
  const sameInputs = (old: Scope, next: Scope): boolean =>
    resembles(old, next) && old.inputs.slice(0, 200).every((input) => next.words.has(input));
  return new Pairing(before, after)
    .by(key(file, group, name, body))
    .by(key(name, body))
    .by(key(file, group, name))
    .by(key(body), (old) => old.body.length > 0)
    .by(key(file, name))
    .by(key(name), resembles)
    .by(checks, sameInputs)
    .by(subjects, sameInputs);
}

/** The markers that apply to each scope, its own and those around it. */
function inheritMarkers(scopes: Scope[]): Map<Scope | undefined, Map<string, Marker>> {
  const applying = new Map<Scope | undefined, Map<string, Marker>>();
  for (const scope of scopes) {
    const outer = applying.get(scope.parent) ?? new Map<string, Marker>();
    const own = scope.markers.map((marker) => [markerKey(marker), marker] as const);
    applying.set(scope, own.length > 0 ? new Map([...[...outer].slice(-20), ...own]) : outer);
  }
  return applying;
}

function addedMarkers(before: Scope[], after: Scope[], scopes: Pairing<Scope>): string[] {
  const [was, is] = [inheritMarkers(before), inheritMarkers(after)];
  const isNew = new Map<Marker, boolean>();
  for (const [old, next] of scopes.pairs) {
    if (old.kind === 'group' || (old.kind === 'helper' && next.markers.length === 0)) continue;
    for (const [key, marker] of [...(is.get(next) ?? [])].slice(-20)) {
      isNew.set(marker, isNew.get(marker) === true || !was.get(old)?.has(key));
    }
  }
  const list = (all: Scope[]): { scope: Scope; marker: Marker }[] =>
    all.flatMap((scope) => scope.markers.map((marker) => ({ scope, marker })));
  const found = list(after);
  const { added } = new Pairing(list(before), found)
    .by(({ scope, marker }) => [`${scope.file} ${scope.name} ${markerKey(marker)}`])
    .by(({ scope, marker }) => [`${scope.file} ${markerKey(marker)}`]);
  return found
    .filter((entry) => isNew.get(entry.marker) ?? (!entry.marker.conditional && added.has(entry)))
    .map(({ scope, marker }) => `${scope.path}:${marker.line}: added ${marker.text}${where(scope)}`);
}

function isUncollected(from: string, to: string): boolean {
  if (to.endsWith('.rs') && !isTestPath(to)) return false;
  const [was, is] = [collectedBy(from), collectedBy(to)];
  if (!is) return was !== undefined;
  // Where the folder was not enough for a test before, it is not enough now.
  const folder = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
  return was === 'name' && is === 'folder' && folder(from) === folder(to) && !/\.(?:cs|rs)$/.test(to);
}

function describeLoss(old: Scope, next: Scope | undefined, loss: Loss): string[] {
  if (!next && old.kind === 'helper') return [];
  if (!next && old.kind === 'test') {
    const survives = old.assertions.length > 0 && loss.removed.length === 0;
    return survives ? [] : [`${old.path}:${old.line}: removed the test "${clip(old.name, 80)}"`];
  }
  const now = next ?? old;
  return [
    ...loss.removed.map(({ line }) => `${old.path}:${line}: removed an assertion${where(old)}`),
    ...loss.loosened.map(({ line, strength }) => {
      const what = strength === STRENGTH.nothing ? 'is now always true' : 'was replaced by a looser one';
      return `${now.path}:${line}: an assertion${where(now)} ${what}`;
    }),
    ...(loss.rows > 0 ? [`${now.path}:${now.line}: removed ${loss.rows} of the table's cases${where(now)}`] : []),
  ];
}

/** How the tests themselves got weaker. Tests are followed across files, so that a move is no loss. */
export function weakenedTests(changes: FileChange[]): string[] {
  const before = changes.flatMap(({ path, from, before }) => readScopes(from ?? path, before, path));
  const after = changes.flatMap(({ path, after }) => readScopes(path, after));
  const scopes = pairScopes(before, after);
  const losses = findLosses(scopes);
  const byFile = groupBy(before, ({ file }) => [file]);
  const addedAt = new Map(changes.filter((change) => change.before === null).map(({ path, after }) => [after, path]));
  const uncollected = (from: string, to: string): string => `${to}: the runner does not collect it, as it did ${from}`;

  const lines = changes.flatMap((change) => {
    if (change.before === null) return [];
    const from = change.from ?? change.path;
    const to = change.after === null ? addedAt.get(change.before) : change.path;
    if (to !== undefined && isUncollected(from, to)) return [uncollected(from, to)];
    const own = byFile.get(change.path) ?? [];
    const found = own.flatMap((old) => {
      const [next, loss] = [scopes.pairs.get(old), losses.get(old)];
      if (next && old.kind === 'test' && isUncollected(old.path, next.path)) return [uncollected(old.path, next.path)];
      return loss ? describeLoss(old, next, loss) : [];
    });
    if (to !== undefined || !collectedBy(from)) return found;
    const tests = own.filter(({ kind }) => kind === 'test');
    const isUnread = tests.length === 0 && collectedBy(from) === 'name' && own.every((s) => s.assertions.length === 0);
    const isLost = isUnread || (found.length > 0 && !tests.some((test) => scopes.pairs.has(test)));
    return isLost ? [`${from}: deleted this test file`] : found;
  });
  return [...lines, ...addedMarkers(before, after, scopes)];
}
