import { isDeepStrictEqual } from 'node:util';
import { UNKNOWN } from '../commands/shell.js';
import { type Fields, fieldsOf, listOf } from '../fields.js';

const MAX_COMBINATIONS = 64;
const UNUSUAL =
  /\b(?:nightly|beta|head|pypy|jruby|truffleruby|windows|macos|musl|i686|arm|aarch64|wasm|lowest|minimal-versions)/i;

function values(value: unknown, depth = 0): string {
  if (typeof value !== 'object' || value === null) return String(value);
  return depth > 2
    ? ''
    : Object.values(value)
        .map((item) => values(item, depth + 1))
        .join(' ');
}

/** The sets of values that a job runs with, less those of other systems and unreleased toolchains if any remain. */
export function combinations(matrix: unknown): unknown[] {
  if (typeof matrix === 'string') return [UNKNOWN];
  const { include, exclude, ...axes } = fieldsOf(matrix);
  const isUsual = (value: unknown): boolean => !UNUSUAL.test(values(value));
  let rows: Fields[] = Object.keys(axes).length > 0 ? [{}] : [];
  for (const [key, axis] of Object.entries(axes)) {
    const all = typeof axis === 'string' ? [UNKNOWN] : listOf(axis);
    const chosen = (all.some(isUsual) ? all.filter(isUsual) : all).slice(0, MAX_COMBINATIONS);
    rows = rows.flatMap((row) => chosen.map((value) => ({ ...row, [key]: value }))).slice(0, MAX_COMBINATIONS);
  }
  const agrees = (row: Fields, entries: [string, unknown][]): boolean =>
    entries.every(([key, value]) => isDeepStrictEqual(row[key], value));
  rows = rows.filter((row) => !listOf(exclude).some((entry) => agrees(row, Object.entries(fieldsOf(entry)))));
  const added: Fields[] = [];
  for (const entry of listOf(include).slice(0, MAX_COMBINATIONS)) {
    const fixed = Object.entries(fieldsOf(entry)).filter(([key]) => key in axes);
    const matching = rows.filter((row) => agrees(row, fixed));
    for (const row of matching) Object.assign(row, fieldsOf(entry));
    if (matching.length === 0) added.push(fieldsOf(entry));
  }
  const all = [...rows, ...added];
  if (typeof include === 'string' && rows.length === 0) return [UNKNOWN];
  return all.some(isUsual) ? all.filter(isUsual) : [all[0] ?? {}];
}
