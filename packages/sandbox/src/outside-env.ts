import { delimiter, isAbsolute } from 'node:path';
import type { Env } from '@tldrx/run-command';
import { isBelow, quietly, realPlace } from '@tldrx/utils';
import type { SandboxPolicy } from './types.js';

/** Where programs look for code to run. */
const SEARCH_PATHS =
  /^(?:PATH|(?:LD|DYLD|DYLD_FALLBACK)_LIBRARY_PATH|GCONV_PATH|NODE_PATH|PYTHONPATH|PERL5LIB|RUBYLIB|VIRTUAL_ENV|UV_PROJECT_ENVIRONMENT|BASH_ENV)$/;

/**
 * What starts a sandbox runs outside it, in the story's folder. `outside` leads it to no code that a command could have
 * written: an empty or relative entry, or a virtualenv, would. `inside` has the values that were changed for that.
 * `standIn` may give a safe place for an entry.
 */
export function splitEnv(
  env: Env,
  { writable }: SandboxPolicy,
  standIn: (entry: string) => string | undefined = () => undefined,
): { outside: Env; inside: Record<string, string> } {
  const isSafe = (entry: string): boolean =>
    isAbsolute(entry) &&
    !writable.some((folder) => isBelow(folder, entry) || isBelow(folder, quietly(() => realPlace(entry)) ?? entry));
  const outside = { ...env };
  const inside: Record<string, string> = {};
  for (const [name, value] of Object.entries(env)) {
    if (!value || !SEARCH_PATHS.test(name)) continue;
    const entries = value.split(delimiter).flatMap((entry) => (isSafe(entry) ? entry : (standIn(entry) ?? [])));
    if (entries.join(delimiter) === value) continue;
    inside[name] = value;
    outside[name] = entries.join(delimiter) || undefined;
  }
  return { outside, inside };
}
