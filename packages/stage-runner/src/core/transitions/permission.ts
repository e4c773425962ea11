import { BUILD_STAGE } from '@tldrx/schemas/internal';
import type { Draft } from '../draft.js';
import type { Choice } from '../questions/choice.js';
import type { Note } from '../questions/notes.js';
import { noteText } from '../questions/notes.js';
import type { StoryRow } from '../row-types.js';
import { repoNamed, stageRow } from '../rows.js';
import { ask } from './ask.js';
import { changeStage, changeStory } from './change-row.js';

const ALLOW = 'A';
const LEAVE = 'B';

/** A story that was blocked while its developer was refused commands asks whether to allow them. */
export function askPermission(draft: Draft, row: StoryRow): void {
  const lines = row.allow ?? [];
  if (lines.length === 0) return;
  const named = lines.map((line) => `\`${line}\``).join(', ');
  const question = {
    title: `May the developer of ${row.id} run ${named}?`,
    why: `${row.id} is blocked, and its developer was refused: ${(row.denied ?? []).join(', ')}. The line that allows it, under repo ${row.repo} in .tldrx/workspace.yml, is tools: ${JSON.stringify(lines)}. It permits any arguments, in later runs too.`,
    area: 'tools',
    options: [`Add ${named} to tools and try ${row.id} again`, `Leave ${row.id} blocked`],
    recommended: null,
    recommended_why: null,
    only_this_run: true,
  };
  const { id } = ask(draft, question, { stage: BUILD_STAGE, story: row.id, askedBy: 'tldrx' });
  changeStory(row, { type: 'permission-asked', question: id });
}

/** Free text is advice on doing without the command, so it gives the story fresh attempts too. */
export function applyPermissionAnswer(draft: Draft, row: StoryRow, choice: Choice, note: Note): void {
  const { allow = [] } = row;
  const retry = choice.letter !== LEAVE;
  changeStory(row, { type: 'permission-answered', retry });
  if (!retry) return;
  if (choice.letter === ALLOW && row.repo) {
    const repo = repoNamed(draft, row.repo);
    repo.tools = [...new Set([...repo.tools, ...allow])];
  }
  changeStory(row, { type: 'reopened', notes: [note] });
  changeStage(stageRow(draft.run, BUILD_STAGE), { type: 'summary-outdated' });
  draft.emit('story.reopened', { stage: BUILD_STAGE, payload: { story: row.id, note: noteText(note) } });
}
