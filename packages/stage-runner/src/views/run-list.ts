import type { Spend } from '@tldrx/budget';
import { type Outcome, type Status, TldrxError } from '@tldrx/schemas';
import { isOpenRun, listRuns, readRun, readWorkspace } from '@tldrx/state-files';
import { lineFor } from '../core/command-lines.js';
import { describeOutcome } from '../core/outcome.js';
import { spendOf } from '../core/spend.js';
import type { WorkspaceOptions } from '../store/options.js';
import { runStatus } from './run-view.js';
import { NO_ENGINE } from './status-text.js';

/** One run of a list, or why its files cannot be read. */
export type ListedRun =
  | {
      run: string;
      title: string | null;
      scope: string;
      status: Status;
      outcome: Outcome | null;
      stage: string | null;
      attended_by: string | null;
      spend: Spend;
      /** What it waits for, or what it came to. */
      summary: string | null;
      /** The line to type; null for a closed run, and while an engine works on it. */
      next: string | null;
    }
  | { run: string; status: 'broken'; summary: string; next: string };

/** The runs of a workspace, oldest first. One that cannot be read is listed as broken and hides no other. */
export async function runList(options: WorkspaceOptions & { open?: boolean }): Promise<ListedRun[]> {
  const runs = listRuns(options.root);
  // A folder that is no workspace is an error, not an empty list.
  if (runs.length === 0) readWorkspace(options.root);
  const listed: ListedRun[] = [];
  for (const run of runs) {
    const open = isOpenRun(options.root, run);
    if (options.open && !open) continue;
    try {
      listed.push(await (open ? listOpen(run, options) : listClosed(run, options)));
    } catch (error) {
      if (!(error instanceof TldrxError)) throw error;
      listed.push({ run, status: 'broken', summary: error.message, next: lineFor({ run }, 'run status') });
    }
  }
  return listed;
}

async function listOpen(run: string, options: WorkspaceOptions): Promise<ListedRun> {
  const { title, scope, status, outcome, cursor, attended_by, spend, waiting, problem, read_only, needs_engine, next } =
    await runStatus({
      ...options,
      run,
    });
  return {
    run,
    title,
    scope,
    status,
    outcome,
    stage: cursor?.stage ?? null,
    attended_by,
    spend,
    summary: waiting?.summary ?? problem?.message ?? read_only ?? (needs_engine ? NO_ENGINE : null),
    next,
  };
}

async function listClosed(id: string, { root }: WorkspaceOptions): Promise<ListedRun> {
  const { run } = await readRun(root, id);
  const { title = null, scope, status, outcome = null, attended_by = null } = run;
  return {
    run: id,
    title,
    scope,
    status,
    outcome,
    stage: null,
    attended_by,
    spend: spendOf(run),
    summary: outcome && describeOutcome(run, outcome),
    next: null,
  };
}
