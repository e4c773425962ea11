import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Setting, settingsOf } from '@tldrx/secrets';
import { quietly } from '@tldrx/utils';
import { normalise } from './text.js';

type Env = Record<string, string | undefined>;

/** What the owner's Claude Code settings add to the environment of a developer's commands, such as a gateway's key. */
export function agentVariables(root: string, checkouts: string[], { HOME, CLAUDE_CONFIG_DIR }: Env): Setting[] {
  const own = CLAUDE_CONFIG_DIR || (HOME && join(HOME, '.claude'));
  const ofRepos = ['.', ...checkouts].flatMap((top) =>
    ['settings.json', 'settings.local.json'].map((name) => resolve(root, top, '.claude', name)),
  );
  // A file that cannot be read stops the launch, so no turn has its variables.
  return [...new Set([...(own ? [resolve(root, own, 'settings.json')] : []), ...ofRepos])].flatMap(
    (path) =>
      quietly(() => settingsOf((JSON.parse(normalise(readFileSync(path, 'utf8'))) as { env?: Env }).env ?? {})) ?? [],
  );
}
