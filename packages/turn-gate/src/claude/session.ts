import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { quietly, replaceFile } from '@tldrx/utils';
import { readOwn } from '../json-files.js';
import { statePath } from '../places.js';
import type { Env, TurnDecision } from '../types.js';

const KEPT_MS = 30 * 24 * 3_600_000;

// Two files, because the status line runs at the same time as the hooks and writes only the model.
interface Memories {
  model: { id: string };
  prompt: {
    turn: string;
    pack: string | null;
    /** What the conversation already holds. */
    added: TurnDecision['sections'];
    notices: string[];
  };
}

export interface Session {
  recall: <Kind extends keyof Memories>(kind: Kind) => Partial<Memories[Kind]>;
  remember: <Kind extends keyof Memories>(kind: Kind, memory: Partial<Memories[Kind]>) => void;
}

/** What the hook keeps between calls about one Claude Code session. With no id it keeps nothing. */
export function sessionOf(env: Env, id: string | undefined): Session {
  if (id === undefined) return { recall: () => ({}), remember: () => undefined };
  const file = (kind: string): string => statePath(env, 'sessions', `${id.replace(/[^\w-]/g, '_')}.${kind}.json`);
  return {
    recall: (kind) => readOwn(file(kind)),
    remember(kind, memory) {
      const text = JSON.stringify(memory);
      if (JSON.stringify(readOwn(file(kind))) !== text) quietly(() => replaceFile(file(kind), text));
    },
  };
}

export function forgetOldSessions(env: Env, now: Date): void {
  const folder = statePath(env, 'sessions');
  for (const file of (quietly(() => readdirSync(folder)) ?? []).map((name) => join(folder, name))) {
    quietly(() => now.getTime() - statSync(file).mtimeMs > KEPT_MS && rmSync(file));
  }
}
