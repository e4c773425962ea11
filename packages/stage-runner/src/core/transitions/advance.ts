import { phaseOf, workOf } from '@tldrx/schemas/internal';
import { cursorStage } from '../cursor.js';
import { decide } from '../decide/decide.js';
import { stageStatuses } from '../decide/status.js';
import type { Draft } from '../draft.js';
import { describeOutcome } from '../outcome.js';
import { pendingTurns, stageRow, stagesOf } from '../rows.js';
import { takeInBrief } from './ask.js';
import { sumUpBuild } from './build-handoff.js';
import { changeStage } from './change-row.js';
import { warnAboutSpend } from './spend-warnings.js';
import { syncStories } from './sync-stories.js';

/** Ends every transaction: does the bookkeeping that the change made due, and writes down where the run now stands. */
export function advance(draft: Draft): void {
  warnAboutSpend(draft);
  if (draft.run.status === 'cancelled') return;
  takeInBrief(draft);
  if (workOf(cursorStage(draft)?.id) === 'build') {
    syncStories(draft);
    sumUpBuild(draft);
  }
  recordPosition(draft);
}

function recordPosition(draft: Draft): void {
  const { run } = draft;
  const step = decide(draft);
  const statuses = stageStatuses(draft, step);
  for (const stage of stagesOf(run)) changeStage(stage, { type: 'status', status: statuses[stage.id] });
  for (const phase of run.phases) phase.status = phase.stages[0]?.status ?? phase.status;
  if (step.kind !== 'finished') {
    run.status = stageRow(run, step.stage).status;
    run.cursor = { phase: phaseOf(step.stage), stage: step.stage, task: pendingTurns(run)[0]?.task.id ?? null };
    delete run.outcome;
  } else if (run.status !== 'done') {
    run.status = 'done';
    run.outcome = step.outcome;
    draft.emit('run.closed', { payload: { outcome: step.outcome, message: describeOutcome(run, step.outcome) } });
  }
}
