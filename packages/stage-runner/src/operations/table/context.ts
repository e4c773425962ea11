import type { TldrxError } from '@tldrx/schemas';
import { findWorkspace, resolveRun } from '@tldrx/state-files';
import type { RunOptions, WorkspaceOptions } from '../../store/options.js';
import type { AutoOptions } from '../run-auto.js';

/** Where an operation runs, and what its caller brings that is not data. It needs `root` or `cwd`. */
export interface OperationContext extends Omit<WorkspaceOptions, 'root'>, Pick<AutoOptions, 'performer' | 'onWait'> {
  /** The workspace; by default the nearest one from `cwd` upwards. */
  root?: string;
  cwd?: string;
}

/** The same once it is checked. Its `cwd` is absolute, and is `root` when that was given. */
export type Place<Context = OperationContext> = Context & { cwd: string };

export function inWorkspace({ cwd, root, ...rest }: Place, { orGone }: { orGone?: boolean } = {}): WorkspaceOptions {
  return { ...rest, root: findWorkspace({ cwd, root, orGone }) };
}

/** For what also works outside a workspace. A `root` that is not one is still an error. */
export function workspaceIfAny(place: Place): string | undefined {
  try {
    return inWorkspace(place).root;
  } catch (error) {
    if ((error as TldrxError).code !== 'no-workspace' || place.root !== undefined) throw error;
    return undefined;
  }
}

/** With no run named: the only open one or, with `orLatest`, the latest when none is open. */
export function onRun(
  place: Place,
  { run }: { run?: string },
  choice: { orLatest?: boolean; orGone?: boolean } = {},
): RunOptions {
  const workspace = inWorkspace(place, choice);
  return { ...workspace, run: resolveRun(workspace.root, { ref: run, ...choice }) };
}
