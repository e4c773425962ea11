import type { Command, Repo } from '@tldrx/schemas';
import { MASKED } from '@tldrx/secrets';
import type { StoryRow } from '../row-types.js';

type Commands = Repo['commands'];

function envOf(command: Command | null | undefined): Record<string, string | number | boolean | undefined> {
  return (typeof command === 'object' && !Array.isArray(command) && command?.env) || {};
}

/** The commands as they stood before the developer's turn. The record has no secrets, so those come from `now`. */
export function pinnedCommands({ commands }: StoryRow, now: Commands): Commands {
  const pinned = structuredClone(commands ?? {});
  for (const [name, command] of Object.entries(pinned)) {
    const env = envOf(command);
    for (const [key, value] of Object.entries(env))
      if (`${value}`.includes(MASKED)) env[key] = envOf(now[name])[key] ?? '';
  }
  return commands ? pinned : now;
}
