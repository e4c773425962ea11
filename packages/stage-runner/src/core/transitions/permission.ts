import { BUILD_STAGE } from '@tldrx/schemas/internal';
import type { Draft } from '../draft.js';
import type { Choice } from '../questions/choice.js';
import type { Note } from '../questions/notes.js';
import { noteText } from '../questions/notes.js';
import type { StoryRow } from '../row-types.js';
import { stageRow } from '../rows.js';
import { sandboxLine, widened } from '../sandbox-lines.js';
import { headline } from '../text.js';
import { ask } from './ask.js';
import { changeStage, changeStory } from './change-row.js';

const ALLOW = 'A';
const LEAVE = 'B';

const MAX_DENIALS = 30;

/** What a turn or a check was refused, as the record has it. */
export function deniedTexts(denials: readonly { text: string }[]): string[] {
  const texts = [...new Set(denials.map(({ text }) => headline(text)))];
  const more = texts.length - MAX_DENIALS;
  return more > 0 ? [...texts.slice(0, MAX_DENIALS), `${more} more`] : texts;
}

/** Kept across attempts: a developer that was told of a refusal may not run into it again. */
export function noteDenials(row: StoryRow, denials: readonly { text: string; allow: string | null }[]): void {
  if (denials.length === 0) return;
  const lines = denials.slice(0, MAX_DENIALS).flatMap((denial) => denial.allow ?? []);
  // A story's own wish is no reason to offer the owner's files, or a socket such as Docker's.
  const allow = lines.filter((line) => !/^allow_(?:read|sockets):/.test(line));
  changeStory(row, { type: 'denied', denied: deniedTexts(denials).map((text) => `\`${text}\``), allow });
}

/** A story that was blocked after the sandbox refused it something asks whether to permit that. */
export function askPermission(draft: Draft, row: StoryRow): void {
  const lines = row.allow ?? [];
  if (Object.keys(widened({}, lines)).length === 0) return;
  const line = `\`${sandboxLine(lines)}\``;
  const question = {
    title: `May the sandbox be widened for ${row.id}?`,
    why: `${row.id} is blocked, and it was refused: ${(row.denied ?? []).join(', ')}. What permits that in .tldrx/workspace.yml is ${line}. It would hold for every agent and check, in later runs too.`,
    area: 'sandbox',
    options: [`Add ${line} and try ${row.id} again`, `Leave ${row.id} blocked`],
    recommended: null,
    recommended_why: null,
    only_this_run: true,
  };
  const { id } = ask(draft, question, { stage: BUILD_STAGE, story: row.id, askedBy: 'tldrx' });
  changeStory(row, { type: 'permission-asked', question: id });
}

/** Free text is advice on doing without, so it gives the story fresh attempts too. */
export function applyPermissionAnswer(draft: Draft, row: StoryRow, choice: Choice, note: Note): void {
  const { allow = [] } = row;
  const retry = choice.letter !== LEAVE;
  changeStory(row, { type: 'permission-answered', retry });
  if (!retry) return;
  if (choice.letter === ALLOW) draft.workspace.sandbox = widened(draft.workspace.sandbox ?? {}, allow);
  changeStory(row, { type: 'reopened', notes: [note] });
  changeStage(stageRow(draft.run, BUILD_STAGE), { type: 'summary-outdated' });
  draft.emit('story.reopened', { stage: BUILD_STAGE, payload: { story: row.id, note: noteText(note) } });
}
