import { BUILD_STAGE } from '@tldrx/schemas/internal';
import { checkEpic } from '../../checkouts/build/check-epic.js';
import { takeInMoves } from '../../checkouts/epic/take-in-moves.js';
import { readSnapshot } from '../../checkouts/read-snapshot.js';
import type { RunSnapshot } from '../../core/snapshot.js';
import { WAITING } from '../../core/stop.js';
import { hasUncheckedEpic, uncheckedEpics } from '../../core/stories/epic-head.js';
import { liveStories } from '../../core/stories/progress.js';
import { drive } from '../../engine/drive.js';
import { stopAt } from '../../engine/stop.js';
import { withEngine } from '../../engine/with-engine.js';
import type { RunOptions } from '../../store/options.js';

/** The run, once each epic that someone else has moved is recorded and checked. No turn is taken. */
export async function withHeadsChecked(options: RunOptions): Promise<RunSnapshot> {
  const snapshot = await readSnapshot(options);
  if (!hasUncheckedEpic(snapshot)) return snapshot;
  return withEngine(options, async (engine) => {
    await takeInMoves(engine);
    const moved = await readSnapshot(engine);
    for (const repo of uncheckedEpics(moved.run)) await checkEpic(engine, moved, repo);
    // As far as the build's gate, so that a finished run is finished again where nothing holds that.
    const exit = await drive(engine, {
      enters: (stage, now) => stage === BUILD_STAGE && liveStories(now).length === 0,
      takes: () => false,
    });
    await stopAt(engine, exit, WAITING);
    return readSnapshot(engine);
  });
}
