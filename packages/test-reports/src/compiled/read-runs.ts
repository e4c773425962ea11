import { closeSync, constants, fstatSync, lstatSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { SuiteProblem, TestReport, TestResult } from '@tldrx/test-analysis';
import { quietly } from '@tldrx/utils';
import type { ReportOutcome } from '../types.js';

const MAX_MIB = 32;
const TORN = 'The report of `go test` or `cargo test` is torn or malformed.';
const TOO_LARGE = `The reports of \`go test\` and \`cargo test\` are larger than ${MAX_MIB} MiB.`;

const isText = (value: unknown): value is string => typeof value === 'string';
const isInRepo = (file: unknown): file is string =>
  isText(file) && !isAbsolute(file) && !file.split('/').includes('..');

/** Adds the lines of one run, and says whether they were whole. The command could have written anything there. */
function addRun(bytes: Buffer, { tests, problems }: TestReport): boolean {
  for (let [start, end] = [0, bytes.indexOf(10)]; end >= 0; [start, end] = [end + 1, bytes.indexOf(10, end + 1)]) {
    const line = bytes.toString('utf8', start, end);
    if (line === 'end') return end === bytes.length - 1;
    const { suite, name, status, kind, file, message } = JSON.parse(line) as Partial<TestResult & SuiteProblem>;
    if (!isText(suite)) return false;
    const added: TestResult | SuiteProblem | undefined =
      isText(name) && (status === 'passed' || status === 'failed' || status === 'skipped')
        ? { suite, name, status }
        : kind === 'broken' || kind === 'cut off'
          ? { suite, kind }
          : undefined;
    if (!added) return false;
    if (isInRepo(file)) added.file = file;
    if (isText(message)) added.message = message;
    if ('kind' in added) problems.push(added);
    else tests.push(added);
  }
  return false;
}

function read(folder: string): ReportOutcome | undefined {
  if (![folder, dirname(folder)].every((one) => lstatSync(one).isDirectory())) return undefined;
  const names = readdirSync(folder).sort();
  const report: TestReport = { tests: [], problems: [] };
  let room = MAX_MIB * 2 ** 20;
  for (const name of names) {
    const file = openSync(join(folder, name), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      const stats = fstatSync(file);
      room -= stats.size;
      if (room < 0) return { kind: 'unreadable', why: TOO_LARGE };
      if (!stats.isFile() || !addRun(readFileSync(file), report)) return undefined;
    } finally {
      closeSync(file);
    }
  }
  return names.length === 0 ? { kind: 'none' } : { kind: 'report', report };
}

/** The shims write a file for each run: a line of JSON for each test and each problem, and then `end`. */
export function readRuns(folder: string): ReportOutcome {
  return quietly(() => read(folder)) ?? { kind: 'unreadable', why: TORN };
}
