import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { followEvents, readEvents } from '@tldrx/events-log';
import { type NotificationDraft, wants } from '@tldrx/notify';
import { EXIT, type Notifier } from '@tldrx/schemas';
import { mutexes } from '@tldrx/utils';
import { readSnapshot } from '../../checkouts/read-snapshot.js';
import { decide } from '../../core/decide/decide.js';
import { gateToken, shortDigest } from '../../core/digest.js';
import { openQuestions, stageRow, tasksOf } from '../../core/rows.js';
import type { RunSnapshot } from '../../core/snapshot.js';
import type { Ending } from '../../core/stop.js';
import { eventsFile, type RunOptions } from '../../store/options.js';
import {
  endingNotification,
  eventNotification,
  heartbeatNotification,
  isPassedOn,
  isStillTrue,
} from '../../views/progress-notifications.js';
import { gateNotification, questionNotification } from '../../views/waiting-notifications.js';
import { type SendOptions, send } from './send.js';

export interface WatchOptions extends RunOptions {
  notifyEveryMs?: number;
  ci?: boolean;
  /** After a move of the workspace, the watcher in the new place takes over. */
  hasMoved?: () => boolean;
}

const RAISING = new Set(['question.asked', 'gate.requested']);
const INTERRUPT_GRACE_MS = 3000;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 5 * 60_000;
/** These are retried for as long as the loop waits; the rest, `MAX_RETRIES` times. */
const NEEDS_A_PERSON = new Set(['question.raised', 'gate.requested', 'budget.blocked']);
const MAX_RETRIES = 3;

/** Turns what happens to a run into notifications. They go out in order, beside the loop, and no fault reaches it. */
export class Watcher {
  private readonly withMutex = mutexes();
  private readonly told = new Set<unknown>();
  private readonly failures = new Map<string | NotificationDraft, number>();
  private readonly watching = new AbortController();
  private readonly delivering = new AbortController();
  private readonly options: WatchOptions & SendOptions;
  private readonly following: Promise<void>;
  private readonly heartbeat: NodeJS.Timeout | undefined;
  private beating = false;

  constructor(
    private readonly notifier: Notifier,
    options: WatchOptions & SendOptions,
  ) {
    this.options = { ...options, signal: this.delivering.signal };
    const giveUpSoon = (): unknown => setTimeout(() => this.delivering.abort(), INTERRUPT_GRACE_MS).unref();
    options.signal?.addEventListener('abort', giveUpSoon, { once: true });
    // One listener for each notification that waits to be retried.
    setMaxListeners(0, this.watching.signal);
    this.following = this.follow().catch((error: Error) => this.report(error));
    if (options.notifyEveryMs) this.heartbeat = setInterval(() => this.beat(), options.notifyEveryMs);
  }

  /** The wait for an answer or a signature has run out. */
  timedOut(afterText: string): Promise<void> {
    return this.look(async (snapshot) => {
      const [first, ...others] = openQuestions(snapshot);
      const notification = first
        ? questionNotification(snapshot, [first, ...others])
        : await this.waitingGate(snapshot)?.notification();
      const kind = first ? 'question.timeout' : 'gate.timeout';
      if (notification) this.post({ ...notification, kind, summary: `${afterText} ${notification.summary}` });
    });
  }

  /** Takes a last look, while the lease is still held: whatever happens later is another engine's to tell. */
  async stop(ending: Ending | undefined): Promise<void> {
    clearInterval(this.heartbeat);
    this.watching.abort();
    await this.following;
    await this.look((snapshot) => this.tellWaits(snapshot));
    if (!ending) return;
    await this.look((snapshot) => {
      const notification = endingNotification(snapshot, ending, this.options);
      // A scheduled job that finds the run as the last one left it has no news.
      const waiting = ending.exitCode === EXIT.waiting ? null : ending.error;
      const about = shortDigest(
        JSON.stringify([notification.kind, notification.args, waiting, tasksOf(snapshot.run).length]),
      );
      if (!this.options.ci || !this.told.has(about)) this.post(notification, about);
    });
  }

  delivered(): Promise<void> {
    return this.withMutex('deliveries', () => Promise.resolve());
  }

  private async follow(): Promise<void> {
    const file = eventsFile(this.options);
    const events = followEvents(file, { signal: this.watching.signal, from: 'end' });
    await this.look(async (snapshot) => {
      for await (const { type, payload } of readEvents(file)) if (type === 'notify.sent') this.told.add(payload.about);
      await this.tellWaits(snapshot);
    });
    for await (const event of events) {
      if (RAISING.has(event.type)) await this.look((snapshot) => this.tellWaits(snapshot));
      else if (isPassedOn(event)) await this.look((snapshot) => this.post(eventNotification(snapshot, event)));
    }
  }

  /** Each question has a notification of its own, so that each has the one line that answers it. */
  private async tellWaits(snapshot: RunSnapshot): Promise<void> {
    if (snapshot.run.status === 'cancelled' || snapshot.edited) return;
    for (const question of openQuestions(snapshot)) {
      if (question.typed === null && !this.told.has(question.id)) {
        this.post(questionNotification(snapshot, [question]), question.id);
      }
    }
    const gate = this.waitingGate(snapshot);
    if (gate && !this.told.has(gate.about)) this.post(await gate.notification(), gate.about);
  }

  private waitingGate(snapshot: RunSnapshot): { about: string; notification: () => Promise<NotificationDraft> } | null {
    const step = decide(snapshot);
    if (step.kind !== 'wait' || step.on.kind !== 'gate') return null;
    const stage = stageRow(snapshot.run, step.stage);
    return {
      about: `${gateToken(snapshot, stage)}${stage.gate.refusal ? ' refused' : ''}`,
      notification: () => gateNotification(snapshot, stage, step.on, this.options),
    };
  }

  /** A slow notifier gets fewer heartbeats, never a backlog of them. */
  private beat(): void {
    if (this.beating) return;
    this.beating = true;
    void this.delivered()
      .then(() =>
        this.look(async (snapshot) => {
          if (!this.watching.signal.aborted) this.post(await heartbeatNotification(snapshot, this.options));
        }),
      )
      .then(() => this.delivered())
      .then(() => (this.beating = false));
  }

  private look(use: (snapshot: RunSnapshot) => void | Promise<void>): Promise<void> {
    return this.withMutex('looks', async () => use(await readSnapshot(this.options))).catch((error: Error) =>
      this.report(error),
    );
  }

  private post(notification: NotificationDraft, about?: string): void {
    if (about) this.told.add(about);
    if (notification.kind !== 'status' && !wants(this.notifier, notification.kind)) return;
    this.withMutex('deliveries', async () => {
      const { reason } = await send(this.notifier, notification, this.options, about);
      if (reason && notification.kind !== 'status') void this.retry(notification, about);
    }).catch((error: Error) => this.report(error));
  }

  /** Sends it again after a pause that doubles, if the loop is still there by then. */
  private async retry(notification: NotificationDraft, about?: string): Promise<void> {
    const failures = this.failures.get(about ?? notification) ?? 0;
    if (!NEEDS_A_PERSON.has(notification.kind) && failures >= MAX_RETRIES) return;
    this.failures.set(about ?? notification, failures + 1);
    const { signal } = this.watching;
    await sleep(Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures), null, { signal }).catch(() => null);
    if (signal.aborted) return;
    // A question or a gate is looked up again, since it may have been settled meanwhile.
    this.told.delete(about);
    await this.look((snapshot) => {
      if (about) return this.tellWaits(snapshot);
      return isStillTrue(snapshot, notification) ? this.post(notification) : undefined;
    });
  }

  private report({ message }: Error): void {
    if (this.options.hasMoved?.()) return;
    this.options.onProgress?.({ type: 'notice', event: 'notify.failed', message: `Could not notify: ${message}` });
  }
}
