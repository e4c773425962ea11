import { clip, groupBy } from '@tldrx/utils';
import { STRENGTH } from './assertions.js';
import type { FileChange } from './file-change.js';
import { checksClearlyLess } from './hollow-tests.js';
import { findLosses, type Loss } from './lost-checks.js';
import type { Marker } from './markers.js';
import { pairScopes } from './pair-tests.js';
import { Pairing } from './pairing.js';
import { collectedBy, isUncollected } from './paths.js';
import { isTest, readScopes, type Scope } from './test-file.js';

const where = ({ kind, name }: Scope): string => (name && kind !== 'group' ? ` in "${clip(name, 80)}"` : '');
/** A test under one of these still counts as run, or even as passed. */
const HIDES_FAILURE = /early return|fail|should_panic|expected|Assert\.Pass|retr|flaky/i;

/** Whether a run shows which tests of a file stopped running, by the file's old path. */
type IsReported = (path: string) => boolean;

const markerKey = ({ text, conditional }: Marker): string => `${text} ${conditional}`;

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

function addedMarkers(before: Scope[], after: Scope[], scopes: Pairing<Scope>, isReported: IsReported): string[] {
  const [was, is] = [inheritMarkers(before), inheritMarkers(after)];
  const isNew = new Map<Marker, boolean>();
  for (const [old, next] of scopes.pairs) {
    if (old.kind === 'group' || (old.kind === 'helper' && next.markers.length === 0)) continue;
    for (const [key, marker] of [...(is.get(next) ?? [])].slice(-20)) {
      const isShown = isReported(old.path) && !HIDES_FAILURE.test(marker.text);
      isNew.set(marker, isNew.get(marker) === true || (!isShown && !was.get(old)?.has(key)));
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

function describeLoss(old: Scope, next: Scope | undefined, loss: Loss): string[] {
  if (!next && old.kind === 'helper') return [];
  if (!next && old.kind === 'test') {
    const survives = old.assertions.length > 0 && loss.removed.length === 0;
    return survives ? [] : [`${old.path}:${old.line}: removed the test "${clip(old.name, 80)}"`];
  }
  const now = next ?? old;
  return [
    ...loss.removed.map(({ line }) => `${old.path}:${line}: removed an assertion${where(old)}`),
    ...loss.loosened.map(({ line, strength, flaw = 'is now always true' }) => {
      const what = strength === STRENGTH.nothing ? flaw : 'was replaced by a looser one';
      return `${now.path}:${line}: an assertion${where(now)} ${what}`;
    }),
    ...(loss.rows > 0 ? [`${now.path}:${now.line}: removed ${loss.rows} of the table's cases${where(now)}`] : []),
  ];
}

/** The part of a loss that a run cannot show: the test still runs and passes, but hardly can fail. */
function describeHollow(old: Scope, next: Scope, loss: Loss): string[] {
  if (checksClearlyLess(old, next, loss)) return describeLoss(old, next, { ...loss, rows: 0 });
  const loosened = loss.loosened.filter(({ strength }) => strength === STRENGTH.nothing);
  return describeLoss(old, next, { removed: [], loosened, rows: 0 });
}

/** How the tests themselves got weaker. Tests are followed across files, so that a move is no loss. */
export function weakenedTests(changes: FileChange[], isReported: IsReported, hasReport: boolean): string[] {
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
    const own = byFile.get(change.path) ?? [];
    // A file of helpers has no results of its own.
    if (isReported(from) || (hasReport && !isTest(from, change.before) && own.every(({ kind }) => kind !== 'test'))) {
      return own.flatMap((old) => {
        const [next, loss] = [scopes.pairs.get(old), losses.get(old)];
        return next && loss ? describeHollow(old, next, loss) : [];
      });
    }
    if (to !== undefined && isUncollected(from, to)) return [uncollected(from, to)];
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
  return [...lines, ...addedMarkers(before, after, scopes, isReported)];
}
