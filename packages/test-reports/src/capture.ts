import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { COMPILED_RUNNERS } from './compiled/runners.js';
import { JAVASCRIPT_RUNNERS } from './javascript/runners.js';
import { JUNIT_RUNNERS, namedReport } from './junit/runners.js';
import type { Capture, CaptureOptions, ReportOutcome } from './types.js';

/** One command may start several runners. If any of their reports cannot be read, the whole cannot. */
function together(outcomes: ReportOutcome[]): ReportOutcome {
  const reports = outcomes.flatMap((outcome) => (outcome.kind === 'report' ? outcome.report : []));
  const unreadable = outcomes.find(({ kind }) => kind === 'unreadable');
  if (unreadable || reports.length === 0) return unreadable ?? { kind: 'none' };
  const report = {
    tests: reports.flatMap(({ tests }) => tests),
    problems: reports.flatMap(({ problems }) => problems),
  };
  return { kind: 'report', report };
}

/** Readies a command to give a result for each test, whichever known runner it starts, also behind a script. */
export async function captureTests(options: CaptureOptions): Promise<Capture> {
  const runners = options.report ? [namedReport] : [...JAVASCRIPT_RUNNERS, ...COMPILED_RUNNERS, ...JUNIT_RUNNERS];
  const captures: Capture[] = [];
  const env = {};
  let { steps } = options;
  for (const [index, runner] of runners.entries()) {
    const folder = join(options.folder, String(index));
    mkdirSync(folder);
    const capture = await runner({ ...options, folder, steps, env: { ...options.env, ...env } });
    captures.push(capture);
    Object.assign(env, capture.env);
    steps = capture.steps;
  }
  return { env, steps, read: async () => together(await Promise.all(captures.map((capture) => capture.read()))) };
}
