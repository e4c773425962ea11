import { existsSync, readFileSync } from 'node:fs';
import { readFrom } from './read-from.js';

/** `undefined` when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Without a byte-order mark; empty when the file is missing. */
export function readText(path: string): string {
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '';
}

/** The objects of a JSON Lines file. A torn line, or a wrapper script's chatter, is skipped. */
export function* readJsonLines<T>(path: string | undefined): Generator<T> {
  if (path === undefined || !existsSync(path)) return;
  yield* objectsIn<T>(readFileSync(path));
}

/** The same for the whole lines past `offset` of a file that is still growing. `end` is where to go on from. */
export function readNewJsonLines<T>(path: string, offset: number): { lines: T[]; end: number } {
  const bytes = readFrom(path, offset);
  const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
  return { lines: [...objectsIn<T>(whole)], end: offset + whole.length };
}

// From bytes, because a long session can outgrow the longest string.
function* objectsIn<T>(bytes: Buffer): Generator<T> {
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf('\n', start) + 1 || bytes.length;
    const value = parseJson(bytes.toString('utf8', start, end));
    if (isObject(value)) yield value as T;
    start = end;
  }
}
