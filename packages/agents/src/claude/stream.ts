import { readJsonLines } from '../json.js';
import { CallLog } from './calls.js';
import { type Block, blocksOf, type ClaudeEvent, RESULT_TOOL } from './events.js';

export interface ToolCall {
  tool: string;
  input: unknown;
  output?: string;
  isError?: boolean;
  /** Whether a rule, or the answer to a question, kept it from running. */
  isDenied?: boolean;
}

/** What matters in a turn's stream. */
export interface Stream {
  /** The last result event. Its totals cover the whole process. */
  closing?: ClaudeEvent;
  /** The last answer that Claude Code did not turn down, and the last that it did. */
  answer?: unknown;
  rejected?: unknown;
  /** The class of the last failed API call. */
  error?: string;
  resetsAt?: number;
  /** The retry that it last announced, unless a call has succeeded since. */
  retry?: ClaudeEvent;
  /** Whether it got as far as logging anything. */
  started: boolean;
  calls: CallLog;
  lastWords: string;
  toolCalls: Map<string | undefined, ToolCall>;
}

const textOf = ({ content = '' }: Block): string =>
  Array.isArray(content) ? content.map(({ text }) => text ?? '').join('\n') : content;

export function readStream(path: string): Stream {
  const stream: Stream = { started: false, calls: new CallLog(), lastWords: '', toolCalls: new Map() };
  const { toolCalls } = stream;
  const answers = new Map<string | undefined, unknown>();

  function readBlock(block: Block, event: ClaudeEvent): void {
    if (block.type === 'text' && event.type === 'assistant' && !event.error) stream.lastWords = block.text ?? '';
    if (block.type === 'tool_use') toolCalls.set(block.id, { tool: block.name ?? '', input: block.input });
    const call = block.type === 'tool_result' ? toolCalls.get(block.tool_use_id) : undefined;
    if (call) Object.assign(call, { output: textOf(block), isError: block.is_error });
    if (block.name === RESULT_TOOL) answers.set(block.id, block.input);
    if (block.is_error && answers.has(block.tool_use_id)) {
      stream.rejected = answers.get(block.tool_use_id);
      answers.delete(block.tool_use_id);
    }
  }

  for (const event of readJsonLines<ClaudeEvent>(path)) {
    stream.started = true;
    if (event.subtype === 'api_retry') stream.retry = event;
    if (stream.calls.read(event)) delete stream.retry;
    for (const block of blocksOf(event)) readBlock(block, event);
    if (event.type === 'assistant') stream.error = event.error;
    if (event.rate_limit_info?.status === 'rejected') stream.resetsAt = event.rate_limit_info.resetsAt;
    const denied = event.subtype === 'permission_denied' ? toolCalls.get(event.tool_use_id) : undefined;
    if (denied) denied.isDenied = true;
    if (event.type !== 'result') continue;
    stream.closing = event;
    stream.answer = event.structured_output ?? stream.answer;
    for (const { tool_use_id: id, tool_name: tool, tool_input: input } of event.permission_denials ?? []) {
      toolCalls.set(id, { tool, input, ...toolCalls.get(id), isDenied: true });
    }
  }
  stream.answer ??= [...answers.values()].at(-1);
  return stream;
}
