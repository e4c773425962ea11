import { tmpdir } from 'node:os';
import { commandSteps, type Env, type ProcessResult, runProcess } from '@tldrx/run-command';
import { type Notification, type NotificationKind, type Notifier, TldrxError } from '@tldrx/schemas';
import { maskData, secretMask } from '@tldrx/secrets';
import { payloadFile } from './payload-file.js';

const DEFAULT_TIMEOUT_S = 30;
const MAX_OUTPUT_BYTES = 1024 * 1024;
const FOLLOWS: Partial<Record<NotificationKind, NotificationKind>> = {
  'question.timeout': 'question.raised',
  'gate.timeout': 'gate.requested',
};

/** Where a notifier runs. */
export interface DeliveryOptions {
  root: string;
  env: Env;
  signal?: AbortSignal;
  /** Hides the secrets in the notification, and in what the notifier prints. Without it, those of `env` are hidden. */
  mask?: (text: string) => string;
}

/** What came of one notification. */
export interface Delivery {
  /** Why it failed; null when the notifier read it and exited with 0. It quotes none of the output. */
  reason: string | null;
  /** An excerpt of what the notifier printed. */
  output: string;
}

/** Whether a kind passes the notifier's `events`. A timeout passes wherever the kind that it follows does. */
export function wants({ events }: Notifier, kind: NotificationKind): boolean {
  return !events || events.includes(kind) || events.includes(FOLLOWS[kind] ?? kind);
}

/** Splits the notifier's command. Throws for a line that only a shell could run. */
export function notifierArgv({ command }: Notifier): string[] {
  try {
    return commandSteps(command).flat();
  } catch (error) {
    throw new TldrxError('invalid-notifier', `notify.command cannot be run. ${(error as Error).message}`, {
      fix: 'the notifier runs without a shell: put the line in a script, and name the script',
    });
  }
}

/** Runs the notifier with the payload on its stdin. It never throws, and leaves nothing running. */
export function deliver(notifier: Notifier, notification: Notification, options: DeliveryOptions): Promise<Delivery> {
  return run(notifier, notification, options).catch((error: Error) => ({ reason: error.message, output: '' }));
}

async function run(notifier: Notifier, notification: Notification, options: DeliveryOptions): Promise<Delivery> {
  const { root, env, signal, mask = secretMask(env) } = options;
  const argv = notifierArgv(notifier);
  const seconds = notifier.timeout_s ?? DEFAULT_TIMEOUT_S;
  const payload = payloadFile(`${JSON.stringify(maskData(notification, mask))}\n`, env.TMPDIR || tmpdir());
  const flood = new AbortController();
  let printed = 0;
  try {
    const result = await runProcess({
      argv,
      cwd: root,
      env,
      mask,
      input: payload.descriptor,
      timeoutMs: seconds * 1000,
      signal: signal ? AbortSignal.any([signal, flood.signal]) : flood.signal,
      onBytes(bytes) {
        printed += bytes;
        if (printed > MAX_OUTPUT_BYTES) flood.abort();
      },
    });
    const reason = flood.signal.aborted
      ? 'it printed more than 1 MiB'
      : (faultOf(result, seconds, root) ?? (payload.wasRead() ? null : 'it never read its stdin'));
    return { reason, output: result.output };
  } finally {
    payload.close();
  }
}

function faultOf({ ending, exitCode, output }: ProcessResult, seconds: number, root: string): string | null {
  switch (ending) {
    case 'exited':
      return exitCode === 0 ? null : `it exited with ${exitCode}`;
    case 'not-started':
      return output.replaceAll(`${root}/`, '');
    case 'timeout':
      return `it timed out after ${seconds} s`;
    default:
      return 'it was ended by a signal';
  }
}
