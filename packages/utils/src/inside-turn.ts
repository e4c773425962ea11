import { EXIT, TldrxError } from './error.js';

/** Throws inside a turn that tldrx launched: an agent decides nothing about its run or its workspace. */
export function refuseInsideTurn({ TLDRX_TURN: turn }: Record<string, string | undefined>): void {
  if (!turn) return;
  throw new TldrxError(
    'inside-turn',
    `this was typed inside turn ${turn}, and an agent does not decide about runs or the workspace`,
    {
      fix: 'put the matter in your result, as a question or in the summary',
      exitCode: EXIT.refused,
    },
  );
}
