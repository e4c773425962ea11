import { type Spend, totalSpend } from '@tldrx/budget';
import type { Run } from '@tldrx/schemas';
import type { StageRow } from './row-types.js';
import { isPending, tasksOf } from './rows.js';

/** What the settled turns of a run, or of one stage, have cost. */
export function spendOf(whole: Run | StageRow): Spend {
  const settled = tasksOf(whole).filter((task) => !isPending(task));
  return totalSpend(settled.map((task) => task.cost_usd ?? null));
}
