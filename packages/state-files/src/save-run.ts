import { sumUsd } from '@tldrx/budget';
import { textToAppend } from '@tldrx/events-log/internal';
import { type RunEvent, VERSION } from '@tldrx/schemas';
import { type Mask, maskData } from '@tldrx/secrets';
import { accessing } from './errors.js';
import { locate, runFolder } from './paths.js';
import type { Files } from './transaction/files.js';
import type { RunDraft } from './types.js';
import { renderData } from './yaml/write.js';

const RUN_NOTES = { budget: 'A copy of budget.yml, never read. Change the ceilings there.' };

/** Adds `run.yml`, `budget.yml` and the events to the transaction. */
export function saveRun(
  files: Files,
  id: string,
  draft: RunDraft,
  events: RunEvent[],
  mask: Mask = (text) => text,
): void {
  derive(draft);
  for (const [name, notes] of [
    ['budget', {}],
    ['run', RUN_NOTES],
  ] as const) {
    const label = `${runFolder(id)}/${name}.yml`;
    const original = files.text(label);
    const text = renderData(name, maskData(draft[name], mask), { label, original, notes, root: files.root });
    if (text !== original) files.write(label, text);
  }
  addEvents(files, id, maskData(events, mask));
}

export function addEvents(files: Files, id: string, events: RunEvent[]): void {
  const log = `${runFolder(id)}/events.jsonl`;
  files.append(
    log,
    accessing('read', log, () => textToAppend(locate(files.root, log), events)),
  );
}

function derive({ run, budget, at }: RunDraft): void {
  const spentByPhase = new Map<string, number>();
  for (const phase of run.phases) {
    const share = budget.phases.find(({ id }) => id === phase.id);
    for (const stage of phase.stages) {
      const cost_usd = sumUsd(stage.tasks.map((task) => task.cost_usd ?? 0));
      Object.assign(stage, { budget_usd: share?.ceiling_usd, cost_usd });
    }
    spentByPhase.set(phase.id, sumUsd(phase.stages.map(({ cost_usd }) => cost_usd ?? 0)));
  }
  for (const share of budget.phases) share.spent_usd = spentByPhase.get(share.id) ?? 0;
  const { ceiling_usd, per_agent_max_usd } = budget;
  const copy = { ...run.budget, ceiling_usd, spent_usd: sumUsd(spentByPhase.values()), per_agent_max_usd };
  Object.assign(run, { revision: (run.revision ?? 0) + 1, updated_at: at, last_written_by: VERSION, budget: copy });
}
