import type { Refusal } from '@tldrx/sandbox';
import type { CheckRow } from '@tldrx/schemas';
import type { TestReport } from '@tldrx/test-analysis';
import { describeCheck } from './verification.js';

export interface CheckRun {
  row: CheckRow;
  output: string;
  /** What the sandbox refused to a command that failed. */
  refusals?: Refusal[];
  /** What it said of each test. */
  report?: TestReport;
  /** Why it left a report that cannot be used. */
  unreadable?: string;
}

export function describeFailures(runs: readonly CheckRun[]): string {
  const refused = ({ refusals = [] }: CheckRun): string =>
    refusals.length > 0 ? `\nThe sandbox refused ${refusals.map(({ text }) => text).join(', ')}.` : '';
  return runs.map((run) => `${describeCheck(run.row)}\n${run.output.trimEnd()}${refused(run)}`).join('\n\n');
}
