import { basename, join } from 'node:path';
import type { SuiteProblem, TestReport, TestResult } from '@tldrx/test-analysis';
import { addTest, fromRoot, isFile } from './report-files.js';
import { copyOf, remembered, stableName, withMessage } from './texts.js';

const LANGUAGES = { java: 'java', kotlin: 'kt', groovy: 'groovy', scala: 'scala' };
/** Where a build keeps the sample projects that its tests run. */
const FIXTURES = /(?:^|\/)(?:src\/(?:it|test)|target|fixtures|testdata)\//;
/** What JUnit, Surefire and Gradle call the case that they make up for a whole class. */
const WHOLE_CLASS = ['', 'initializationError', 'executionError', 'classMethod'];

/** The classes of the files, if each name gives one. Only in Java does it. */
export function classesOf(files: string[] | undefined): string[] | undefined {
  const classes = files?.map((file) => /^(\w+)\.java$/.exec(basename(file))?.[1] ?? '');
  return classes?.every(Boolean) ? classes : undefined;
}

export function isOwnModule(root: string, folder: string): boolean {
  const path = fromRoot(root, folder);
  return path !== undefined && !FIXTURES.test(`${path}/`);
}

/** Adds to a report what one module of a Maven or Gradle build gave. */
export interface JvmModule {
  addCase(className: string, result: Pick<TestResult, 'name' | 'status' | 'message'>): void;
  /** Of a class, or else of the module. Each has at most one. */
  addProblem(kind: SuiteProblem['kind'], message?: string, className?: string): void;
  hasFailure(): boolean;
}

/** A suite is `com.shop.CartTest` in the repo's top module, and `core:com.shop.CartTest` in the one in `core/`. */
export function jvmModule(report: TestReport, root: string, folder: string, sources: string[]): JvmModule {
  const module = fromRoot(root, folder) ?? folder;
  const usual = Object.keys(LANGUAGES).map((language) => join(folder, 'src/test', language));
  const placeOf = remembered((className) => {
    const suite = module ? `${module}:${className}` : className;
    const file = [...sources, ...usual]
      .flatMap((source) =>
        Object.values(LANGUAGES).map((end) => join(source, `${className.replaceAll('.', '/')}.${end}`)),
      )
      .find(isFile);
    const path = file && fromRoot(root, file);
    return path ? { suite, file: path } : { suite };
  });
  const troubled = new Set<string>();
  let hasFailure = false;

  const addProblem: JvmModule['addProblem'] = (kind, message, className) => {
    const place = className ? placeOf(className.replace(/\$.*/, '')) : { suite: module || '.' };
    // Paths from the root read the same in every checkout.
    const said = withMessage(message?.replaceAll(`${root}/`, ''));
    if (!troubled.has(place.suite)) report.problems.push({ ...place, kind, ...said });
    troubled.add(place.suite);
    hasFailure = true;
  };

  const addCase: JvmModule['addCase'] = (className, { name, status, message }) => {
    const [outer = '', ...inner] = className.split('$');
    const isWhole = WHOLE_CLASS.includes(name) || name === className;
    if (isWhole && status === 'failed') return addProblem('broken', message, className);
    const title = copyOf(stableName([...inner, isWhole ? '(the whole class)' : name].join(' > ')));
    addTest(report, { ...placeOf(outer), name: title, status, ...withMessage(message) });
    hasFailure ||= status === 'failed';
  };
  return { addCase, addProblem, hasFailure: () => hasFailure };
}
