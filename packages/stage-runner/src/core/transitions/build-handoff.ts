import type { Claim } from '@tldrx/schemas';
import { BUILD_STAGE, storyPath } from '@tldrx/schemas/internal';
import { renderHandoff } from '@tldrx/state-files/internal';
import { epicBranch } from '../branch-names.js';
import type { Draft } from '../draft.js';
import { describeDelivery } from '../outcome.js';
import type { StoryRow } from '../row-types.js';
import { handoffPath, openQuestions, pendingTurns, stageRow } from '../rows.js';
import { isUncheckedTogether } from '../stories/checks.js';
import { liveStories, logPath, whyUnfinished } from '../stories/progress.js';
import { needsSync } from '../stories/story-digest.js';
import { describeVerification } from '../stories/verification.js';
import { headline, shortCommit } from '../text.js';
import { changeStage } from './change-row.js';

/** Writes the build's handoff, from what tldrx saw, once no story can move. */
export function sumUpBuild(draft: Draft): void {
  const { run } = draft;
  const stage = stageRow(run, BUILD_STAGE);
  const moving = liveStories(draft).length + pendingTurns(run).length + openQuestions(draft, BUILD_STAGE).length > 0;
  if (stage.summary !== undefined || moving || needsSync(draft) || isUncheckedTogether(run)) return;
  const known = (run.accepted_red ?? []).map(
    ({ check, note }): Claim => ({
      text: `${check} is a known failure, which blocked no story: ${headline(note ?? '')}`,
      basis: 'assumed',
      sources: [],
    }),
  );
  const epics = Object.entries(run.epics ?? {}).map(
    ([repo, commit]) => `${epicBranch(run)} of ${repo} is at ${shortCommit(commit)}.`,
  );
  const summary = [`${describeDelivery(run)}.`, ...epics].join(' ');
  changeStage(stage, { type: 'summed-up', summary, outputs: [handoffPath(BUILD_STAGE)] });
  const claims = [...run.stories.flatMap((row) => [claimAbout(draft, row), ...remarksOn(row)]), ...known];
  draft.writeFile(handoffPath(BUILD_STAGE), renderHandoff({ title: `Handoff: build of ${run.run}`, summary, claims }));
}

/** A reviewer's word is not something that tldrx saw, but whoever signs the build or writes watch.md wants it. */
function remarksOn(row: StoryRow): Claim[] {
  return (row.status === 'done' ? (row.remarks ?? []) : []).map((remark) => ({
    text: `The reviewer of ${row.id} approved it, and noted: ${remark}`,
    basis: 'inferred',
    sources: [logPath(row)],
  }));
}

function claimAbout(draft: Draft, row: StoryRow): Claim {
  const file = draft.stories.find(({ id }) => id === row.id);
  const subject = file ? `${row.id} (${headline(file.title)})` : row.id;
  const text = row.status === 'done' ? `merged: ${describeVerification(row)}` : whyUnfinished(draft, row);
  // Only a story that had a turn is sure to have a log.
  const hadTurn = stageRow(draft.run, BUILD_STAGE).tasks.some(
    (task) => task.story === row.id && task.status === 'done',
  );
  const sources = hadTurn ? [logPath(row)] : file ? [storyPath(row.id)] : ['brief'];
  return { text: `${subject} ${text}`, basis: 'measured', sources };
}
