import type { CheckRow, Verification } from '@tldrx/schemas';
import { listFirst } from '@tldrx/utils';
import type { StoryRow } from '../row-types.js';
import { shortCommit } from '../text.js';
import { isRed } from './checks.js';

export function verificationOf(checks: CheckRow[]): Verification {
  const test = checks.find(({ name }) => name === 'test');
  if (test && isRed(test)) return 'known failure';
  // A runner may find no test, and exit with 0.
  if (test && test.tests?.passed !== 0) return 'tested';
  return checks.some((check) => !isRed(check)) ? 'checked, no tests' : 'unverified';
}

function describeResults({ name, tests, flaky, report_problem }: CheckRow): string {
  if (report_problem) return `, but ${report_problem}`;
  if (!tests) return name === 'test' ? ', with no report of its tests, so its exit code judges' : '';
  const counts = (['passed', 'failed', 'skipped'] as const).filter((kind) => kind === 'passed' || tests[kind] > 0);
  const flakes = flaky?.length ? `; flaky: ${listFirst(flaky)}` : '';
  return `, with ${counts.map((kind) => `${tests[kind]} ${kind}`).join(', ')}${flakes}`;
}

export function describeCheck(check: CheckRow): string {
  const { name, command, exit_code, commit } = check;
  const ending = exit_code === null ? 'did not run to its end' : `exited ${exit_code}`;
  return `${name}: \`${command}\` ${ending} on ${shortCommit(commit)}${describeResults(check)}`;
}

/** What a finished story rests on: `tested (test, lint); proved; reviewed`. */
export function describeVerification({ verification = 'unverified', checks = [], proof }: StoryRow): string {
  const names = checks.map((check) => (isRed(check) ? `${check.name} known to fail` : check.name)).join(', ');
  return [names ? `${verification} (${names})` : verification, ...(proof ? [proof] : []), 'reviewed'].join('; ');
}
