import { printable } from '@tldrx/utils';

export const NOT_RECORDED = 'not recorded';

const PLAIN_LINE = /^[!-~](?:[ -~]*[!-~])?$/;

/** Printable and on one line, so that it cannot pass for a line of the report. */
export function oneLine(text: string): string {
  return PLAIN_LINE.test(text) ? text : printable(text).replaceAll(/\s+/g, ' ').trim();
}

/** The parts that are there, joined. */
export function joined(separator: string, ...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(separator);
}

/** `45s`, `12m5s`, `1h30m`, `2d3h`. */
export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const parts = [
    `${Math.floor(seconds / 86_400)}d`,
    `${Math.floor(seconds / 3600) % 24}h`,
    `${Math.floor(seconds / 60) % 60}m`,
    `${seconds % 60}s`,
  ];
  const isSome = (part: string): boolean => !part.startsWith('0');
  const first = parts.findIndex(isSome);
  return first < 0
    ? '0s'
    : parts
        .slice(first, first + 2)
        .filter(isSome)
        .join('');
}

/** `2026-09-01 09:40`, in UTC. */
export function minuteOf(time: number): string {
  return Number.isNaN(time) ? NOT_RECORDED : new Date(time).toISOString().slice(0, 16).replace('T', ' ');
}

/** Rows as columns; those whose index is in `right` are aligned as numbers. */
export function alignColumns(rows: string[][], right: readonly number[] = []): string[][] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, cell.length)));
  return rows.map((row) =>
    row.map((cell, index) =>
      right.includes(index) ? cell.padStart(widths[index] ?? 0) : cell.padEnd(widths[index] ?? 0),
    ),
  );
}
