import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { TestReport } from '@tldrx/test-analysis';
import { groupBy, isBelow } from '@tldrx/utils';
import type { Capture, Env, Runner } from '../types.js';
import { copyPlugin, type Event, eventsOf, runsOf } from './events.js';
import { classesOf, isOwnModule, type JvmModule, jvmModule } from './jvm-module.js';
import { checkReports, unlessUnreadable } from './report-files.js';

const CRASH = /The forked VM terminated|(?:an error|a timeout|other error) in the fork/;
const CLASS_NAME = /^[\p{L}\d_$.]+$/u;
const listOf = (text = ''): string[] => text.split('\n').filter(Boolean);
const isTesting = ({ event, goal = '' }: Event): boolean => event === 'testing' || /:.*compile/i.test(goal);

/** The sandbox has its own MAVEN_OPTS, and Maven's scripts split every variable at each space. */
function variables(code: string, given: Env): Env {
  const option = `-Dmaven.ext.class.path=${code}`;
  const add = (name: string, text = option): Env => ({ [name]: [text, given[name]].filter(Boolean).join(' ') });
  if (/[\s*?[]/.test(code)) return add('_JAVA_OPTIONS', `"${option}"`);
  // Wrappers from before 2022 read only MAVEN_CONFIG, which in Maven's Docker image is a folder.
  return { ...add('MAVEN_DEBUG_OPTS'), ...(!given.MAVEN_CONFIG?.startsWith('/') && add('MAVEN_CONFIG')) };
}

/** One module's failure must not hide another's. */
function failingAtEnd(step: string[]): string[] {
  const isMaven = /^mvnw?$/.test(basename(step[0] ?? ''));
  return isMaven && !step.some((word) => /^(?:-f(?:n|f|ae)|--fail-.*)$/.test(word)) ? [...step, '--fail-at-end'] : step;
}

/** Whether a run is of a sample project, which another run started. */
function isNested([start]: Event[], other: Event[]): boolean {
  const [outer] = other;
  if (!start?.module || !outer?.module || start.module === outer.module) return false;
  const end = other.find(({ event }) => event === 'end')?.time ?? outer.time;
  const time = Number(start.time);
  return isBelow(outer.module, start.module) && Number(outer.time) < time && time < Number(end);
}

function addProblems(module: JvmModule, events: Event[]): void {
  const crash = events.find(({ message = '' }) => CRASH.test(message))?.message;
  const last = events.at(-1);
  const failure = events.find(({ event }) => event === 'failed');
  if (crash) {
    const crashed = /^Crashed tests:\s+(\S+)/m.exec(crash)?.[1];
    module.addProblem('cut off', crash.slice(crash.search(CRASH)).split('\n')[0], crashed);
  } else if (last?.event === 'testing') module.addProblem('cut off', 'Maven ended in the middle of its tests.');
  else if (last?.event === 'unreached') {
    if (listOf(last.sources).some(existsSync)) module.addProblem('cut off', 'Maven stopped before this module.');
  } else if (failure) {
    const isExplained = module.hasFailure() && (!failure.goal || failure.goal === 'maven-failsafe-plugin:verify');
    if (!isExplained) module.addProblem('broken', failure.message);
  }
}

export const maven: Runner = async ({ steps, env, ...options }) => {
  const root = realpathSync.native(options.root);
  const plugin = copyPlugin('maven', options.folder);
  const classes = classesOf(options.only);
  if (classes) writeFileSync(join(plugin.code, 'only.txt'), classes.join('\n'));
  const reportsOf = (events: Event[]): string[] =>
    events.flatMap(({ reports }) => listOf(reports)).map((path) => join(plugin.events, join('/', path)));

  const read: Capture['read'] = () =>
    unlessUnreadable(async () => {
      const all = runsOf(plugin).map((file) => [...eventsOf(file, 'Maven')]);
      const runs = all.filter(
        (run) =>
          run.some(isTesting) && isOwnModule(root, run[0]?.module ?? '') && !all.some((one) => isNested(run, one)),
      );
      if (runs.length === 0) return { kind: 'none' };
      checkReports(runs.flatMap(reportsOf));
      const { parseJunit } = await import('./parse-xml.js');
      const report: TestReport = { tests: [], problems: [] };
      for (const [folder, events] of runs.flatMap((run) => [...groupBy(run, ({ module = root }) => [module])])) {
        const sources = events.flatMap((event) => listOf(event.sources));
        const module = jvmModule(report, root, folder, sources);
        for (const path of reportsOf(events))
          parseJunit(path, ({ suites, attributes: { classname = '', name = '' } = {}, ...result }) => {
            // Surefire may put a display name in the place of the class.
            const suite = suites[0]?.name ?? '';
            if (CLASS_NAME.test(classname) && (classname.includes('.') || classname.startsWith(suite)))
              module.addCase(classname, { ...result, name });
            else module.addCase(suite, { ...result, name: [classname, name].filter(Boolean).join(' > ') });
          });
        addProblems(
          module,
          events.filter(({ event }) => event !== 'start' && event !== 'end'),
        );
      }
      // With -DskipTests the goal runs too.
      const isReport = classes || report.tests.length + report.problems.length > 0;
      return isReport ? { kind: 'report', report } : { kind: 'none' };
    });
  return { env: variables(plugin.code, env), steps: steps.map(failingAtEnd), read };
};
