import { isDeepStrictEqual } from 'node:util';
import type { Budget, Run, RunEvent } from '@tldrx/schemas';
import { openDraft } from './draft.js';
import { addFact, factsIn, saveFacts } from './facts.js';
import { copyWhatWasRead, forgetCopies } from './guard/copies.js';
import { findEdit, refuseEdited } from './guard/edits.js';
import { goneRuns } from './guard/gone.js';
import { launchedTurns, markInTurn } from './guard/in-turn.js';
import { refuseOtherStages } from './layout.js';
import { withWriteLock } from './locks/write-lock.js';
import { WORKSPACE_FILE } from './paths.js';
import { loadRun, stateAround } from './read-run.js';
import { newRunId } from './run-id.js';
import { addEvents, saveRun } from './save-run.js';
import { timestamp } from './timestamp.js';
import { Files } from './transaction/files.js';
import { commit } from './transaction/journal.js';
import type { FactsDraft, RunDraft, RunState } from './types.js';
import { saveWorkspace, workspaceIn } from './workspace.js';
import { workspaceMask } from './workspace-secrets.js';
import { checked } from './yaml/write.js';

/** What a transaction needs from outside. */
export interface ChangeOptions {
  now: () => Date;
  /** The values of its secret-looking variables are masked in what the change adds. */
  env?: Record<string, string | undefined>;
}

/** Changes a run, all or nothing. `apply` is synchronous; if it throws or changes nothing, nothing is written. */
export function changeRun<T>(
  root: string,
  id: string,
  apply: (draft: RunDraft) => T,
  { now, env }: ChangeOptions,
): Promise<T> {
  return transact(root, id, (files) => {
    const state = loadRun(files, id);
    refuseOtherStages(state.run);
    return applyToRun(files, id, state, apply, { time: now(), isNew: false, env });
  });
}

/** Makes a run from what `make` returns for its new id, then changes it as `changeRun` does, in one transaction. */
export function createRun<T>(
  root: string,
  slug: string,
  make: (id: string) => { run: Run; budget: Budget },
  apply: (draft: RunDraft) => T,
  { now, env, takenIds }: ChangeOptions & { takenIds?: ReadonlySet<string> },
): Promise<T> {
  return transact(root, undefined, (files) => {
    const time = now();
    // A run that is gone keeps its id for as long as it can be restored.
    const id = newRunId(root, slug, time, new Set([...(takenIds ?? []), ...goneRuns(root)]));
    // Left by a run of the same name that was never opened.
    forgetCopies(root, id);
    const made = make(id);
    const run = checked('run', made.run, 'run.yml');
    const budget = checked('budget', made.budget, 'budget.yml');
    return applyToRun(files, id, stateAround(files, id, { run, budget }), apply, { time, isNew: true, env });
  });
}

/** Changes the facts alone, all or nothing. It stamps no time, so the options may be left out. */
export function changeFacts<T>(root: string, apply: (draft: FactsDraft) => T, options?: ChangeOptions): Promise<T> {
  return transact(root, undefined, (files) => {
    const draft: FactsDraft = { facts: factsIn(files).facts, addFact: (fact) => addFact(draft.facts, fact) };
    const result = apply(draft);
    saveFacts(files, draft.facts, workspaceMask({ root, workspace: workspaceIn(files) }, options?.env));
    return result;
  });
}

/** Adds events to a run's log under the write lock, and leaves its other files as they are. A rewound log gets none. */
export function recordEvents(root: string, id: string, events: RunEvent[]): Promise<void> {
  return withWriteLock(root, () => {
    const files = new Files(root);
    // Git would refuse to bring the newer log back over a changed one.
    if (findEdit(files, id)?.cause === 'rewind') return;
    addEvents(files, id, events);
    commit(root, files.changes());
  });
}

/** Replaces the text of `workspace.yml` with what `edit` makes of it, so that a turn in flight knows it for tldrx's own. */
export function changeWorkspaceText(root: string, edit: (text: string) => string): Promise<void> {
  return transact(root, undefined, (files) => files.write(WORKSPACE_FILE, edit(files.require(WORKSPACE_FILE))));
}

function transact<T>(root: string, id: string | undefined, change: (files: Files) => T): Promise<T> {
  return withWriteLock(root, () => {
    const files = new Files(root);
    refuseEdited(files, id);
    const result = change(files);
    if (result instanceof Promise) throw new TypeError('apply must be synchronous: it runs under the write lock');
    if (files.changes().length > 0) copyWhatWasRead(files);
    commit(root, files.changes());
    return result;
  });
}

function applyToRun<T>(
  files: Files,
  id: string,
  state: RunState,
  apply: (draft: RunDraft) => T,
  { time, isNew, env }: { time: Date; isNew: boolean } & Pick<ChangeOptions, 'env'>,
): T {
  const before = JSON.stringify([state.run, state.budget]);
  const workspaceBefore = JSON.stringify(state.workspace);
  const launchedBefore = launchedTurns(state.run);
  const events: RunEvent[] = [];
  const mask = workspaceMask(state, env);
  files.maskMarkdown(mask);
  const draft = openDraft(files, id, state, timestamp(time), events);
  const result = apply(draft);
  saveFacts(files, draft.facts, mask);
  if (JSON.stringify(draft.workspace) !== workspaceBefore) saveWorkspace(files, draft.workspace);
  const isSame = (after: string): boolean =>
    after === before || isDeepStrictEqual(JSON.parse(after), JSON.parse(before));
  if (isNew || events.length > 0 || files.changes().length > 0 || !isSame(JSON.stringify([draft.run, draft.budget]))) {
    saveRun(files, id, draft, events, mask);
    const launched = launchedTurns(draft.run);
    const hasLaunched = launched.some((turn) => !launchedBefore.includes(turn));
    if (hasLaunched || launched.length === 0) markInTurn(files, id, hasLaunched);
  }
  return result;
}
