import type { Fact } from '@tldrx/schemas';
import { workOf } from '@tldrx/schemas/internal';
import type { QuestionEntry } from '@tldrx/state-files';
import type { Draft } from '../draft.js';
import { describeAttribution } from '../facts/attribution.js';
import { type Choice, shownChoice } from '../questions/choice.js';
import type { Note } from '../questions/notes.js';
import { answerNote } from '../questions/notes.js';
import { choiceFrom, recallable } from '../questions/recall.js';
import { stageRow, storyRow } from '../rows.js';
import { headline } from '../text.js';
import { changeStage, changeStory } from './change-row.js';

/** Answers a question from a fact. No fact is added, and the decision stays that of whoever made it. */
export function recall(draft: Draft, question: QuestionEntry, fact: Fact): void {
  const { id, stage, title, story } = question;
  const { who, decided_by, via, run } = fact.source;
  const choice = choiceFrom(question, fact);
  const attribution = describeAttribution(fact);
  const by = `${who ?? 'not recorded'} (recalled; ${attribution})`;
  draft.answerQuestion(id, { text: shownChoice(choice), by, fact: fact.id });
  const message = `${id} is not asked again: ${fact.id} says "${headline(choice.text, 80)}" (${attribution})`;
  draft.announce('question.recalled', message, {
    stage,
    payload: {
      q: id,
      question: title,
      story: story ?? undefined,
      answer: choice.text,
      fact: fact.id,
      who,
      decided_by,
      via,
      from_run: run,
      as_recommended: choice.asRecommended,
    },
  });
  passOn(draft, question, choice, answerNote(question, fact, choice));
}

export function recallOpen(draft: Draft): void {
  for (const { question, fact } of recallable(draft)) recall(draft, question, fact);
}

/** Tells whoever asked. An author wrote as if its recommendation were the answer, so it needs to hear only of another. */
export function passOn(draft: Draft, { stage, story }: QuestionEntry, choice: Choice, note: Note): void {
  if (story) return changeStory(storyRow(draft.run, story), { type: 'noted', note });
  const asker = stageRow(draft.run, stage);
  if (choice.asRecommended || workOf(stage) === 'build' || asker.gate.status === 'approved') return;
  changeStage(asker, { type: 'due' }, { type: 'noted', note });
}
