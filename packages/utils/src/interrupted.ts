import { EXIT, TldrxError } from './error.js';

/** What a step throws when its abort signal ends it. */
export function interrupted(message = 'interrupted'): TldrxError {
  return new TldrxError('interrupted', message, { exitCode: EXIT.interrupted });
}
