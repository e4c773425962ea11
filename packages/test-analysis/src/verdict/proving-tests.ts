import { type TestReport, type TestResult, testId } from '../results.js';
import { isBroken, less, withoutParents, withStatus } from './failures.js';

/** How runtimes and compilers say that a test asks for something that the code does not have yet. */
const NOT_THERE = new RegExp(
  [
    /Cannot find (?:module|package)|MODULE_NOT_FOUND|does not provide an export named/,
    /Failed to (?:resolve import|load url)|\(0\s*,\s*_[\w.$]+\) is not a function/,
    /ModuleNotFoundError|ImportError|module '[^']+' has no attribute|LoadError/,
    /ClassNotFoundException|NoClassDefFoundError|cannot find symbol|unresolved import|\.go:\d+:\d+: undefined: /,
  ]
    .map(({ source }) => source)
    .join('|'),
);

export const isImportError = (text: string): boolean => NOT_THERE.test(text);

const MISSING_NAME = /([\w$]+) is not a (?:function|constructor)|has no attribute '(\w+)'/;
const missingName = (message: string): string | undefined => MISSING_NAME.exec(message)?.slice(1).find(Boolean);

/** What failed tests called and did not find. That is a fault only if the old code knows the name. */
export function missingNames(report: TestReport): string[] {
  return [...new Set(withStatus(report, 'failed').flatMap(({ message = '' }) => missingName(message) ?? []))];
}

interface Reports {
  /** Those of the `missingNames` that are nowhere in the old code. */
  newNames?: readonly string[];
  /** The story's base, where it gave one. */
  base: TestReport | undefined;
  now: TestReport;
  /** The story's tests on the old code. */
  newOnOld: TestReport;
}

/** The tests that pass with a change and not without it: those that run and fail there, and those that cannot load. */
export function provingTests({ base, now, newOnOld, newNames = [] }: Reports): {
  failing: TestResult[];
  unloaded: TestResult[];
} {
  const passing = withStatus(now, 'passed');
  const passingIds = new Set(passing.map(testId));
  const failed = withoutParents(
    less(withStatus(newOnOld, 'failed'), withStatus(now, 'failed').map(testId), testId),
  ).filter((test) => passingIds.has(testId(test)));
  const absent = less(passing, newOnOld.tests.map(testId), testId);
  const added = less(absent, base?.tests.map(testId) ?? [], testId);
  const suites = (wanted: boolean): Set<string> =>
    new Set(newOnOld.problems.flatMap((problem) => (isBroken(problem) === wanted ? problem.suite : [])));
  const [broken, cutOff] = [suites(true), suites(false)];
  const wereCut = new Set(now.problems.map(({ suite }) => suite));
  // The fault may be a crash or an endless loop, which ends the run at the test that shows it.
  const crashed = failed.length === 0 ? added.filter(({ suite }) => cutOff.has(suite) && !wereCut.has(suite)) : [];
  const ofBroken = absent.filter(({ suite }) => broken.has(suite));
  const cannotImport = ({ message = '' }: TestResult): boolean =>
    isImportError(message) || newNames.includes(missingName(message) ?? '');
  return {
    failing: [...failed.filter((test) => !cannotImport(test)), ...crashed],
    unloaded: [...failed.filter(cannotImport), ...(broken.size > 0 && added.length > 0 ? added : ofBroken)],
  };
}
