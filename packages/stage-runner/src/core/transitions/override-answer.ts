import { BUILD_STAGE } from '@tldrx/schemas/internal';
import type { QuestionEntry } from '@tldrx/state-files';
import type { Draft } from '../draft.js';
import type { Note } from '../questions/notes.js';
import { noteText } from '../questions/notes.js';
import { stageRow } from '../rows.js';
import { storyAtRest } from '../stories/progress.js';
import { changeStage, changeStory } from './change-row.js';
import { reopenBuild } from './follow-up.js';
import { markLaterStale, reopenStage } from './reopen-stage.js';

/** Has the work that rests on a recalled answer done again, with the answer that replaced it. */
export function redoWith(draft: Draft, { id, stage, story }: QuestionEntry, note: Note): void {
  if (story) {
    const row = storyAtRest(draft, story);
    changeStory(row, { type: 'noted', note });
    if (row.status === 'dropped') return;
    changeStory(row, { type: 'reopened', notes: [], develop: true });
    reopenBuild(draft, note);
    draft.emit('story.reopened', { stage: BUILD_STAGE, payload: { story: row.id, note: noteText(note) } });
    return;
  }
  const row = stageRow(draft.run, stage);
  reopenStage(draft, row, `${id} has a new answer`);
  changeStage(row, { type: 'due' }, { type: 'noted', note });
  markLaterStale(draft, row.id, note);
}
