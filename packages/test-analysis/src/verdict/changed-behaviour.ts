import { posix } from 'node:path';
import { groupBy } from '@tldrx/utils';
import { type TestReport, type TestResult, testId } from '../results.js';
import { isBroken, less, suiteId, withoutParents, withStatus } from './failures.js';

/** An old test that fails on the new code, or a whole suite of them that no longer loads. */
export interface BehaviourChange {
  id: string;
  /** The old tests that it stands for. */
  tests: TestResult[];
}

/** What fails when the base's tests are run on the new code, and passes on the base or in its new version. */
export function changedBehaviour(base: TestReport, now: TestReport, oldOnNew: TestReport): BehaviourChange[] {
  const bySuite = groupBy(withStatus(base, 'passed'), ({ suite }) => [suite]);
  const [passedBefore, passesNow] = [base, now].map((report) => new Set(withStatus(report, 'passed').map(testId)));
  const oldIds = new Set(base.tests.map(testId));
  const troubled = new Set([...base.problems, ...now.problems].map(({ suite }) => suite));
  // A test that fails on the base and passes now was mended, or else was given the fault's value.
  const failed = less(withStatus(oldOnNew, 'failed'), withStatus(now, 'failed').map(testId), testId).filter(
    (test) => passedBefore?.has(testId(test)) || (oldIds.has(testId(test)) && passesNow?.has(testId(test))),
  );
  const withFailure = new Set(failed.map(({ suite }) => suite));
  // A test that ends its process as it fails is named already.
  const whole = new Set(
    oldOnNew.problems.flatMap((one) =>
      troubled.has(one.suite) || (!isBroken(one) && withFailure.has(one.suite)) ? [] : one.suite,
    ),
  );
  return [
    // A runner may name the module that did not compile, where its tests name their classes.
    ...[...whole].map((suite) => ({ id: suiteId({ suite }), tests: bySuite.get(suite) ?? [] })),
    ...withoutParents(failed.filter(({ suite }) => !whole.has(suite))).map((test) => ({
      id: testId(test),
      tests: [test],
    })),
  ];
}

const wordsOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join(' ')} `;

/** The ways to name a test: with or without its file, by any of its groups, or by its file or package alone. */
function namesOf({ suite, file, name }: TestResult): string[] {
  const places = [...new Set([suite, file ?? suite].flatMap((place) => [place, posix.basename(place)]))];
  const ends = [...name.matchAll(/ > |::|[/[(]|$/g)].map(({ index }) => index);
  const starts = [0, ...[...name.matchAll(/ > |::|\//g)].map(({ index, 0: mark }) => index + mark.length)];
  const parts = starts.slice(0, 8).flatMap((start) => ends.slice(-8).map((end) => name.slice(start, end)));
  return [...places, ...parts, ...places.flatMap((place) => parts.map((part) => `${place} ${part}`))];
}

/** Finds the reason that a developer gave for a change. Case and punctuation play no part in a name. */
export function reasonsIn(
  given: readonly { test: string; why: string }[],
): (change: BehaviourChange) => string | undefined {
  const byName = new Map(given.map(({ test, why }) => [wordsOf(test), why.trim()]));
  byName.delete(wordsOf(''));
  return ({ id, tests }) => {
    if (byName.size === 0) return undefined;
    const exact = byName.get(wordsOf(id)) ?? byName.get(wordsOf(id.replace(suiteId({ suite: '' }), '')));
    if (exact) return exact;
    for (const test of tests) {
      // The most particular name first.
      const names = namesOf(test)
        .map(wordsOf)
        .sort((a, b) => b.length - a.length);
      const why = names.map((name) => byName.get(name)).find(Boolean);
      if (why) return why;
    }
    return undefined;
  };
}
