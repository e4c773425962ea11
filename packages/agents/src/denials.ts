import { refusalsIn } from '@tldrx/sandbox';
import type { LaunchRecord } from './bundle.js';
import type { Denial } from './types.js';

/** What the turn's sandbox refused to one tool call. */
export function sandboxDenials(
  tool: string,
  call: { command?: string; output: string },
  { sandbox }: LaunchRecord,
): Denial[] {
  const refusals = sandbox ? refusalsIn(call, sandbox.policy) : [];
  return refusals.map(({ text, allow }) => ({ tool, text, allow }));
}
