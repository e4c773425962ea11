import { type BigIntStats, lstatSync, realpathSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import type { TestReport } from '@tldrx/test-analysis';
import { isBelow, quietly } from '@tldrx/utils';
import type { Capture, Runner } from '../types.js';
import { namer } from './name-case.js';
import { addTest, checkReports, UnreadableReport, unlessUnreadable } from './report-files.js';
import { withMessage } from './texts.js';

/** Each match, with a mark that changes when it is written. A folder stands for the XML files in it. */
async function findReports(cwd: string, patterns: string[]): Promise<Map<string, string>> {
  const { default: glob } = await import('fast-glob');
  const statsOf = (path: string): BigIntStats | undefined => quietly(() => lstatSync(path, { bigint: true }));
  const paths = patterns.flatMap((pattern) => {
    const stats = statsOf(resolve(cwd, pattern));
    if (stats && !stats.isDirectory()) return resolve(cwd, pattern);
    const found = glob.sync(stats ? `${glob.escapePath(pattern)}/**/*.xml` : pattern, {
      cwd,
      dot: true,
      onlyFiles: false,
      followSymbolicLinks: false,
      suppressErrors: true,
      ignore: ['.git', 'node_modules'].filter((name) => !pattern.includes(name)).map((name) => `**/${name}/**`),
    });
    return found.sort().map((path) => resolve(cwd, path));
  });
  return new Map(
    paths.flatMap((path) => {
      const stats = statsOf(path);
      return !stats || stats.isDirectory() ? [] : [[path, `${stats.ino} ${stats.size} ${stats.mtimeNs}`] as const];
    }),
  );
}

/** The JUnit XML that a command's `report` names, as far as this run wrote it. */
export const namedReport: Runner = async ({ steps, report: patterns = [], ...options }) => {
  const root = realpathSync.native(options.root);
  const cwd = realpathSync.native(options.cwd);
  const before = await findReports(cwd, patterns);
  const read: Capture['read'] = () =>
    unlessUnreadable(async () => {
      const after = await findReports(cwd, patterns);
      const written = [...after.keys()].filter((path) => after.get(path) !== before.get(path));
      if (written.length === 0) return { kind: 'none' };
      const outside = written.find((path) => !isBelow(root, path));
      if (outside) throw new UnreadableReport(`The report ${relative(cwd, outside)} is outside the checkout.`);
      checkReports(written);

      const { parseJunit } = await import('./parse-xml.js');
      const nameCase = namer(root, cwd);
      const report: TestReport = { tests: [], problems: [] };
      for (const path of written)
        parseJunit(path, (found) => {
          const { suite, file, name } = nameCase(found);
          const place = file ? { suite, file } : { suite };
          if (name === undefined) report.problems.push({ ...place, kind: 'broken', ...withMessage(found.message) });
          else addTest(report, Object.assign(place, { name, status: found.status }, withMessage(found.message)));
        });
      return { kind: 'report', report };
    });
  return { env: {}, steps, read };
};
