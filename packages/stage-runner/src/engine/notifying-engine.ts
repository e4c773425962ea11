import { notifierArgv } from '@tldrx/notify/internal';
import { EXIT, TldrxError } from '@tldrx/schemas';
import { readRun } from '@tldrx/state-files';
import { refuseOtherStages, workspaceMask } from '@tldrx/state-files/internal';
import type { ModelOverride } from '../core/performer.js';
import type { DecideOptions } from '../core/step.js';
import type { Ending } from '../core/stop.js';
import { Watcher, type WatchOptions } from './notify/watcher.js';
import type { Engine } from './turns/engine.js';
import { withEngine } from './with-engine.js';

interface NotifyingOptions extends WatchOptions, DecideOptions, ModelOverride {
  /** Whether the end of the work is news too. */
  tellsEnding?: boolean;
}

/** `withEngine`, with the workspace's notifier told of what happens meanwhile. */
export async function withNotifyingEngine<T extends Ending>(
  options: NotifyingOptions,
  work: (engine: Engine, watcher?: Watcher) => Promise<T>,
): Promise<T> {
  const { workspace, run } = await readRun(options.root, options.run);
  refuseOtherStages(run);
  const { notify } = workspace;
  if (!notify) {
    const message = 'Warning: --notify-every has nowhere to send to: .tldrx/workspace.yml has no notify.command';
    if (options.notifyEveryMs) options.onProgress?.({ type: 'notice', event: 'notify.failed', message });
    return withEngine(options, work);
  }
  notifierArgv(notify);
  let watcher: Watcher | undefined;
  try {
    return await withEngine(options, async (engine) => {
      watcher = new Watcher(notify, {
        ...options,
        root: engine.root,
        hasMoved: engine.hasMoved,
        mask: workspaceMask({ root: engine.root, workspace }, options.env),
      });
      let ending: Ending | undefined;
      try {
        const stop = await work(engine, watcher);
        ending = stop;
        return stop;
      } catch (error) {
        ending = endingFrom(error as Error);
        throw error;
      } finally {
        await watcher.stop(options.tellsEnding ? ending : undefined);
      }
    });
  } finally {
    // Outside the lease, so that a slow notifier does not keep the next engine out.
    await watcher?.delivered();
  }
}

function endingFrom(error: Error): Ending {
  const exitCode = error instanceof TldrxError ? error.exitCode : EXIT.invalid;
  return { reason: 'failed', exitCode, error: { code: error.name, message: error.message, fix: null } };
}
