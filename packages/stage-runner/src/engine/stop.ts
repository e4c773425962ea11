import { EXIT } from '@tldrx/schemas';
import { workOf } from '@tldrx/schemas/internal';
import { readSnapshot } from '../checkouts/read-snapshot.js';
import { decide } from '../core/decide/decide.js';
import { policyOf, stageRow } from '../core/rows.js';
import { stageLine } from '../core/stage-line.js';
import type { Ending, Stop } from '../core/stop.js';
import { recordStop } from '../core/transitions/record-stop.js';
import type { RunView } from '../core/view-types.js';
import { change, unlessEdited } from '../store/change.js';
import { viewOf } from '../views/run-view.js';
import type { LoopExit } from './drive.js';
import { tidy } from './tidy.js';
import type { Engine } from './turns/engine.js';

/** Records where the loop halted, clears up, and says so. */
export async function stopAt(running: Engine, { snapshot, step }: LoopExit, asked: Ending): Promise<Stop> {
  const engine = { ...running, signal: undefined };
  const cancelled = snapshot.run.status === 'cancelled';
  const ending: Ending =
    running.signal.aborted && !cancelled
      ? {
          reason: 'interrupted',
          exitCode: EXIT.interrupted,
          error: { code: 'interrupted', message: 'interrupted; finished work and its cost are recorded', fix: null },
        }
      : asked;
  if (ending.reason !== 'done-as-asked' && !cancelled) {
    // Decided again under the lock, since a person may have acted after the halt.
    const { unresolved, moved } = snapshot;
    await unlessEdited(
      change(engine, (draft) => recordStop(draft, decide({ ...draft, unresolved, moved }, engine), engine.override)),
    );
    if (step.kind === 'wait' || step.kind === 'refuse') tellStageLine(running, { snapshot, step });
  }
  if (!snapshot.edited) await tidy(snapshot, engine);
  const status = await statusAfter(running);
  return { ...ending, error: ending.error && { ...ending.error, fix: ending.error.fix ?? status.next }, status };
}

/** The run as it will read once this engine has let go of it. */
export async function statusAfter(engine: Engine): Promise<RunView> {
  return viewOf(await readSnapshot({ ...engine, signal: undefined }), { ...engine, engine: null });
}

function tellStageLine(engine: Engine, { snapshot: { run }, step }: LoopExit): void {
  if (step.kind !== 'wait' && step.kind !== 'refuse') return;
  const stage = stageRow(run, step.stage);
  const tell = (state: string, ending: string): void =>
    engine.onProgress?.({ type: 'stage', stage: stage.id, line: stageLine(run, stage, state, ending) });
  if (step.kind === 'refuse') return stage.status === 'failed' ? tell('failed', 'out of tries') : undefined;
  const { kind, holds } = step.on;
  if (kind === 'question') tell(stage.due || workOf(stage.id) === 'build' ? 'parked' : 'done', 'awaiting an answer');
  if (kind === 'state') tell('stopped', 'state-edited');
  if (kind === 'limit')
    tell('paused', run.limits?.[run.paused?.model ?? '']?.cause === 'outage' ? 'provider down' : 'rate-limited');
  if (kind !== 'gate') return;
  const labels = [...new Set(holds.map(({ label }) => label))].join(', ');
  tell('done', holds.length > 0 ? `awaiting human gate (${labels})` : `awaiting ${policyOf(run, stage.id)} gate`);
}
