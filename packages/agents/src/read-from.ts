import { closeSync, openSync, readSync, statSync } from 'node:fs';

/** A file from `offset` to its end; a negative offset counts from the end. Empty when the file is missing. */
export function readFrom(path: string, offset: number): Buffer {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const start = offset < 0 ? Math.max(0, size + offset) : offset;
  if (size <= start) return Buffer.of();
  const bytes = Buffer.alloc(size - start);
  const file = openSync(path, 'r');
  try {
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
  } finally {
    closeSync(file);
  }
}
