import { type Delivery, wants } from '@tldrx/notify';
import { EXIT } from '@tldrx/schemas';
import { workspaceMask } from '@tldrx/state-files/internal';
import { readSnapshot } from '../../checkouts/read-snapshot.js';
import type { RunOptions } from '../../store/options.js';
import { endingNotification } from '../../views/progress-notifications.js';
import { send } from './send.js';

/** Tells a person, as a `run.failed`, of something that went wrong outside the loop. Null when nobody is to be told. */
export async function notifyPerson(
  options: RunOptions & { summary: string; argv?: string[] },
): Promise<Delivery | null> {
  const snapshot = await readSnapshot(options);
  const { notify } = snapshot.workspace;
  if (!notify || !wants(notify, 'run.failed')) return null;
  const notification = endingNotification(snapshot, { reason: 'failed', exitCode: EXIT.refused, error: null }, options);
  const mask = workspaceMask(snapshot, options.env);
  return send(
    notify,
    { ...notification, summary: options.summary, args: null, argv: options.argv },
    { ...options, mask },
  );
}
