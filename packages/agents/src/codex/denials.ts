// Codex's output has no event for a refused patch or for many a refused command, so its own logs are read.
import { resolve } from 'node:path';
import { accessAt } from '@tldrx/sandbox/internal';
import type { LaunchRecord } from '../bundle.js';
import { sandboxDenials } from '../denials.js';
import { isObject, readJsonLines } from '../json.js';
import { followLinks } from '../owner/places.js';
import { oneLine } from '../text.js';
import type { Denial } from '../types.js';
import { lentSkills } from './lent-folder.js';

interface Line {
  timestamp?: string;
  payload?: {
    type?: string;
    name?: string;
    call_id?: string;
    /** JSON, for a function. */
    arguments?: string;
    /** A patch, or a script that calls the other tools. */
    input?: string;
    output?: string | { text?: string }[];
    item?: { type?: string; command?: string[]; aggregated_output?: string };
  };
}

const COMMAND = /\bcmd"?\s*:\s*("(?:[^"\\]|\\.)*")/g;
const PATCHED = /\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)/g;
const PATCH_REFUSED = /^patch rejected|^Failed to (?:write|delete|remove|create)|^apply_patch verification failed/m;
const BY_RULE = /^(?:exec_command failed: .*Rejected\(.*|approval policy is Never; reject command.*)/m;
const NO_IMAGE = /unable to (?:locate|read) image at `([^`]+)`/g;

/** Codex quotes an error as Rust does, and a script prints a command's output as JSON. */
const unescaped = (text: string): string => text.replace(/\\+n/g, '\n').replace(/\\+(["'])/g, '$1');

function ofPatch(patch: string, output: string, record: LaunchRecord): Denial[] {
  const paths = PATCH_REFUSED.test(output) ? [...patch.matchAll(PATCHED)].map(([, path = '']) => path) : [];
  const closed = paths
    .map((path) => followLinks(resolve(record.cwd, path.trim())))
    .filter((path) => record.sandbox && accessAt(record.sandbox.policy, path) !== 'write');
  const lines = closed.map((path) => `'${path}': Read-only file system`);
  const denials = sandboxDenials('apply_patch', { output: lines.join('\n') }, record);
  // Then it was the owner's profile.
  const isByOwner = denials.length === 0 && /^patch rejected/m.test(output);
  return isByOwner ? [{ tool: 'apply_patch', text: oneLine(`a write to ${paths.join(', ')}`), allow: null }] : denials;
}

function ofCommand(command: string, output: string, record: LaunchRecord): Denial[] {
  const byRule = BY_RULE.exec(output);
  if (byRule) return [{ tool: 'shell', text: oneLine(command || byRule[0]), allow: null }];
  const denials = sandboxDenials('shell', { command, output }, record);
  // A path from the command's own folder, or one that only the owner's profile guards.
  const unplaced = denials.length === 0 ? /^.*: Read-only file system$/m.exec(output)?.[0] : undefined;
  return unplaced ? [{ tool: 'shell', text: oneLine(unplaced), allow: null }] : denials;
}

function ofCall(input: string, output: string, record: LaunchRecord): Denial[] {
  const commands = [...input.matchAll(COMMAND)].map(([, quoted = '']) => unescaped(quoted.slice(1, -1)));
  const images = [...output.matchAll(NO_IMAGE)].map(([line]) => `cannot open: ${line}`);
  return [
    ...ofPatch(unescaped(input), output, record),
    ...sandboxDenials('view_image', { output: images.join('\n') }, record),
    ...ofCommand(commands.join('\n'), output, record),
  ];
}

function withSkillsOpen(record: LaunchRecord): LaunchRecord {
  const { sandbox, cwd, logs = '' } = record;
  if (!sandbox) return record;
  const readable = [...sandbox.policy.readable, lentSkills(cwd), followLinks(resolve(logs, '../skills'))];
  return { ...record, sandbox: { ...sandbox, policy: { ...sandbox.policy, readable } } };
}

/** What was refused to a launch and to its sub-agents, each thing once. */
export function deniedIn(logs: string[], launched: LaunchRecord): Denial[] {
  const record = withSkillsOpen(launched);
  const inputs = new Map<string | undefined, string>();
  const denials: Denial[] = [];
  for (const log of logs) {
    for (const { timestamp = '', payload } of readJsonLines<Line>(log)) {
      if (!isObject(payload) || (record.resumed && timestamp < (record.startedAt ?? ''))) continue;
      const { type = '', call_id, output = '', item }: NonNullable<Line['payload']> = payload;
      if (type.endsWith('_call')) inputs.set(call_id, String(payload.input ?? payload.arguments ?? ''));
      if (type.endsWith('_call_output')) {
        const text = Array.isArray(output) ? output.map((part) => part.text ?? '').join('\n') : String(output);
        denials.push(...ofCall(inputs.get(call_id) ?? '', unescaped(text), record));
      }
      // It has all that a command printed, of which a script may have passed on little.
      if (item?.type === 'CommandExecution')
        denials.push(...ofCommand(item.command?.at(-1) ?? '', item.aggregated_output ?? '', record));
    }
  }
  return denials.filter(({ text }, index) => denials.findIndex((other) => other.text === text) === index);
}
