import { closeSync, constants, fstatSync, openSync, readdirSync, readSync, realpathSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { SuiteProblem, TestReport, TestResult } from '@tldrx/test-analysis';
import { startOf } from '@tldrx/utils';
import type { ReportOutcome } from '../types.js';

const MAX_MIB = 64;
const MAX_FILES = 100_000;
const MAX_MESSAGE = 1000;
const NEWLINE = 10;

/**
 * Each process writes a file of such lines. A line is a test (`name`, `status`) or a problem (`kind`). A problem with
 * a `pending` id replaces the last with that id, and counts unless a line `{withdraw: id}` follows.
 */
interface Line {
  suite?: unknown;
  /** The suite is the runner's folder, since no file is to blame. */
  isFolder?: unknown;
  name?: unknown;
  status?: unknown;
  kind?: unknown;
  message?: unknown;
  pending?: unknown;
  withdraw?: unknown;
}

class Unreadable extends Error {}

/** The command could write the folder, so a link is not followed and a FIFO not waited for. */
function readPlainFile(path: string, room: number): Buffer {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new Unreadable('is not a plain file');
    if (stats.size > room) throw new Unreadable(`is larger than ${MAX_MIB} MiB`);
    const bytes = Buffer.allocUnsafe(stats.size);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

function* linesOf(bytes: Buffer): Generator<Line> {
  if (bytes.length > 0 && bytes.at(-1) !== NEWLINE) throw new Unreadable('ends in the middle of a line');
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(NEWLINE, start);
    yield JSON.parse(bytes.toString('utf8', start, end)) as Line;
    start = end + 1;
  }
}

function entryOf({ suite, isFolder, name, status, kind, message }: Line): TestResult | SuiteProblem {
  if (typeof suite !== 'string') throw new Unreadable('is malformed');
  let entry: TestResult | SuiteProblem;
  if (kind === 'broken' || kind === 'cut off') entry = { suite, kind };
  else if (typeof name === 'string' && (status === 'passed' || status === 'failed' || status === 'skipped'))
    entry = { suite, name, status };
  else throw new Unreadable('is malformed');
  if (!isFolder && !isAbsolute(suite) && !/(?:^|\/)\.\.(?:\/|$)/.test(suite)) entry.file = suite;
  if (typeof message === 'string' && message) entry.message = startOf(message, MAX_MESSAGE);
  return entry;
}

function addProcess(bytes: Buffer, { tests, problems }: TestReport): void {
  const pending = new Map<unknown, SuiteProblem>();
  for (const line of linesOf(bytes)) {
    if (line.withdraw !== undefined) {
      pending.delete(line.withdraw);
      continue;
    }
    const entry = entryOf(line);
    if ('status' in entry) tests.push(entry);
    else if (line.pending === undefined) problems.push(entry);
    else pending.set(line.pending, entry);
  }
  // That the whole run was cut off goes without saying once one of its files was.
  const left = [...pending.values()];
  const hasFile = left.some(({ file }) => file);
  for (const problem of left) if (problem.file || !hasFile) problems.push(problem);
}

/** Reads what the preload wrote. `folder` is a real path. */
export function readResults(folder: string): ReportOutcome {
  try {
    if (realpathSync(folder) !== folder) throw new Unreadable('was replaced by a link');
    const names = readdirSync(folder).sort();
    if (names.length === 0) return { kind: 'none' };
    if (names.length > MAX_FILES) throw new Unreadable(`has more than ${MAX_FILES} files`);
    const report: TestReport = { tests: [], problems: [] };
    let room = MAX_MIB * 2 ** 20;
    for (const name of names) {
      const bytes = readPlainFile(join(folder, name), room);
      room -= bytes.length;
      addProcess(bytes, report);
    }
    return { kind: 'report', report };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const other = code ? `cannot be opened (${code})` : 'is malformed';
    const fault = error instanceof Unreadable ? error.message : other;
    return { kind: 'unreadable', why: `The report of the JavaScript tests ${fault}.` };
  }
}
