import { splitCeiling, sumUsd } from '@tldrx/budget';
import type { Budget, Run, StageId } from '@tldrx/schemas';
import { phaseOf } from '@tldrx/schemas/internal';
import type { RunState } from '@tldrx/state-files';
import type { Catalog } from '../catalog.js';
import { isPassed } from '../cursor.js';
import type { StageRow } from '../row-types.js';
import { pendingTurns, stageRow, stagesOf } from '../rows.js';
import type { RunSnapshot } from '../snapshot.js';
import { spendOf } from '../spend.js';
import { isActive } from '../stories/progress.js';
import { heldUsd } from './lost-cost.js';

/** The caps of the turns that are out, and the reviews that are owed. */
export function reservedUsd(run: Run): number {
  const awaitingReview = run.status === 'cancelled' ? [] : run.stories.filter(isActive);
  return sumUsd([
    ...pendingTurns(run).map(({ task }) => task.reserved_usd ?? 0),
    ...awaitingReview.map((story) => story.review_usd ?? 0),
  ]);
}

export function freeInRun({ run, budget }: RunState): number {
  return sumUsd([budget.ceiling_usd, -spendOf(run).usd, -heldUsd(run), -reservedUsd(run)]);
}

/** A stage's share. Where another tool has several stages in a phase, the phase's ceiling is not that of one of them. */
export function phaseCeiling({ run, budget }: RunState, stage: StageRow): number | undefined {
  const phase = run.phases.find(({ stages }) => stages.includes(stage));
  if (phase?.stages.length === 1) return budget.phases.find(({ id }) => id === phase.id)?.ceiling_usd;
  return 'budget_usd' in stage && typeof stage.budget_usd === 'number' ? stage.budget_usd : undefined;
}

/** Unlimited unless the run blocks at a stage's share: otherwise a stage borrows from what the run has left. */
export function freeInStage(state: RunState, stage: StageId): number {
  const row = stageRow(state.run, stage);
  const ceiling = phaseCeiling(state, row);
  if (state.budget.on_exceed !== 'block' || ceiling === undefined) return Number.MAX_SAFE_INTEGER / 1e9;
  return sumUsd([ceiling, -spendOf(row).usd, -heldUsd(row), -reservedUsd(state.run)]);
}

export function splitOver(stages: StageId[], usd: number, { definitions }: Catalog): Budget['phases'] {
  const parts = splitCeiling(
    usd,
    stages.map((stage) => definitions[stage].weight),
  );
  return stages.map((stage, index) => ({ id: phaseOf(stage), ceiling_usd: parts[index] ?? 0 }));
}

/** The stages that a raise of the run's ceiling is split over. */
export function stagesToFund(snapshot: RunSnapshot): StageId[] {
  const running = stagesOf(snapshot.run).filter((stage) => stage.status !== 'skipped');
  const ahead = running.filter((stage) => !isPassed(snapshot, stage));
  return (ahead.length > 0 ? ahead : running).map((stage) => stage.id);
}

export function shareOfRaise(snapshot: RunSnapshot, stage: StageId): number {
  const weightOf = (id: StageId): number => snapshot.definitions[id].weight;
  return weightOf(stage) / stagesToFund(snapshot).reduce((sum, id) => sum + weightOf(id), 0);
}

export function largestShare(phases: Budget['phases']): number {
  return Math.max(0.01, ...phases.map((phase) => phase.ceiling_usd));
}
