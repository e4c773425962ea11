import { printable, printableJson } from '@tldrx/utils';

export function printResult(text: string): void {
  if (text) process.stdout.write(`${printable(text).trimEnd()}\n`);
}

export function printAside(text: string): void {
  process.stderr.write(`${printable(text).trimEnd()}\n`);
}

export function printJson(value: object): void {
  process.stdout.write(`${printableJson({ version: 1, ...value })}\n`);
}

/** Rows as aligned columns. */
export function table(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
