import type { CheckRow, Run } from '@tldrx/schemas';
import { type TestReport, testId } from '@tldrx/test-analysis';
import { failuresOf, less } from '@tldrx/test-analysis/internal';
import { listFirst } from '@tldrx/utils';
import { type CheckRun, describeFailures } from './check-runs.js';
import { acceptedTests, baseCheck, isKnownFailure, isRed } from './checks.js';
import type { AttemptFailure } from './feedback.js';

/** For run.yml. Where a base has this many failures, accepting them covers all that it has. */
const MAX_NAMES = 500;

/** What the record keeps of a report. A script may run a failed test again, and then its pass counts. */
export function withReport(row: CheckRow, report: TestReport): CheckRow {
  const tests = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of report.tests) tests[status] += 1;
  const failed = failuresOf(report);
  if (failed.length === 0) return { ...row, tests };
  const passed = report.tests.filter(({ status }) => status === 'passed').map(testId);
  const hidden = row.exit_code === 0 ? less(failed, passed) : [];
  const problem = hidden.length > 0 && {
    report_problem: `its exit code hides that these failed: ${listFirst(hidden)}`,
  };
  return { ...row, tests, failed: failed.slice(0, MAX_NAMES), ...problem };
}

function problemWith({ row, report, unreadable }: CheckRun): string | undefined {
  if (unreadable) return `its report of the tests cannot be read: ${unreadable}`;
  return row.exit_code === 0 && !report ? 'it gave no report of its tests, as it does on the base' : undefined;
}

/** Where the base gives a report, an exit code alone is no pass. */
export function heldToReport(check: CheckRun, base: TestReport | undefined): CheckRun {
  const report_problem = base && problemWith(check);
  return report_problem ? { ...check, row: { ...check.row, report_problem } } : check;
}

/** The failures of a check that count against nobody: they were accepted, and the code that it builds on has them. */
export function knownFailures(run: Run, repo: string, name: string, base: TestReport | undefined): string[] {
  const accepted = isKnownFailure(run, repo, name) ? (acceptedTests(run, repo, name) ?? []) : [];
  // What fails only since the base was checked, as when a service is down, is in no report of the base.
  if (!base || !baseCheck(run, repo, name)?.failed) return accepted;
  const onBase = failuresOf(base);
  return accepted.length >= MAX_NAMES ? onBase : less(onBase, less(onBase, accepted));
}

function isExcused(run: Run, repo: string, { row, report }: CheckRun, known: string[]): boolean {
  if (!isKnownFailure(run, repo, row.name)) return false;
  const onBase = baseCheck(run, repo, row.name);
  if (!onBase?.tests) return true;
  if (!report || row.exit_code === null) return false;
  const failed = failuresOf(report);
  // With its known failures mended, a check that is still red fails for something else.
  return less(failed, known).length === 0 && (failed.length > 0 || !onBase.failed);
}

/** Null when nothing failed but what was known to. `known` gives the `knownFailures` of a check. */
export function failureOf(
  run: Run,
  repo: string,
  checks: readonly CheckRun[],
  known: (name: string) => string[],
): AttemptFailure | null {
  const failed = checks.filter((check) => isRed(check.row) && !isExcused(run, repo, check, known(check.row.name)));
  if (failed.length === 0) return null;
  const reasons = failed.map(({ row, report }) => {
    const why = row.report_problem ?? listFirst(report ? less(failuresOf(report), known(row.name)) : [], 5);
    return `${row.name} failed (${row.command})${why && `: ${why}`}`;
  });
  return { reason: reasons.join(', '), details: describeFailures(failed) };
}
