import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { quietly } from '@tldrx/utils';
import { followLinks } from '../owner/places.js';
import type { AgentSetup } from '../types.js';
import { codexFolder } from './layers.js';

/** npm installs a script, and the program itself in a package for the platform. */
function installedAt(program: string): string {
  const top = dirname(dirname(program));
  if (!program.endsWith('.js')) return existsSync(join(top, 'codex-package.json')) ? top : program;
  const name = `@openai/codex-${process.platform}-${process.arch}/package.json`;
  return quietly(() => dirname(createRequire(program).resolve(name))) ?? top;
}

/**
 * What Codex needs to read inside its sandbox, though it may lie in a hidden folder. It runs itself there before each
 * command, and sends the model to read the user's skills.
 */
export function ownFiles(program: string, setup: AgentSetup): string[] {
  const inHome = ['skills', 'tmp'].map((name) => join(codexFolder(setup), name));
  return [installedAt(followLinks(program)), ...inHome].map(followLinks);
}

/** Named, since one may be a link to a place that is not hidden, or be made only during the turn. */
export function privateFiles(setup: AgentSetup): string[] {
  return ['auth.json', 'sessions', 'shell_snapshots'].map((name) => followLinks(join(codexFolder(setup), name)));
}
