import type { LaunchRecord } from '../bundle.js';
import { sandboxDenials } from '../denials.js';
import { oneLine } from '../text.js';
import type { Denial } from '../types.js';
import { subjectOf } from './events.js';
import { REFUSED } from './permission-prompts.js';
import type { ToolCall } from './stream.js';

/** How a write fails at a path that Claude Code guards in the working folder, or that the owner's rules do. */
const GUARDED =
  /^(?!warning:).*?([^\s'"‘’:]+)['"’]?: (?:Read-only file system|Device or resource busy)$|could not lock config file (\.git\/config): File exists$/;
const LONGEST_LINE = 500;
const MOST_GUARDED = 10;

/** The policy's refusals, and the writes that failed where the policy has nothing to open. */
function denialsOfCommand(command: string, output: string, record: LaunchRecord): Denial[] {
  const guarded = output
    .split('\n')
    .map((line) => (line.length > LONGEST_LINE ? null : GUARDED.exec(line)))
    .filter((found) => found !== null)
    .slice(0, MOST_GUARDED)
    .filter(([line]) => record.layout && sandboxDenials('Bash', { output: line }, record).length === 0)
    .map(([, path, config]) => ({ tool: 'Bash', text: oneLine(`a write to ${path ?? config}`), allow: null }));
  return [...sandboxDenials('Bash', { command, output }, record), ...guarded];
}

function denialsOfCall({ tool, input, output = '', isError, isDenied }: ToolCall, record: LaunchRecord): Denial[] {
  const subject = subjectOf(input);
  const plain = [{ tool, text: oneLine(subject || tool), allow: null }];
  if (tool === 'Bash') return isDenied ? plain : denialsOfCommand(subject, output, record);
  if (!isError || !output.includes(REFUSED)) return isDenied ? plain : [];
  const byPolicy = sandboxDenials(tool, { output }, record);
  return byPolicy.length > 0 ? byPolicy : plain;
}

/** Each thing that the turn was refused, once, under the first tool that reached for it. */
export function denialsOf(calls: ToolCall[], record: LaunchRecord): Denial[] {
  const all = calls.flatMap((call) => denialsOfCall(call, record));
  return all.filter((denial, index) => all.findIndex(({ text }) => text === denial.text) === index);
}
