import { closeSync, constants, fstatSync, lstatSync, openSync, readSync, realpathSync } from 'node:fs';
import { basename, relative, resolve, sep } from 'node:path';
import type { TestReport, TestResult } from '@tldrx/test-analysis';
import { isBelow, quietly, realPlace } from '@tldrx/utils';
import type { ReportOutcome } from '../types.js';

const MAX_MIB = 256;
const MAX_TESTS = 1_000_000;
const CHUNK_BYTES = 2 ** 16;

/** Its message is the sentence for people. */
export class UnreadableReport extends Error {}

export async function unlessUnreadable(read: () => Promise<ReportOutcome> | ReportOutcome): Promise<ReportOutcome> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof UnreadableReport) return { kind: 'unreadable', why: error.message };
    const { code, syscall, path = '' } = error as NodeJS.ErrnoException;
    if (syscall) return { kind: 'unreadable', why: `The report ${basename(path)} could not be read (${code}).` };
    throw error;
  }
}

/** The path from `root` with forward slashes, if it lies there. `root` is a real path. */
export function fromRoot(root: string, path: string): string | undefined {
  const place = isBelow(root, path) ? resolve(path) : quietly(() => realPlace(path));
  return place && isBelow(root, place) ? relative(root, place).replaceAll(sep, '/') : undefined;
}

export function isFile(path: string): boolean {
  return quietly(() => lstatSync(path, { throwIfNoEntry: false })?.isFile()) ?? false;
}

/** Refuses, before any is read, all but plain files that no link leads to and that are small enough together. */
export function checkReports(paths: string[]): void {
  let bytes = 0;
  for (const path of paths) {
    const stats = lstatSync(path);
    if (!stats.isFile() || realpathSync.native(path) !== path)
      throw new UnreadableReport(`The report ${basename(path)} is a link, lies behind one or is no plain file.`);
    bytes += stats.size;
  }
  if (bytes > MAX_MIB * 2 ** 20) throw new UnreadableReport(`The test reports are larger than ${MAX_MIB} MiB.`);
}

function encodingOf(start: Buffer): string {
  if (start[0] === 0xff || (start[0] !== 0 && start[1] === 0)) return 'utf-16le';
  if (start[0] === 0xfe || start[0] === 0) return 'utf-16be';
  const declared = /^<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w-]+)/i.exec(start.toString('latin1', 0, 200))?.[1];
  return quietly(() => new TextDecoder(declared).encoding) ?? 'utf-8';
}

/** The text of a file that `checkReports` let through, piece by piece and without a BOM. */
export function* textOf(path: string): Generator<string> {
  const file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    let left = fstatSync(file).size;
    const buffer = Buffer.allocUnsafe(Math.min(left, CHUNK_BYTES));
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    while (left > 0) {
      const chunk = buffer.subarray(0, readSync(file, buffer));
      if (chunk.length === 0) return;
      left -= chunk.length;
      decoder ??= new TextDecoder(encodingOf(chunk));
      yield decoder.decode(chunk, { stream: left > 0 });
    }
  } finally {
    closeSync(file);
  }
}

export function addTest({ tests }: TestReport, test: TestResult): void {
  if (tests.push(test) > MAX_TESTS)
    throw new UnreadableReport(`The test reports have more than ${MAX_TESTS.toLocaleString('en')} tests.`);
}
