import { failuresOf, flakesIn, less } from '@tldrx/test-analysis/internal';
import type { CheckRun } from '../../core/stories/check-runs.js';
import { isRed } from '../../core/stories/checks.js';
import { type CleanRoom, runTrial, upTo } from './clean-room.js';

/** The second is for a suite in which another test fails each time. */
const MAX_RERUNS = 2;
const MAX_NAMES = 50;

/**
 * Runs a check again whose tests failed, and names those that then pass. It runs the whole check on a swept checkout: a
 * test that passes only alone, or only on what the first run left, is not flaky but red.
 */
export async function rerunFailures(
  room: CleanRoom,
  runs: readonly CheckRun[],
  known: (name: string) => string[],
): Promise<CheckRun[]> {
  const settled: CheckRun[] = [];
  for (const first of runs) {
    const { name, commit } = first.row;
    const suspects = ({ row, report }: CheckRun): string[] =>
      report && isRed(row) && row.exit_code !== null ? less(failuresOf(report), known(name)) : [];
    const tries = [first];
    let last = first;
    for (let isConfirmed = false; !isConfirmed && tries.length <= MAX_RERUNS && suspects(last).length > 0; ) {
      const next = (await runTrial(room, { commit, names: upTo(name, runs) })).runs.at(-1);
      if (!next) break;
      const before = new Set(suspects(last));
      isConfirmed = suspects(next).some((test) => before.has(test));
      tries.push(next);
      last = next;
    }
    const { report } = last;
    const flaky = report ? tries.slice(0, -1).flatMap((one) => (one.report ? flakesIn(one.report, report) : [])) : [];
    settled.push(
      flaky.length > 0 ? { ...last, row: { ...last.row, flaky: [...new Set(flaky)].slice(0, MAX_NAMES) } } : last,
    );
  }
  return settled;
}
