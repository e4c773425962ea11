import { acceptEdit, hasOtherStages, restoreEdit, type SettledEdit } from '@tldrx/state-files/internal';
import { deciderOf } from '../checkouts/actor.js';
import { change } from '../store/change.js';
import type { RunOptions } from '../store/options.js';

/** What `acceptState` or `restoreState` did. Paths are from the workspace root. */
export interface StateRuling {
  /** False when the files were as tldrx had left them. */
  changed: boolean;
  files: string[];
  /** Where the replaced files are kept. */
  backups: string[];
  /** The edit that was accepted had deleted the run. */
  deleted: boolean;
}

/** Lifts a `state-edited` stop by taking the files as they are now. */
export function acceptState(options: RunOptions): Promise<StateRuling> {
  return rule(options, acceptEdit, 'state.accepted');
}

/** Lifts a `state-edited` stop by putting back what tldrx last wrote. */
export function restoreState(options: RunOptions): Promise<StateRuling> {
  return rule(options, restoreEdit, 'state.restored');
}

async function rule(
  options: RunOptions,
  settle: (root: string, id: string) => Promise<SettledEdit | null>,
  type: 'state.accepted' | 'state.restored',
): Promise<StateRuling> {
  const { by, via, caller } = await deciderOf(options);
  const edit = await settle(options.root, options.run);
  if (!edit) return { changed: false, files: [], backups: [], deleted: false };
  const files = edit.files.map(({ path }) => path);
  const deleted =
    type === 'state.accepted' && edit.files.some(({ path, now }) => path.endsWith('/run.yml') && now === null);
  if (!deleted && !hasOtherStages(options.root, options.run)) {
    await change(options, (draft) =>
      draft.emit(type, { actor: by, payload: { cause: edit.cause, files, via, caller } }),
    );
  }
  return { changed: true, files, backups: edit.backups, deleted };
}
