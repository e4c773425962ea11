import { type ModelRef, parseModel } from '@tldrx/agents';
import { formatUsd, sumUsd } from '@tldrx/budget';
import type { Run } from '@tldrx/schemas';
import type { RunState } from '@tldrx/state-files';
import { quietly } from '@tldrx/utils';
import type { StageRow } from '../row-types.js';
import { tasksOf } from '../rows.js';
import { spendOf } from '../spend.js';

/** What counts against a ceiling beside the known spend. It is a bound, so it is never shown as spent. */
export function heldUsd(whole: Run | StageRow): number {
  return sumUsd(tasksOf(whole).map(({ held_usd }) => held_usd ?? 0));
}

/** A performer, or an agent that is no longer in the workspace, was a declared one. */
export function meterOf({ workspace }: RunState, model: string): ModelRef['meter'] {
  return quietly(() => parseModel(model, workspace.agents ?? {}))?.meter ?? 'declared';
}

/** `rest` is how the sentence goes on, with no comma before it. */
export function describeSpend(whole: Run | StageRow, rest = ''): string {
  const held = heldUsd(whole);
  const lost = held > 0 ? `, and up to ${formatUsd(held)} more in turns whose cost was lost${rest && ','}` : '';
  return `has spent ${formatUsd(spendOf(whole).usd)}${lost}${rest && ` ${rest}`}`;
}
