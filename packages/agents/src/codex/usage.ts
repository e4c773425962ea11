import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { addTokens } from '@tldrx/budget/internal';
import type { Tokens } from '@tldrx/schemas';
import { quietly } from '@tldrx/utils';
import type { LaunchRecord } from '../bundle.js';
import { readNewJsonLines } from '../json.js';
import { type CodexUsage, tokensOf } from './events.js';

interface Line {
  timestamp?: string;
  type?: string;
  payload?: { session_id?: string; response_id?: string; usage?: CodexUsage };
}

const DAY_MS = 24 * 60 * 60_000;

/**
 * The tokens of one launch and of its sub-agents, from Codex's own logs: its output leaves the sub-agents out, and
 * has nothing until the end. Each sub-agent has a log of its own, which names the first thread as its session.
 */
export class UsageMeter {
  /** By response, because a sub-agent's log may repeat its parent's. */
  private readonly calls = new Map<string, Tokens>();
  /** How far each log has been read; null for one of another session. */
  private readonly offsets = new Map<string, number | null>();
  private readonly since: number;

  constructor(
    private readonly record: Pick<LaunchRecord, 'logs' | 'startedAt' | 'resumed'>,
    private readonly thread: string,
  ) {
    // A version 7 UUID opens with the time when it was made.
    const [, high, low] = /^([\da-f]{8})-([\da-f]{4})-7/.exec(thread) ?? [];
    this.since = high ? Number.parseInt(`${high}${low}`, 16) : Date.parse(record.startedAt ?? '');
  }

  /** Reads what was logged since the last call. */
  read(): { tokens: Tokens; calls: number } {
    for (const path of this.logs()) this.readLog(path);
    return { tokens: addTokens(this.calls.values()), calls: this.calls.size };
  }

  /** The logs of this launch that have been read. */
  get ownLogs(): string[] {
    return [...this.offsets].flatMap(([path, offset]) => (offset === null ? [] : [path]));
  }

  /** Logs are filed by the local day on which their thread began, and ids sort by time. */
  private logs(): string[] {
    const { logs = '' } = this.record;
    const paths: string[] = [];
    for (let time = this.since - DAY_MS; time < Date.now() + 2 * DAY_MS; time += DAY_MS) {
      const folder = join(logs, ...new Date(time).toISOString().slice(0, 10).split('-'));
      for (const name of quietly(() => readdirSync(folder)) ?? []) {
        const id = /([\da-f-]{36})\.jsonl$/.exec(name)?.[1];
        if (id && id >= this.thread) paths.push(join(folder, name));
      }
    }
    return paths;
  }

  private readLog(path: string): void {
    const offset = this.offsets.get(path);
    if (offset === null) return;
    const { lines, end } = readNewJsonLines<Line>(path, offset ?? 0);
    const isOurs = offset || lines.length === 0 || lines[0]?.payload?.session_id === this.thread;
    this.offsets.set(path, isOurs ? end : null);
    const { resumed, startedAt = '' } = this.record;
    for (const { type, timestamp = '', payload: { usage, response_id } = {} } of isOurs ? lines : []) {
      if (type !== 'token_usage_record' || !usage || (resumed && timestamp < startedAt)) continue;
      // With the counts, in case a gateway gives every response one id.
      this.calls.set(`${response_id} ${usage.input_tokens} ${usage.output_tokens}`, tokensOf(usage));
    }
  }
}
