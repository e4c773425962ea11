import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { TldrxError, type Tokens } from '@tldrx/schemas';
import { localFolders } from '@tldrx/utils';
import { type Day, dayOf } from '../days.js';
import { amount, tokensIn, usageOf } from '../usage.js';
import { type Env, type LogFormat, textOr, UNKNOWN_MODEL } from './format.js';

/** A finished turn. */
export interface TurnOptions {
  env: Env;
  stateDir?: string;
  program: string;
  model: string;
  /** The program's own id for the session. With it, a turn that is also in the program's logs is counted once. */
  session?: string;
  /** This turn's cost alone, not the session's so far. */
  cost_usd?: number | null;
  tokens?: Tokens;
  now?: Date;
}

type Line = Partial<Pick<TurnOptions, 'program' | 'model' | 'session' | 'cost_usd' | 'tokens'>> & {
  id?: string;
  ts?: string;
};

const folderIn = (stateDir: string): string => join(stateDir, 'spend/turns');

export const turnsFile = (stateDir: string, day: Day): string => join(folderIn(stateDir), `${day.name}.jsonl`);

/** Adds a turn to the day's spend. */
export function recordTurn(options: TurnOptions): void {
  const {
    env,
    stateDir = localFolders(env).state,
    now = new Date(),
    program,
    model,
    session,
    cost_usd,
    tokens,
  } = options;
  if (amount(cost_usd) !== (cost_usd ?? 0)) {
    throw new TldrxError('invalid-amount', `a turn cannot cost ${cost_usd} dollars`, {
      fix: 'give cost_usd as a number from 0 up, or leave it out',
    });
  }
  const line: Line = { id: crypto.randomUUID(), ts: now.toISOString(), program, model, session, cost_usd, tokens };
  mkdirSync(folderIn(stateDir), { recursive: true });
  // One appended write, so that processes need no lock.
  appendFileSync(turnsFile(stateDir, dayOf(now)), `${JSON.stringify({ version: 1, ...line })}\n`);
}

export const turnLogs: LogFormat<Line> = {
  folders: ({ stateDir }) => [folderIn(stateDir)],
  needles: ['"ts"'],
  read({ id, ts = '', program, model, session, cost_usd, tokens }) {
    if (typeof id !== 'string') return undefined;
    const usage = usageOf(tokens?.input, tokens?.output, tokens?.cache_read, tokens?.cache_write);
    return {
      kind: 'response',
      id,
      at: Date.parse(ts),
      program: textOr(program, 'tldrx'),
      session: textOr(session, ''),
      model: textOr(model, UNKNOWN_MODEL),
      usage,
      usd: typeof cost_usd === 'number' ? amount(cost_usd) : undefined,
      turn: { unsortedTokens: tokensIn(usage) === 0 ? amount(tokens?.total) : 0 },
    };
  },
};
