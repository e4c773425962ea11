import { stripVTControlCharacters } from 'node:util';

// Control characters other than tab and newline, and the marks that reorder text on screen.
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text from agents and people stays text: nothing in it can drive a terminal. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replaceAll(UNPRINTABLE, '');
}

const MAX_DEPTH = 32;

/** A copy of JSON data that any file, commit or command can hold. What is nested too deep to print becomes null. */
export function printableData<T>(data: T, depth = 0): T {
  if (typeof data === 'string')
    return printable(data.replaceAll(/\r\n?/g, '\n')).replaceAll(/\p{Surrogate}/gu, '\uFFFD') as T;
  if (typeof data !== 'object' || data === null) return data;
  if (depth >= MAX_DEPTH) return null as T;
  if (Array.isArray(data)) return data.map((item: unknown) => printableData(item, depth + 1)) as T;
  const entries = Object.entries(data).map(([key, value]: [string, unknown]) => [
    printableData(key),
    printableData(value, depth + 1),
  ]);
  return Object.fromEntries(entries) as T;
}

/** JSON that reads back whole, and cannot drive a terminal either. */
export function printableJson(value: object): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replaceAll(UNPRINTABLE, escaped);
}
