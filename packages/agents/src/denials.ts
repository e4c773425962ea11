import { refusalsIn } from '@tldrx/sandbox';
import { describeRefusal } from '@tldrx/sandbox/internal';
import type { LaunchRecord } from './bundle.js';
import type { Denial } from './types.js';

/** What the turn's sandbox refused to one tool call. */
export function sandboxDenials(
  tool: string,
  call: { command?: string; output: string },
  { sandbox }: LaunchRecord,
): Denial[] {
  const refusals = sandbox ? refusalsIn(call, sandbox.policy) : [];
  return refusals.map((refusal) => ({ tool, text: describeRefusal(refusal), allow: refusal.allow }));
}
