import { pluralize } from '@tldrx/utils';
import { joined, oneLine } from '../text.js';
import type { DoctorReport } from './doctor.js';

/** The findings, each with its fix below it, and a closing count. */
export function doctorText({ checks, problems, warnings }: DoctorReport): string {
  const lines = checks.flatMap(({ check, status, message, fix }) => {
    const head = `${status.padEnd(9)}${check.padEnd(12)}`;
    const body = [...message.trim().split('\n'), ...(fix ? `Fix: ${fix}`.split('\n') : [])];
    return body.map((line, index) => (index === 0 ? head : ' '.repeat(head.length)) + oneLine(line));
  });
  const found = problems > 0 ? pluralize(problems, 'problem') : 'No problems';
  return [...lines, '', `${joined(', ', found, warnings > 0 && pluralize(warnings, 'warning'))}.`].join('\n');
}
