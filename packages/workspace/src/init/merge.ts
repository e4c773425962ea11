import { isDeepStrictEqual } from 'node:util';
import { describeCommand } from '@tldrx/run-command';
import type { Repo } from '@tldrx/schemas';
import { type Document, isMap, isNode, isSeq, type YAMLMap } from 'yaml';
import { type Fields, fieldsOf, stringsOf, unique } from '../fields.js';
import type { Findings } from './detect-repo.js';
import { nodeFor } from './workspace-text.js';

interface Versions {
  /** The entry as the owner has it. */
  current: Repo;
  /** What the last `init` found, which tells the owner's edits from its own values. Empty for an entry that was typed. */
  before: Fields;
  now: Findings;
}

/** What was put into the entry, what was found but left out for the owner's value, and what the repo has dropped. */
interface Merged {
  added: string[];
  declined: string[];
  dropped: string[];
}

// An anchor's node is shared with other entries, which a change here must not reach.
const isOwn = (node: unknown): boolean => !(isNode(node) && 'anchor' in node && node.anchor);

function put(document: Document, map: YAMLMap, key: string, value: unknown): void {
  const old = map.get(key, true);
  const node = nodeFor(document, value);
  if (isNode(old)) node.comment = old.comment;
  map.set(key, node);
}

/** Adds to one repo's entry what is new since the last `init`. Whatever the owner set, cleared or deleted stays so. */
export function mergeEntry(document: Document, entry: YAMLMap, { current, before, now }: Versions): Merged {
  const merged: Merged = { added: [], declined: [], dropped: [] };
  const offer = (
    map: YAMLMap,
    key: string,
    values: { own: unknown; last: unknown; found: unknown },
    shown: string,
  ): void => {
    const { own, last, found } = values;
    if (found === null || isDeepStrictEqual(found, last) || isDeepStrictEqual(found, own)) return;
    if (isDeepStrictEqual(own, last) && isOwn(map) && isOwn(map.get(key, true))) {
      put(document, map, key, found);
      merged.added.push(`${key}: ${shown}`);
    } else if (!own) merged.declined.push(`${key}: ${shown}`);
  };

  for (const key of ['default_branch', 'package_manager'] as const)
    offer(entry, key, { own: current[key], last: before[key], found: now[key] }, String(now[key]));

  const hasNone = Object.keys(current.commands).length === 0 && !isMap(entry.get('commands'));
  if (hasNone && !before.commands && Object.values(now.commands).some(Boolean)) put(document, entry, 'commands', {});
  const commands = entry.get('commands');
  for (const key of unique([...Object.keys(now.commands), ...Object.keys(fieldsOf(before.commands))])) {
    const found = now.commands[key] ?? null;
    const values = { own: current.commands[key], last: fieldsOf(before.commands)[key], found };
    if (found && isMap(commands)) offer(commands, key, values, describeCommand(found));
    // It stays in the file: on a branch that lacks the script, taking it out would weaken every later check.
    if (!found && values.own && isDeepStrictEqual(values.own, values.last))
      merged.dropped.push(`${key}: ${describeCommand(values.own)}`);
  }

  const fresh = now.stack.filter((item) => ![...current.stack, ...stringsOf(before.stack)].includes(item));
  const list = entry.get('stack', true);
  if (fresh.length > 0 && isOwn(entry) && isOwn(list)) {
    if (isSeq(list)) list.items.push(...fresh);
    else put(document, entry, 'stack', [...current.stack, ...fresh]);
    merged.added.push(`stack: ${fresh.join(', ')}`);
  }
  return merged;
}
