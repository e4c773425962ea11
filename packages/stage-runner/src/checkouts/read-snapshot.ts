import { type RunState, readRun } from '@tldrx/state-files';
import { parseHandoff } from '@tldrx/state-files/internal';
import { cursorStage } from '../core/cursor.js';
import { handoffPath } from '../core/rows.js';
import type { RunSnapshot } from '../core/snapshot.js';
import { refuseIfMoved } from '../store/moves.js';
import type { RunOptions } from '../store/options.js';
import { asSnapshot } from '../store/snapshot.js';
import { checkClaims } from './check-claims.js';
import { movedEpics } from './moved-epics.js';

/** Reads a run from disk, and looks up its epics and the sources of the stage that is at its gate. */
export async function readSnapshot(options: RunOptions): Promise<RunSnapshot> {
  refuseIfMoved(options);
  return snapshotOf(await readRun(options.root, options.run), options);
}

export async function snapshotOf(state: RunState, options: RunOptions): Promise<RunSnapshot> {
  const snapshot: RunSnapshot = asSnapshot(state);
  snapshot.moved = await movedEpics(state, options);
  const stage = cursorStage(snapshot);
  const handoff = stage && !stage.due ? snapshot.documents[handoffPath(stage.id)] : undefined;
  if (stage && handoff) snapshot.unresolved = await checkClaims(parseHandoff(handoff), stage.id, snapshot, options);
  return snapshot;
}
