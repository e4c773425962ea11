import { formatSpend } from '@tldrx/budget';
import type { Gate, Run } from '@tldrx/schemas';
import { workOf } from '@tldrx/schemas/internal';
import { describeActor } from './actor.js';
import { describeDelivery } from './outcome.js';
import type { StageRow } from './row-types.js';
import { stageLabel } from './rows.js';
import { spendOf } from './spend.js';

/** `01-what/what … done $1.21 · awaiting human gate`. A build that fell short says so in place of "done". */
export function stageLine(run: Run, stage: StageRow, state: string, ending: string): string {
  const short = workOf(stage.id) === 'build' && state === 'done' && run.stories.some(({ status }) => status !== 'done');
  const lead = short ? `${describeDelivery(run)} ·` : state;
  return `${stageLabel(stage.id)} … ${lead} ${formatSpend(spendOf(stage))} · ${ending}`;
}

/** Who signed a gate. An agent's signature is never shown as a person's. */
export function describeSignature(gate: Gate): string {
  if (gate.signer === 'harness') return 'auto-approved';
  if (gate.delegated_by) return `approved by an agent, ${gate.by}, delegated by ${gate.delegated_by}`;
  return `approved by ${describeActor(gate)}`;
}
