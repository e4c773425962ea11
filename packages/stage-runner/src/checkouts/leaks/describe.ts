import { MASKED } from '@tldrx/secrets';
import { listFirst, printable } from '@tldrx/utils';
import type { AttemptFailure } from '../../core/stories/feedback.js';
import { bullets } from '../../core/text.js';
import type { Leak } from './find-leaks.js';

const MAX_NAMES = 8;
const REMOVE_SECRETS =
  'Remove each secret: read it from the environment when the code runs, and in a test use a value that is plainly made up.';

function linesOf(leaks: Leak[]): string[] {
  const lines = leaks.map(({ what, where, secret }) => (secret ? `${what} in ${where}` : `${where} (${what})`));
  return [...new Set(lines.map((line) => printable(line).replaceAll('\n', ' ')))];
}

export function describeLeaks(leaks: Leak[]): string {
  return listFirst(linesOf(leaks));
}

/** The line of workspace.yml that would let these through. */
export function offerToClear(leaks: Pick<Leak, 'name'>[]): string {
  const names = [...new Set(leaks.map(({ name }) => name))].slice(0, MAX_NAMES);
  return `if that is wrong, the owner adds to workspace.yml: false_alarms: ${JSON.stringify(names)}`;
}

export function maskedFailure(paths: string[]): AttemptFailure {
  return {
    reason: `a secret was taken out of ${listFirst(paths)}, which still says ${MASKED} in its place; ${offerToClear(paths.map((name) => ({ name })))}`,
    details: REMOVE_SECRETS,
  };
}

export function leakFailure(leaks: Leak[]): AttemptFailure {
  const advice = [
    'These must not be pushed, so tldrx has taken them out of your commits. The rest of your work is kept: go on from what is in your folder.',
    leaks.some(({ secret }) => secret) && REMOVE_SECRETS,
    leaks.some(({ secret }) => !secret) && 'Delete what a tool made or what is too large, or name it in .gitignore.',
  ];
  return {
    reason: `it adds ${describeLeaks(leaks)}; ${offerToClear(leaks)}`,
    details: `${advice.filter(Boolean).join(' ')}\n\n${bullets(linesOf(leaks))}`,
  };
}
