import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextRound } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { quietly } from '@tldrx/utils';
import { isObject } from '../json-files.js';
import type { Env } from '../types.js';

const DEFAULT_KEYS = ['defaultProvider', 'defaultModel', 'defaultThinkingLevel'];

function settingsFile(env: Env): string {
  const folder = env.PI_CODING_AGENT_DIR || '~/.pi/agent';
  return join(
    folder.replace(/^~(?=\/|$)/, () => env.HOME || homedir()),
    'settings.json',
  );
}

const textOf = (file: string): string | null => (existsSync(file) ? readFileSync(file, 'utf8') : null);
const parsed = (text: string | null): unknown => quietly((): unknown => JSON.parse(text || '{}'));

/** pi saves every switch of model as the user's new default. This takes that back, and only that. */
export async function keepingSavedDefault<T>(env: Env, change: () => Promise<T>): Promise<T> {
  const file = settingsFile(env);
  const original = textOf(file);
  try {
    return await change();
  } finally {
    // pi queues its writes as promises, so they are done by the next round of the event loop.
    await nextRound();
    const [before, after] = [parsed(original), parsed(textOf(file))];
    if (isObject(before) && isObject(after)) {
      const defaults = Object.fromEntries(DEFAULT_KEYS.map((key) => [key, before[key]]));
      const restored = JSON.stringify({ ...after, ...defaults }, null, 2);
      const text = isDeepStrictEqual(parsed(restored), before) ? original : restored;
      if (text === null) rmSync(file, { force: true });
      else writeFileSync(file, text);
    }
  }
}
