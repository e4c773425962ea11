import { clip, compareText } from '@tldrx/utils';

const MAX_CODE_LENGTH = 160;

/** A path or a line from the project, as Markdown code that stays on one line and within bounds. */
export function code(text: string): string {
  const line = text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').replaceAll('`', "'");
  return `\`${clip(line, MAX_CODE_LENGTH)}\``;
}

/** The first items, and how many were left out. */
export function atMost(items: string[], limit: number): string[] {
  return items.length > limit ? [...items.slice(0, limit), `and ${items.length - limit} more`] : items;
}

export const bullets = (items: string[]): string => items.map((item) => `- ${item}`).join('\n');

/** Each value with how often it occurs, the commonest first. */
export function tally(values: Iterable<string>): [value: string, times: number][] {
  const times = new Map<string, number>();
  for (const value of values) times.set(value, (times.get(value) ?? 0) + 1);
  return [...times].sort(([a, timesA], [b, timesB]) => timesB - timesA || compareText(a, b));
}
