import type { DeveloperResult } from '@tldrx/schemas';
import type { StoryRow } from '../row-types.js';
import { headline } from '../text.js';

// Up to 72 characters before a space, or one longer word. Hooks often limit the length of a line.
const LINE = /(\S.{0,71}|\S+)(?: +|$)/gm;

/** A developer names the commit's subject when the repo has a convention. Later turns inherit it. */
export function subjectAfter(row: StoryRow, { subject }: DeveloperResult): string | undefined {
  return headline(subject ?? '', 200) || row.subject;
}

export function workMessage(subject: string, summary: string, trailer: string): string {
  const body = summary.replace(LINE, (line: string, words: string) => (line === words ? words : `${words}\n`));
  return [subject, body, trailer].filter(Boolean).join('\n\n');
}

/** For a commit that tldrx makes by itself. A hook that took the developer's subject once will take it again. */
export function ownMessage({ subject }: StoryRow, what: string): string {
  return subject ? `${subject}\n\n${what}` : what;
}
