// A reviewer's rulings on what the developer admitted. One that matches nothing stands in the reviewer's own words.
import type { Finding, ReviewerResult } from '@tldrx/schemas';
import { asSentence } from '../../core/stories/admissions.js';

const NOTHING = /^(?:none|nothing|n a|null|)$/;

const wordsOf = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** The one of `known` that is meant: by its number in the prompt, by its words, or by a part of them. */
function meant(written: string, known: readonly string[]): string {
  const words = wordsOf(written);
  if (/^\d+$/.test(words)) return known[Number(words) - 1] ?? asSentence(written);
  const unnumbered = wordsOf(written.replace(/^\s*\d+[.)]\s/, ''));
  const holding = known.filter((one) => ` ${wordsOf(one)} `.includes(` ${unnumbered} `));
  const exact = holding.find((one) => wordsOf(one) === unnumbered);
  return exact ?? (holding.length === 1 ? holding[0] : undefined) ?? asSentence(written);
}

/** What is left undone and is part of the story. */
export function undoneOf(
  { undone = [] }: Pick<ReviewerResult, 'undone'>,
  leftUndone: readonly string[] = [],
): string[] {
  return [...new Set(undone.filter((text) => !NOTHING.test(wordsOf(text))).map((text) => meant(text, leftUndone)))];
}

/** A changed expectation that is not accepted is a blocking finding. */
export function refusedExpectations(
  { refused_expectations = [] }: Pick<ReviewerResult, 'refused_expectations'>,
  tests: readonly string[],
): Finding[] {
  return refused_expectations.map(({ test, why }) => ({
    text: `The old expectation of "${meant(test, tests)}" has to hold: ${why}`,
    source: null,
    blocking: true,
  }));
}
