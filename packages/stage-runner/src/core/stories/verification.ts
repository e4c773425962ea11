import type { CheckRow, Verification } from '@tldrx/schemas';
import type { StoryRow } from '../row-types.js';
import { shortCommit } from '../text.js';
import { isRed } from './checks.js';

export function verificationOf(checks: CheckRow[]): Verification {
  const test = checks.find(({ name }) => name === 'test');
  if (test) return isRed(test) ? 'known failure' : 'tested';
  return checks.some((check) => !isRed(check)) ? 'checked, no tests' : 'unverified';
}

export function describeCheck({ name, command, exit_code, commit }: CheckRow): string {
  const ending = exit_code === null ? 'did not run to its end' : `exited ${exit_code}`;
  return `${name}: \`${command}\` ${ending} on ${shortCommit(commit)}`;
}

/** What a finished story rests on: `tested (test, lint); proved; reviewed`. */
export function describeVerification({ verification = 'unverified', checks = [], proof }: StoryRow): string {
  const names = checks.map(({ name, exit_code }) => (exit_code === 0 ? name : `${name} known to fail`)).join(', ');
  return [names ? `${verification} (${names})` : verification, ...(proof ? [proof] : []), 'reviewed'].join('; ');
}
