import { maskData } from '@tldrx/secrets';
import { type RunOptions, type RunView, runStatus } from '@tldrx/stage-runner';
import { type RunState, readRun } from '@tldrx/state-files';
import { workspaceMask } from '@tldrx/state-files/internal';
import { type History, readHistory } from './log/history.js';

/** A run as the reports see it: where it stands, its files and its events. */
export interface RunRecord extends History {
  view: RunView;
  /** Its facts are those recorded during this run. */
  state: RunState;
}

export async function readRecord(options: RunOptions): Promise<RunRecord> {
  const { root, run } = options;
  const [view, whole] = [await runStatus(options), await readRun(root, run)];
  const state = { ...whole, facts: whole.facts.filter(({ source }) => source.run === run) };
  // What a person typed into a file has passed through no mask yet, and a report is made to be handed on.
  return { ...maskData({ view, state }, workspaceMask(state, options.env)), ...readHistory(root, run) };
}

export function isOpen({ status }: Pick<RunView, 'status'>): boolean {
  return status !== 'done' && status !== 'cancelled';
}
