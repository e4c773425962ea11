import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { TestReport } from '@tldrx/test-analysis';
import type { Capture, Runner } from '../types.js';
import { copyPlugin, type Event, eventsOf, runsOf, statusOf } from './events.js';
import { classesOf, isOwnModule, jvmModule } from './jvm-module.js';
import { unlessUnreadable } from './report-files.js';
import { remembered } from './texts.js';

function readRun(events: Iterable<Event>, root: string, report: TestReport): void {
  const taskOf = remembered((key) => {
    const [folder = '', task = ''] = key.split('\n');
    const sources = ['java', 'kotlin', 'groovy'].map((language) => join(folder, 'src', task, language));
    return isOwnModule(root, folder) ? jvmModule(report, root, folder, sources) : undefined;
  });
  const unfinished = new Map<string, Event>();
  for (const line of events) {
    const { event, className, name = '', message } = line;
    const key = `${line.module}\n${line.task}`;
    if (event === 'compiling' || event === 'testing') unfinished.set(key, line);
    else if (event === 'compiled' || event === 'tested') unfinished.delete(key);
    else if (event === 'test') taskOf(key)?.addCase(className ?? '', { name, status: statusOf(line), message });
    else if (event === 'broken' || event === 'cut off') taskOf(key)?.addProblem(event, message, className);
  }
  for (const [key, { event, task }] of unfinished) {
    if (event === 'compiling') taskOf(key)?.addProblem('broken', `Its task ${task} failed.`);
    else taskOf(key)?.addProblem('cut off', `Its task ${task} did not reach its end.`);
  }
}

export const gradle: Runner = async ({ steps, env, only, ...options }) => {
  const root = realpathSync.native(options.root);
  const classes = classesOf(only);
  const plugin = copyPlugin('gradle', options.folder, { only: classes });
  const read: Capture['read'] = () =>
    unlessUnreadable(() => {
      const runs = runsOf(plugin);
      const report: TestReport = { tests: [], problems: [] };
      for (const run of runs) readRun(eventsOf(run, 'Gradle'), root, report);
      const isReport = report.tests.length + report.problems.length > 0 || (classes && runs.length > 0);
      return isReport ? { kind: 'report', report } : { kind: 'none' };
    });
  const GRADLE_OPTS = [env.GRADLE_OPTS, `-cp "${plugin.code}" TldrxLauncher`].filter(Boolean).join(' ');
  return { env: { GRADLE_OPTS }, steps, read };
};
