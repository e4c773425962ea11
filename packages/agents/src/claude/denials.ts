import type { LaunchRecord } from '../bundle.js';
import { sandboxDenials } from '../denials.js';
import { oneLine } from '../text.js';
import type { Denial } from '../types.js';
import { subjectOf } from './events.js';
import { REFUSED } from './permission-prompts.js';
import type { ToolCall } from './stream.js';

function denialsOfCall({ tool, input, output = '', isError, isDenied }: ToolCall, record: LaunchRecord): Denial[] {
  const subject = subjectOf(input);
  const plain = [{ tool, text: oneLine(subject || tool), allow: null }];
  if (tool === 'Bash') return isDenied ? plain : sandboxDenials(tool, { command: subject, output }, record);
  if (!isError || !output.includes(REFUSED)) return isDenied ? plain : [];
  const byPolicy = sandboxDenials(tool, { output }, record);
  return byPolicy.length > 0 ? byPolicy : plain;
}

/** Each thing that the turn was refused, once, under the first tool that reached for it. */
export function denialsOf(calls: ToolCall[], record: LaunchRecord): Denial[] {
  const all = calls.flatMap((call) => denialsOfCall(call, record));
  return all.filter((denial, index) => all.findIndex(({ text }) => text === denial.text) === index);
}
