import { formatSpend, formatUsd, type Spend, sumUsd } from '@tldrx/budget';
import { storedStages } from '@tldrx/schemas/internal';
import { spendOf } from '@tldrx/stage-runner/internal';
import type { RunState } from '@tldrx/state-files';
import { runFile } from '../log/run-log.js';
import { problem, type Verdict } from './finding.js';

const NOTHING: Spend = { usd: 0, unmetered_turns: 0 };
// Another tool may write its totals in whole cents.
const differ = (a: number, b: number): boolean => Math.abs(sumUsd([a, -b])) > 0.005;

export function addSpend(a: Spend = NOTHING, b: Spend): Spend {
  return { usd: sumUsd([a.usd, b.usd]), unmetered_turns: a.unmetered_turns + b.unmetered_turns };
}

/** Where a run's turns, its totals and its events disagree. `logged` is what the events give each stage. */
export function spendFaults(state: RunState, logged: Map<string | null, Spend>): Verdict[] {
  const { run, budget } = state;
  const stages = storedStages(state.run);
  const recorded = new Map<string | null, Spend>(stages.map((stage) => [stage.id, spendOf(stage)]));
  const faults = [...new Set([...recorded.keys(), ...logged.keys()])].flatMap((stage) => {
    const [turns = NOTHING, events = NOTHING] = [recorded.get(stage), logged.get(stage)];
    if (!differ(turns.usd, events.usd) && turns.unmetered_turns === events.unmetered_turns) return [];
    const amounts = `${formatSpend(turns)} in run.yml, and ${formatSpend(events)} in events.jsonl`;
    return problem(
      `${run.run}: the spend of ${stage ?? 'no stage'} is ${amounts}`,
      `restore the file that was changed; git log -p -- ${runFile(run.run)} shows its history`,
    );
  });
  if (faults.length > 0) return faults;

  const spentIn = (rows: typeof stages): number => sumUsd(rows.map(({ id }) => logged.get(id)?.usd ?? 0));
  const total = (file: string, key: string, written: unknown, usd: number): Verdict[] =>
    typeof written === 'number' && differ(written, usd)
      ? [
          problem(
            `${runFile(run.run, file)}  ${key} is ${formatUsd(written)}, but the events add up to ${formatUsd(usd)}`,
            `set it to ${usd}`,
          ),
        ]
      : [];
  return [
    total('run.yml', 'budget.spent_usd', run.budget?.spent_usd, spentIn(stages)),
    ...stages.map((stage) => total('run.yml', `cost_usd of ${stage.id}`, stage.cost_usd, spentIn([stage]))),
    ...budget.phases.map(({ id, spent_usd }) => {
      const rows = run.phases.find((phase) => phase.id === id)?.stages ?? [];
      return total('budget.yml', `spent_usd of ${id}`, spent_usd, spentIn(rows));
    }),
  ].flat();
}
