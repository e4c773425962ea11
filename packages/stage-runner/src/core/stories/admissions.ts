// What a developer says against its own work: what it left undone, the old tests that it made wrong, and a missing test.
import type { ChangedTest, DeveloperResult } from '@tldrx/schemas';
import { clip } from '@tldrx/utils';
import type { StoryRow } from '../row-types.js';

/** For run.yml. The story's log has them whole. */
const MAX_SENTENCE_CHARACTERS = 600;

interface Admissions {
  leftUndone?: string[];
  changedTests: ChangedTest[];
  noTestBecause?: string;
}

type Said = Pick<DeveloperResult, 'left_undone' | 'changed_tests' | 'no_test_because'>;

export function asSentence(text: string): string {
  return clip(text.trim().replaceAll(/\s+/g, ' '), MAX_SENTENCE_CHARACTERS);
}

/**
 * What an earlier turn admitted stands until a later one says otherwise. A turn with a side job, such as a conflict,
 * has not looked at the rest of the story, so it can only add to that.
 */
export function admissionsOf(
  said: Said,
  earlier: Pick<StoryRow, 'left_undone' | 'no_test_because'>,
  isSideJob: boolean,
): Admissions {
  const kept = isSideJob || !said.left_undone ? (earlier.left_undone ?? []) : [];
  const keptReason = isSideJob || said.no_test_because === undefined ? earlier.no_test_because : undefined;
  return {
    leftUndone: [...new Set([...kept, ...(said.left_undone ?? []).map(asSentence).filter(Boolean)])],
    changedTests: (said.changed_tests ?? []).map(({ test, why }) => ({ test: test.trim(), why: asSentence(why) })),
    noTestBecause: asSentence(said.no_test_because ?? '') || keptReason,
  };
}

/** The entries for the story's log. */
export function describeAdmissions({ left_undone = [], changed_tests = [], no_test_because }: Said): string[] {
  return [
    ...left_undone.filter((text) => text.trim()).map((text) => `Left undone: ${text}`),
    ...changed_tests.map(({ test, why }) => `Says that it changes what "${test}" expects: ${why}`),
    ...(no_test_because?.trim() ? [`Says that no test can show it: ${no_test_because}`] : []),
  ];
}
