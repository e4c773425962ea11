import type { Fact, StoryRow } from '@tldrx/schemas';
import { isLiveFact, type QuestionEntry } from '@tldrx/state-files';
import { describeAttribution } from '../facts/attribution.js';
import type { Choice } from './choice.js';

type NotedRow = Pick<StoryRow, 'notes' | 'answer_notes'>;

/** Words for the next prompt. An answer names its question and its fact. */
export type Note = string | NonNullable<NotedRow['answer_notes']>[number];

/** An answer, as the next prompt has it. */
export function answerNote({ id, title }: QuestionEntry, fact: Fact, choice: Choice): Note {
  const text = `${id} was answered (${fact.id}, ${describeAttribution(fact)}).\nQuestion: ${title}\nAnswer: ${choice.text}`;
  return { text, question: id, fact: fact.id };
}

export function noteText(note: Note): string {
  return typeof note === 'string' ? note : note.text;
}

function notesOf({ notes = [], answer_notes = [] }: NotedRow): Note[] {
  return notes.map((text) => answer_notes.find((answer) => answer.text === text) ?? text);
}

/** A row's notes with some more. A question's new answer takes the place of its old one. */
export function withNotes(row: NotedRow, added: readonly Note[]): NotedRow {
  const isReplaced = (old: Note): boolean =>
    typeof old !== 'string' && added.some((note) => typeof note !== 'string' && old.question === note.question);
  const all = [...notesOf(row).filter((old) => !isReplaced(old)), ...added];
  const answers = all.filter((note) => typeof note !== 'string');
  return { notes: all.map(noteText), answer_notes: answers.length > 0 ? answers : undefined };
}

/** The texts of the notes, less the answers that have since been superseded or retired. */
export function currentNotes(row: NotedRow, facts: readonly Fact[]): string[] {
  const isOutdated = (note: Note): boolean =>
    typeof note !== 'string' && facts.some((fact) => fact.id === note.fact && !isLiveFact(fact));
  return notesOf(row)
    .filter((note) => !isOutdated(note))
    .map(noteText);
}
