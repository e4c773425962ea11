import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Spend, totalSpend } from '@tldrx/budget';
import type { Run } from '@tldrx/schemas';
import { storedStages } from '@tldrx/schemas/internal';
import { editedFiles } from '@tldrx/stage-runner/internal';
import { type RunState, readRun } from '@tldrx/state-files';
import { describeEdit, otherStages, RUNS_FOLDER, readDataFile } from '@tldrx/state-files/internal';
import { pluralize } from '@tldrx/utils';
import { knownEvents, runFile } from '../log/run-log.js';
import { turnReader } from '../log/turns.js';
import { isOpen } from '../run-record.js';
import { problem, problemFrom, problemsIn, type Verdict, warning } from './finding.js';
import type { SharedFiles } from './shared-files.js';
import { addSpend, spendFaults } from './spend.js';

/** What is wrong with one run. */
export interface RunAudit {
  /** Null when its files cannot be read or trusted, and then nothing was compared. */
  state: RunState | null;
  files: Verdict[];
  spend: Verdict[];
  signatures: Verdict[];
}

const READINGS = 3;
const unread = (files: Verdict[]): RunAudit => ({ state: null, files, spend: [], signatures: [] });
const restore = (path: string): string => `restore it; git log -- ${path} shows who last changed it`;

function readLog(root: string, run: string): { logged: Map<string | null, Spend>; faults: Verdict[] } {
  const path = runFile(run, 'events.jsonl');
  const logged = new Map<string | null, Spend>();
  if (!existsSync(join(root, path))) return { logged, faults: [problem(`${path} does not exist`, restore(path))] };
  // An event of an unknown type is valid: a later version may have written it.
  const skipped = { torn: 0, unknown: 0 };
  const turnOf = turnReader(run);
  for (const { event } of knownEvents(root, run, skipped)) {
    if (event.type !== 'agent.result') continue;
    const { stage, cost_usd } = turnOf(event);
    logged.set(stage, addSpend(logged.get(stage), totalSpend([cost_usd])));
  }
  const torn = `${path} has ${pluralize(skipped.torn, 'torn or invalid line')}, which readers skip`;
  return { logged, faults: skipped.torn > 0 ? [warning(torn, 'mend or delete each line that is not an event')] : [] };
}

function signatureFaults(state: RunState): Verdict[] {
  const { run, status } = state.run;
  const signed = storedStages(state.run).filter(({ gate }) => gate.status === 'approved');
  const again = status === 'cancelled' ? '' : `, or read it and sign again: tldrx run status --run ${run}`;
  return signed.flatMap((stage) =>
    editedFiles(state, stage).map((path) => {
      const change = !(path in state.documents) ? 'deleted' : stage.gate.files?.[path] ? 'changed' : 'added';
      return problem(`${runFile(run, path)} was ${change} after ${stage.id} was signed`, `undo the change${again}`);
    }),
  );
}

function unknownScope(run: Run, scopes: string[] | null): Verdict[] {
  if (!isOpen(run) || otherStages(run) || !scopes || scopes.includes(run.scope)) return [];
  const fix = `restore .tldrx/workflows/${run.scope}.yml, or change scope in run.yml`;
  return [problem(`${runFile(run.run, 'run.yml')}  there is no scope "${run.scope}"`, fix)];
}

async function compare(root: string, id: string, readings: number): Promise<RunAudit> {
  const state = await readRun(root, id);
  if (state.edited?.run === id) {
    const line = (verb: string): string => `tldrx run state ${verb} --run ${id}`;
    const fix = `see the difference with tldrx run status ${id}; then ${line('restore')}, or ${line('accept')}`;
    return unread([problem(describeEdit(state.edited), fix)]);
  }
  const { logged, faults } = readLog(root, id);
  const spend = spendFaults(state, logged);
  // A loop that is running may have settled a turn between the two reads.
  if (spend.length > 0 && readings > 1 && JSON.stringify((await readRun(root, id)).run) !== JSON.stringify(state.run))
    return compare(root, id, readings - 1);
  const unreadable = state.problems.map(({ message }) => problem(message, 'correct the file'));
  const other = otherStages(state.run);
  const readOnly = other ? [warning(other.message, 'if tldrx wrote it, correct its run.yml')] : [];
  return { state, files: [...unreadable, ...readOnly, ...faults], spend, signatures: signatureFaults(state) };
}

/** A run is read with the workspace's own files. Where those are broken, only its two data files are checked. */
export async function auditRun(root: string, id: string, { areReadable, catalog }: SharedFiles): Promise<RunAudit> {
  // Reading a run stops at its first broken file, and a person wants to hear of each.
  const eachFile = (): Verdict[] =>
    (['run', 'budget'] as const).flatMap((name) =>
      problemsIn(() => readDataFile(name, runFile(id, `${name}.yml`), { root })),
    );
  if (!areReadable) return unread(eachFile());
  try {
    const audit = await compare(root, id, READINGS);
    if (audit.state) audit.files.push(...unknownScope(audit.state.run, catalog.scopes));
    return audit;
  } catch (error) {
    const first = problemFrom(error);
    return unread([first, ...eachFile().filter(({ message }) => message !== first.message)]);
  }
}

/** Folders that no command takes for a run, although they hold the rest of one. */
export function runsWithoutState(root: string): Verdict[] {
  const folder = join(root, RUNS_FOLDER);
  const has = (run: string, name: string): boolean => existsSync(join(root, runFile(run, name)));
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((run) => !run.startsWith('.') && !has(run, 'run.yml') && has(run, 'events.jsonl'))
    .map((run) => problem(`${runFile(run, 'run.yml')} does not exist`, restore(runFile(run, 'run.yml'))));
}
