import type { Fact, Question } from '@tldrx/schemas';
import type { QuestionEntry, RunState } from '@tldrx/state-files';
import { groupBy } from '@tldrx/utils';
import { exchangeOf, questionKey, settlingFact } from '../facts/settling.js';
import { wordingOf } from '../facts/wording.js';
import { openQuestions, reposOf } from '../rows.js';
import { type Choice, letterOf, shownChoice } from './choice.js';

/** The repos that a question is about: its story's, or the run's. */
export function reposAskedAbout(state: RunState, story: string | null | undefined): string[] {
  const repo = state.run.stories.find(({ id }) => id === story)?.repo;
  if (repo) return [repo];
  return state.run.repos.length > 0 ? state.run.repos : reposOf(state).map(({ name }) => name);
}

/** A fact's answer among today's options. It goes by their words, since the letters may have changed. */
export function choiceFrom({ options, recommended }: Question, fact: Fact): Choice {
  const text = exchangeOf(fact)?.answer ?? fact.fact;
  const wording = wordingOf(text);
  const [index, twin] = options.flatMap((option, at) => (wordingOf(option) === wording ? [at] : []));
  const letter = index === undefined || twin !== undefined ? null : letterOf(index);
  return { letter, text, asRecommended: letter !== null && letter === recommended?.toUpperCase() };
}

/** The open questions that have been answered meanwhile, for another story or in another run. */
export function recallable(state: RunState): { question: QuestionEntry; fact: Fact }[] {
  const asked = openQuestions(state).filter(({ asked_by, typed }) => asked_by !== 'tldrx' && typed === null);
  if (asked.length === 0) return [];
  const answers = groupBy(state.facts, (fact) => [questionKey(fact) ?? []].flat());
  return asked.flatMap((question) => {
    const facts = answers.get(wordingOf(question.title)) ?? [];
    const fact = settlingFact({ ...state, facts }, question.title, reposAskedAbout(state, question.story));
    return fact ? [{ question, fact }] : [];
  });
}

/** The fact that a question was settled from, unless somebody answered the question itself. */
export function recalledFact({ run, facts }: RunState, question: QuestionEntry): Fact | undefined {
  if (question.fact === null || facts.some(({ source }) => source.run === run.run && source.q === question.id))
    return undefined;
  const key = wordingOf(question.title);
  const numbered = facts.find(({ id }) => id === question.fact);
  if (numbered && questionKey(numbered) === key) return numbered;
  // A merge has given the fact another number.
  return facts.findLast(
    (fact) => questionKey(fact) === key && shownChoice(choiceFrom(question, fact)) === question.answer,
  );
}
