import { clip } from '@tldrx/utils';
import { textOf } from './fields.js';
import type { Moment } from './history.js';

/** The line of a failed check's output that most likely names the failure. */
export function failingLine({ payload }: Moment): string | null {
  const lines =
    typeof payload.detail === 'string' ? payload.detail.split('\n').flatMap((line) => textOf(line) ?? []) : [];
  const line =
    lines.find((text) => /^(?:not ok|FAIL|--- FAIL|[✖✗×])/.test(text)) ??
    lines.find((text) => /error|fail/i.test(text)) ??
    lines.at(-1);
  return line ? clip(line, 200) : null;
}
