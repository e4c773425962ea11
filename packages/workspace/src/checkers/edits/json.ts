import { isDeepStrictEqual } from 'node:util';
import type { ArrayExpression, Node, ObjectExpression } from '@babel/types';
import { quietly } from '@tldrx/utils';
import { fieldsOf, listOf, valueAt } from '../../fields.js';
import { addAsLines, endOf, startOf } from './bracketed-list.js';
import { indentAt, indented, indentUnit, insert, lineEnd, lineStart } from './text.js';

/** How a formatter lays the file out: a list is on one line if it fits there. */
interface Layout {
  unit: string;
  width: number;
}

// JSON with comments is a JavaScript expression.
async function parseTree(text: string): Promise<Node | undefined> {
  const { parseExpression } = await import('@babel/parser');
  return quietly(() => parseExpression(text)) ?? undefined;
}

function entriesOf(node: ObjectExpression): [string, Node][] {
  return node.properties.flatMap((property): [string, Node][] =>
    property.type === 'ObjectProperty' && property.key.type === 'StringLiteral'
      ? [[property.key.value, property.value]]
      : [],
  );
}

function valueOf(node: Node | null | undefined): unknown {
  if (node?.type === 'ArrayExpression') return node.elements.map(valueOf);
  if (node?.type === 'ObjectExpression')
    return Object.fromEntries(entriesOf(node).map(([key, value]) => [key, valueOf(value)]));
  return node && 'value' in node ? node.value : null;
}

export const parseJsonc = async (text: string): Promise<unknown> => valueOf(await parseTree(text));

const fits = (line: string, { width }: Layout): boolean => line.replaceAll('\t', '  ').length <= width;
const withCommas = (items: string[]): string[] =>
  items.map((item, index) => (index < items.length - 1 ? `${item},` : item));

/** The lines of a new key, and of the keys below it down to the list. */
function memberLines([key, ...below]: string[], items: string[], indent: string, layout: Layout): string[] {
  const name = `${JSON.stringify(key)}: `;
  const { unit } = layout;
  if (below.length > 0) return [`${name}{`, ...indented(memberLines(below, items, indent + unit, layout), unit), '}'];
  const oneLine = `${name}[${items.join(', ')}]`;
  return fits(indent + oneLine, layout) ? [oneLine] : [`${name}[`, ...indented(withCommas(items), unit), ']'];
}

/** Rewrites a list or an object that is on one line with an item a line. Null if that would drop a comment. */
function spread(text: string, node: Node, items: Node[], added: string[], { unit }: Layout): string | null {
  const [open, close] = [startOf(node) + 1, endOf(node) - 1];
  const kept = items.map((item) => text.slice(startOf(item), endOf(item)));
  if (text.slice(open, close).replace(/[\s,]/g, '') !== kept.join('').replace(/[\s,]/g, '')) return null;
  const indent = indentAt(text, startOf(node));
  const lines = indented([...kept.map((item) => `${item},`), ...added], indent + unit);
  return `${text.slice(0, open)}\n${lines.join('\n')}\n${indent}${text.slice(close)}`;
}

function addItems(text: string, node: ArrayExpression, added: string[], layout: Layout): string | null {
  const items = node.elements.flatMap((item) => item ?? []);
  const asLines = addAsLines(text, { items, close: endOf(node) - 1 }, () => withCommas(added));
  if (asLines) return asLines;
  const last = items.at(-1);
  const at = last ? endOf(last) : startOf(node) + 1;
  const longer = insert(text, at, `${last ? ', ' : ''}${added.join(', ')}`);
  if (fits(longer.slice(lineStart(longer, at), lineEnd(longer, at)), layout)) return longer;
  return spread(text, node, items, withCommas(added), layout);
}

function addBelow(
  text: string,
  node: Node | undefined,
  keys: string[],
  added: string[],
  layout: Layout,
): string | null {
  if (keys.length === 0) return node?.type === 'ArrayExpression' ? addItems(text, node, added, layout) : null;
  if (node?.type !== 'ObjectExpression') return null;
  const inner = new Map(entriesOf(node)).get(keys[0] ?? '');
  if (inner) return addBelow(text, inner, keys.slice(1), added, layout);
  const lines = (indent: string): string[] => memberLines(keys, added, indent, layout);
  const items = node.properties;
  return (
    addAsLines(text, { items, close: endOf(node) - 1 }, lines) ??
    spread(text, node, items, lines(indentAt(text, startOf(node)) + layout.unit), layout)
  );
}

/** Adds strings to the list under the keys, as a formatter with that line width would lay them out. */
export async function addToJsonList(
  text: string,
  keys: string[],
  items: string[],
  width: number,
  defaultIndent = '  ',
): Promise<string | null> {
  const tree = await parseTree(text);
  const layout = { unit: indentUnit(text, defaultIndent), width };
  const edited = addBelow(
    text,
    tree,
    keys,
    items.map((item) => JSON.stringify(item)),
    layout,
  );
  if (edited === null) return null;
  const expected = valueOf(tree);
  const list = [...listOf(valueAt(expected, ...keys)), ...items];
  const parent = keys.slice(0, -1).reduce((object, key) => fieldsOf((object[key] ??= {})), fieldsOf(expected));
  parent[keys.at(-1) ?? ''] = list;
  return isDeepStrictEqual(await parseJsonc(edited), expected) ? edited : null;
}
