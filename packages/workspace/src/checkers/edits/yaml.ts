import { isDeepStrictEqual } from 'node:util';
import { quietly } from '@tldrx/utils';
import {
  type Document,
  isMap,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  type Scalar,
  visit,
  type YAMLMap,
} from 'yaml';
import { indentAt, indented, indentUnit, insert, lineEnd, lineStart } from './text.js';

// The library would print the whole file afresh, so it only says where things are, and checks the result.

const startOf = (node: unknown): number => (node as Node).range?.[0] ?? 0;
const columnOf = (text: string, node: unknown): number => startOf(node) - lineStart(text, startOf(node));
/** The place after the value's last character that is not blank. */
const endOf = (text: string, node: unknown): number => text.slice(0, (node as Node).range?.[1]).trimEnd().length;
const isBlock = (node: Scalar): boolean => node.type === 'BLOCK_LITERAL' || node.type === 'BLOCK_FOLDED';

function parse(text: string): Document | null {
  const document = parseDocument(text);
  return document.errors.length === 0 ? document : null;
}

/** The text, if it reads as the document that was changed in memory. */
function checked(text: string | null, expected: Document): string | null {
  return text !== null && quietly(() => isDeepStrictEqual(parse(text)?.toJS(), expected.toJS())) ? text : null;
}

function addAfter(text: string, node: unknown, lines: string[]): string {
  return insert(text, lineEnd(text, endOf(text, node)), `\n${lines.join('\n')}`);
}

/** Adds a key where the alphabet puts it, since some linters want keys in order, but never before a dash's first key. */
function addKey(text: string, map: YAMLMap, key: string, lines: string[]): string | null {
  const [first] = map.items;
  if (!first || map.flow) return null;
  const column = columnOf(text, first.key);
  const own = indented(lines, ' '.repeat(column));
  const next = map.items.findIndex((pair) => String(pair.key) > key);
  if (next === 0 && column === 0) return insert(text, startOf(first.key), `${own.join('\n')}\n`);
  const before = map.items.at(next < 0 ? -1 : Math.max(next - 1, 0));
  return addAfter(text, before?.value ?? before?.key, own);
}

function addToBlock(text: string, block: Scalar, lines: string[]): string {
  const firstLine = lineEnd(text, startOf(block)) + 1;
  return addAfter(text, block, indented(lines, indentAt(text, firstLine)));
}

/** Adds plain words to a top-level list. With `asText`, the key may hold them as lines of text, and a new key does. */
export function addToYamlList(text: string, key: string, items: string[], { asText = false } = {}): string | null {
  const document = parse(text);
  if (!document) return null;
  const list = document.get(key, true);
  const unit = indentUnit(text);
  const asLines = items.map((item) => `${item}\n`).join('');
  const dashed = items.map((item) => `- ${item}`);
  let edited: string | null = null;
  if (list === undefined) {
    const lines = asText
      ? [`${key}: |`, ...indented(items, unit)]
      : [`${key}:`, ...indented(dashed, /^- /m.test(text) ? '' : unit)];
    if (isMap(document.contents)) edited = addKey(text, document.contents, key, lines);
    else if (text === '') edited = `${lines.join('\n')}\n`;
    else return null;
    document.set(key, asText ? asLines : items);
  } else if (isSeq(list)) {
    const last = list.items.at(-1);
    if (!list.flow) edited = addAfter(text, last, indented(dashed, indentAt(text, startOf(list))));
    else if (last) edited = insert(text, endOf(text, last), `, ${items.join(', ')}`);
    else edited = insert(text, startOf(list) + 1, items.join(', '));
    for (const item of items) list.add(item);
  } else if (asText && isScalar(list) && typeof list.value === 'string') {
    const { value } = list;
    const block = `|\n${indented([value, ...items], unit).join('\n')}`;
    edited = isBlock(list)
      ? addToBlock(text, list, items)
      : text.slice(0, startOf(list)) + block + text.slice(endOf(text, list));
    list.value =
      isBlock(list) && !value.endsWith('\n') ? `${value}\n${asLines.trimEnd()}` : `${value.trimEnd()}\n${asLines}`;
  }
  return checked(edited, document);
}

function addToPattern(text: string, document: Document, map: YAMLMap, key: string, pattern: string): string | null {
  const node = map.get(key, true);
  if (node === undefined) {
    const edited = addKey(text, map, key, [`${key}: ${pattern}`]);
    map.set(key, document.createNode(pattern));
    return edited;
  }
  if (!isScalar(node) || typeof node.value !== 'string' || node.value === '') return null;
  const { value } = node;
  const isVerbose = /^\s*\^?\(\?[a-z]*x/.test(value);
  // In a verbose pattern, blanks do not count and # starts a comment.
  if (isBlock(node) ? !isVerbose : isVerbose && value.includes('#')) return null;
  if (!isBlock(node)) {
    node.value = `${value}|${pattern}`;
    return insert(text, endOf(text, node) - (node.type === 'PLAIN' ? 0 : 1), `|${pattern}`);
  }
  const edited = addToBlock(text, node, [`|${pattern}`]);
  // How a folded block joins its lines depends on their indentation.
  const joint = node.type === 'BLOCK_FOLDED' && !/\n\s.*\n?$/.test(value) ? ' ' : '\n';
  node.value = `${value.trimEnd()}${joint}|${pattern}${value.endsWith('\n') ? '\n' : ''}`;
  return edited;
}

/** Adds an alternative to the regular expression under a key: at the top level, or in each map with one of these ids. */
export function addAlternative(text: string, key: string, pattern: string, ids?: string[]): string | null {
  const document = parse(text);
  if (!document || !isMap(document.contents)) return null;
  const maps: YAMLMap[] = ids ? [] : [document.contents];
  visit(document, {
    Map(_, map) {
      if (ids?.includes(String(map.get('id')))) maps.push(map);
    },
  });
  let edited: string | null = text;
  // From the end, so that the earlier places stay where they are.
  for (const map of maps.reverse()) edited &&= addToPattern(edited, document, map, key, pattern);
  return checked(edited, document);
}
