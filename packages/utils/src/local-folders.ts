import { isAbsolute, join, resolve } from 'node:path';
import { TldrxError } from './error.js';

/** Where tldrx keeps what belongs to the user and the machine. */
export interface LocalFolders {
  config: string;
  state: string;
  cache: string;
}

/** The XDG folders of tldrx, or `TLDRX_HOME` for all three. */
export function localFolders(env: Record<string, string | undefined>): LocalFolders {
  const folder = (variable: string, fallback: string): string => {
    if (env.TLDRX_HOME) return resolve(env.TLDRX_HOME);
    const chosen = env[variable];
    // The XDG specification has a relative path ignored.
    if (chosen && isAbsolute(chosen)) return join(chosen, 'tldrx');
    if (env.HOME) return resolve(env.HOME, fallback, 'tldrx');
    throw new TldrxError('no-home', 'HOME is not set', { fix: 'set HOME or TLDRX_HOME to a folder' });
  };
  return {
    config: folder('XDG_CONFIG_HOME', '.config'),
    state: folder('XDG_STATE_HOME', '.local/state'),
    cache: folder('XDG_CACHE_HOME', '.cache'),
  };
}
