import { clip, printable } from '@tldrx/utils';
import { readFrom } from './read-from.js';

const MAX_WORDS = 2000;
const MAX_LINE = 300;

/** The end of an agent's text, safe for a terminal. */
export function lastPart(text: string): string {
  const clean = printable(text).trim();
  return clean.length > MAX_WORDS ? `…${clean.slice(1 - MAX_WORDS).replace(/^[\udc00-\udfff]/, '')}` : clean;
}

/** The start of an agent's text on one line, safe for a terminal. */
export function oneLine(text: string): string {
  return clip(printable(text).replace(/\s+/g, ' ').trim(), MAX_LINE);
}

/** The end of a log of any size. */
export function tailOf(path: string): string {
  return lastPart(readFrom(path, -MAX_WORDS * 8).toString());
}
