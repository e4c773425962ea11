import { realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { TestReport } from '@tldrx/test-analysis';
import type { Capture, Env, Runner } from '../types.js';
import { copyPlugin, type Event, eventsOf, runsOf, statusOf } from './events.js';
import { pythonShims } from './python-shims.js';
import { addTest, fromRoot, unlessUnreadable } from './report-files.js';
import { remembered, stableName, withMessage } from './texts.js';

/** tox hands its commands only the variables that it is told to. The three are its three kinds of settings file. */
const TOX_PASSES = ['testenv', 'env_run_base', 'tool.tox.env_run_base'].map((table) => `${table}.pass_env+=PYTHONPATH`);

/** `A::b[x::y]` is `A > b[x::y]`. */
const nameOf = (id: string): string => stableName(id.replace(/^[^[]*/, (groups) => groups.replaceAll('::', ' > ')));

function readRun(events: Iterable<Event>, root: string, report: TestReport): void {
  const placeOf = remembered((path) => {
    const file = fromRoot(root, path);
    return file ? { suite: file, file } : { suite: file ?? path };
  });
  /** For each file, how many of its tests have no result yet. */
  const left = new Map<string, number>();
  let collecting = root;
  let stopped: string | undefined;
  let hasEnded = false;
  for (const line of events) {
    const { event, file = root, name = '', message } = line;
    if (event === 'collect') collecting = file;
    else if (event === 'plan') {
      collecting = root;
      left.set(file, Number(line.tests));
    } else if (event === 'test') {
      addTest(report, { ...placeOf(file), name: nameOf(name), status: statusOf(line), ...withMessage(message) });
      left.set(file, (left.get(file) ?? 0) - 1);
    } else if (event === 'broken') report.problems.push({ ...placeOf(file), kind: 'broken', ...withMessage(message) });
    else if (event === 'stopped') stopped = message ?? '';
    hasEnded = event === 'end';
  }
  const cut = [...left].flatMap(([file, tests]) => (tests > 0 ? file : []));
  if (cut.length === 0 && (stopped !== undefined || !hasEnded)) cut.push(collecting);
  for (const file of cut) report.problems.push({ ...placeOf(file), kind: 'cut off', ...withMessage(stopped) });
}

export const pytest: Runner = async (options) => {
  const { env: given, steps } = options;
  const root = realpathSync.native(options.root);
  const plugin = copyPlugin('pytest', options.folder, { only: options.only?.map((file) => join(root, file)) ?? null });
  const env: Env = {
    PYTHONPATH: [plugin.code, given.PYTHONPATH].filter(Boolean).join(delimiter),
    TOX_OVERRIDE: [given.TOX_OVERRIDE, ...TOX_PASSES].filter(Boolean).join(';'),
    ...pythonShims(plugin.code, options),
  };
  const read: Capture['read'] = () =>
    unlessUnreadable(() => {
      const runs = runsOf(plugin);
      const report: TestReport = { tests: [], problems: [] };
      for (const run of runs) readRun(eventsOf(run, 'pytest'), root, report);
      return runs.length > 0 ? { kind: 'report', report } : { kind: 'none' };
    });
  return { env, steps, read };
};
