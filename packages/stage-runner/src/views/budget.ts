import { sumUsd } from '@tldrx/budget';
import type { StageId } from '@tldrx/schemas';
import { storedStages } from '@tldrx/schemas/internal';
import { readRun } from '@tldrx/state-files';
import { freeInRun, phaseCeiling, reservedUsd } from '../core/money/ceilings.js';
import { heldUsd } from '../core/money/lost-cost.js';
import { spentTokens } from '../core/money/tokens.js';
import { tasksOf } from '../core/rows.js';
import { spendOf } from '../core/spend.js';
import type { RunOptions } from '../store/options.js';

/** A run's ceilings, and what is spent and reserved under them. */
export interface BudgetView {
  run: string;
  ceiling_usd: number;
  spent_usd: number;
  /** The part of it that a host or a declared agent stated, and that tldrx could not measure. */
  declared_usd: number;
  unmetered_turns: number;
  max_unmetered_turns: number;
  ceiling_tokens: number;
  /** By the turns that have no price in dollars. A token read from the cache counts a tenth. */
  spent_tokens: number;
  /** The most that the turns whose cost was lost can have cost. It is not in `spent_usd`, and is not left either. */
  held_usd: number;
  reserved_usd: number;
  left_usd: number;
  per_agent_max_usd: number | null;
  on_exceed: 'warn' | 'block';
  stages: { id: StageId; ceiling_usd: number | null; spent_usd: number; unmetered_turns: number }[];
}

/** The ceilings of a run, and what was spent and reserved against them. */
export async function showBudget(options: RunOptions): Promise<BudgetView> {
  const state = await readRun(options.root, options.run);
  const { run, budget } = state;
  const { usd, unmetered_turns } = spendOf(run);
  return {
    run: run.run,
    ceiling_usd: budget.ceiling_usd,
    spent_usd: usd,
    declared_usd: sumUsd(tasksOf(run).map((task) => (task.cost_basis === 'declared' && task.cost_usd) || 0)),
    unmetered_turns,
    max_unmetered_turns: budget.max_unmetered_turns,
    ceiling_tokens: budget.ceiling_tokens,
    spent_tokens: spentTokens(run),
    held_usd: heldUsd(run),
    reserved_usd: reservedUsd(run),
    left_usd: Math.max(0, freeInRun(state)),
    per_agent_max_usd: budget.per_agent_max_usd ?? null,
    on_exceed: budget.on_exceed,
    stages: storedStages(run)
      .filter((stage) => stage.status !== 'skipped')
      .map((stage) => {
        const spend = spendOf(stage);
        return {
          id: stage.id,
          ceiling_usd: phaseCeiling(state, stage) ?? null,
          spent_usd: spend.usd,
          unmetered_turns: spend.unmetered_turns,
        };
      }),
  };
}
