import type { Note } from '../questions/notes.js';
import { withNotes } from '../questions/notes.js';
import type { StageRow, StoryRow } from '../row-types.js';

/** What a stage's row and a story's have in common: both are work that turns are taken on. */
export type WorkRow = Pick<
  StageRow & StoryRow,
  'tries' | 'repairing' | 'repair_of' | 'feedback' | 'notes' | 'answer_notes' | 'second_look'
>;

export type WorkEvent =
  | { type: 'launched' }
  /** The turn ended for a reason that says nothing about the work. */
  | { type: 'try-returned' }
  /** The agent had its say, whatever it was, so its tries start again. */
  | { type: 'tries-reset' }
  | { type: 'result-accepted' }
  | { type: 'result-refused'; turn: string; feedback: string }
  | { type: 'capped'; feedback: string }
  | { type: 'noted'; note: Note }
  | { type: 'question-returned'; question: string; facts: string[] }
  | { type: 'questions-taken' };

export const NO_REPAIR = { repairing: undefined, repair_of: undefined } as const;

export function applyWork<Row extends WorkRow>(row: Readonly<Row>, event: WorkEvent): Row {
  switch (event.type) {
    case 'launched':
      return { ...row, tries: (row.tries ?? 0) + 1 };
    case 'try-returned':
      return { ...row, tries: Math.max(0, (row.tries ?? 0) - 1) || undefined };
    case 'tries-reset':
      return { ...row, tries: undefined };
    case 'result-accepted':
      return { ...row, tries: undefined, ...NO_REPAIR };
    case 'result-refused':
      return { ...row, tries: undefined, repairing: true, repair_of: event.turn, feedback: event.feedback };
    case 'capped':
      return { ...row, tries: undefined, feedback: event.feedback };
    case 'noted':
      return { ...row, ...withNotes(row, [event.note]) };
    case 'question-returned':
      return { ...row, second_look: [...(row.second_look ?? []), { question: event.question, facts: event.facts }] };
    case 'questions-taken':
      return { ...row, second_look: undefined };
  }
}
