import { join } from 'node:path';
import { type Budget, type Run, TldrxError } from '@tldrx/schemas';
import { attempt } from './errors.js';
import { factsIn } from './facts.js';
import { findEdit } from './guard/edits.js';
import { foldersOf } from './layout.js';
import { withWriteLock, writerWaiter } from './locks/write-lock.js';
import { copyPath, noSuchRun, runFolder } from './paths.js';
import { readStageFiles } from './stage-files.js';
import { Files } from './transaction/files.js';
import { hasJournal } from './transaction/journal.js';
import type { RunState } from './types.js';
import { workspaceIn } from './workspace.js';
import { errorAt, parseData } from './yaml/read.js';

/** The run as it stood at one instant. Takes no lock and writes nothing, unless a transaction was interrupted. */
export async function readRun(root: string, id: string): Promise<RunState> {
  const waitForWriter = writerWaiter(root);
  const files = new Files(root);
  // The files were the same before and after an instant at which no transaction was under way.
  const isConsistent = (): boolean => !hasJournal(root) && files.isCurrent();
  for (let verified = 0; ; verified = isConsistent() ? files.seen : 0) {
    const state = attempt(() => loadTrusted(files, id));
    if ((verified > 0 && files.seen === verified) || isConsistent()) {
      if (state instanceof TldrxError) throw state;
      return state;
    }
    const isInterrupted = hasJournal(root) && !(await waitForWriter()) && hasJournal(root);
    if (isInterrupted) return withWriteLock(root, () => loadTrusted(new Files(root), id));
    // Parsing is slow enough for a busy writer to overtake it each time, so a retry verifies first and parses after.
    files.reread();
  }
}

function loadTrusted(files: Files, id: string): RunState {
  const edited = findEdit(files, id);
  if (!edited) return loadRun(files, id);
  const isEdited = (path: string): boolean => edited.files.some((file) => file.path === path);
  const isRewound = (path: string): boolean => edited.cause === 'rewind' && path.startsWith(`${runFolder(id)}/`);
  const trusted = new Files(files.root, (path) => (isEdited(path) || isRewound(path) ? copyPath(path) : path));
  return { ...loadRun(trusted, id), edited };
}

export function loadRun(files: Files, id: string): RunState {
  const [runFile, budgetFile] = [`${runFolder(id)}/run.yml`, `${runFolder(id)}/budget.yml`];
  const text = files.text(runFile);
  if (text === null) throw noSuchRun(id);
  const run = parseData('run', text, runFile);
  // Branches and worktrees are named after it, so a copied run would otherwise work on those of its original.
  if (run.run.normalize() !== id.normalize()) {
    const message = `run is ${JSON.stringify(run.run)}, but its folder is named ${id}`;
    throw errorAt(text, runFile, { path: ['run'], message }, 'give the run and its folder the same name');
  }
  return stateAround(files, id, { run, budget: parseData('budget', files.require(budgetFile), budgetFile) });
}

export function stateAround(files: Files, id: string, { run, budget }: { run: Run; budget: Budget }): RunState {
  const { root } = files;
  const dir = join(root, runFolder(id));
  const workspace = workspaceIn(files);
  const { facts } = factsIn(files);
  return { root, dir, workspace, run, budget, facts, ...readStageFiles(files, id, foldersOf(run)), edited: null };
}
