/** A few letters are in any file. */
const LEAST_CHARACTERS = 8;
/** Line numbers are often a little off. */
const SLACK_LINES = 2;

const squeezed = (text: string): string => text.replaceAll(/\s+/g, '');

/** Whether the words are in the text, at those lines if some are given. Spacing and line ends do not count. */
export function hasQuote(text: string, quote: string, at: { first: number | null; last: number | null }): boolean {
  const all = text.split('\n');
  const lines =
    at.first === null ? all : all.slice(Math.max(0, at.first - 1 - SLACK_LINES), (at.last ?? at.first) + SLACK_LINES);
  const wanted = squeezed(quote);
  if (wanted.length >= LEAST_CHARACTERS) return squeezed(lines.join('')).includes(wanted);
  return /[\p{L}\p{N}]/u.test(wanted) && lines.some((line) => squeezed(line) === wanted);
}
