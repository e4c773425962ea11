import { isDeepStrictEqual } from 'node:util';
import { type Document, isMap, isNode, isScalar, isSeq, type Node, visit, type YAMLMap, type YAMLSeq } from 'yaml';

type Row = Record<string, unknown>;

// One line each keeps run.yml short enough to read.
const ONE_LINE_MAPS = new Set(['tasks', 'checks', 'cursor', 'budget', 'source', 'phases']);
const ONE_LINE_LIST_LENGTH = 80;
// A new key goes above these, where a reader finds it.
const LONG_LISTS = new Set(['phases', 'tasks']);

const isRow = (value: unknown): value is Row => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Changes only the nodes whose value differs, so that comments, key order and quoting stay. */
export function patchDocument(document: Document, before: unknown, after: unknown): void {
  expandAliases(document);
  document.contents = patch(document, document.contents, before, after, '');
}

// Otherwise a change to an anchored value would change every alias of it too.
function expandAliases(document: Document): void {
  visit(document, {
    Alias: (_, alias) => {
      const copy = alias.resolve(document)?.clone() as YAMLMap;
      copy.anchor = undefined;
      return keepComments(alias, copy);
    },
  });
}

function patch(document: Document, node: unknown, before: unknown, after: unknown, key: string): Node {
  if (isNode(node) && isDeepStrictEqual(before, after)) return node;
  if (isMap(node) && node.items.length > 0 && isRow(before) && isRow(after)) {
    return patchMap(document, node, before, after);
  }
  if (isSeq(node) && node.items.length > 0 && Array.isArray(before) && Array.isArray(after)) {
    return patchList(document, node, before, after, key);
  }
  return keepComments(node, create(document, after, key));
}

function patchMap(document: Document, map: YAMLMap, before: Row, after: Row): Node {
  const pairs = new Map(map.items.map((pair) => [String(isScalar(pair.key) ? pair.key.value : pair.key), pair]));
  for (const [key, pair] of pairs) {
    if (Object.hasOwn(before, key) && !Object.hasOwn(after, key)) map.items.splice(map.items.indexOf(pair), 1);
  }
  for (const [key, value] of Object.entries(after)) {
    const pair = pairs.get(key);
    if (pair) pair.value = patch(document, pair.value, before[key], value, key);
    // A default that the file leaves out stays out until it changes.
    else if (!isDeepStrictEqual(before[key], value)) {
      const longList = map.items.findIndex((item) => LONG_LISTS.has(String(item.key)) && key !== 'stories');
      map.items.splice(
        longList < 0 ? map.items.length : longList,
        0,
        document.createPair(key, create(document, value, key)),
      );
    }
  }
  return keepOnOneLine(map);
}

function patchList(document: Document, list: YAMLSeq, before: unknown[], after: unknown[], key: string): Node {
  const identity = (item: unknown): string => JSON.stringify(isRow(item) ? (item.id ?? item) : item);
  const places = new Map<string, number[]>();
  for (const [index, item] of before.entries())
    places.set(identity(item), [...(places.get(identity(item)) ?? []), index]);
  const matches = after.map((item) => places.get(identity(item))?.shift());
  const taken = new Set(matches);
  const nodes = list.items;
  list.items = after.map((item, position) => {
    const isEditedInPlace = !taken.has(position) && !(isRow(item) && 'id' in item);
    const index = matches[position] ?? (isEditedInPlace ? position : -1);
    return patch(document, nodes[index], before[index], item, key);
  });
  return list;
}

/** A new node in the house style. `key` is the nearest key above it. */
function create(document: Document, value: unknown, key: string): Node {
  if (Array.isArray(value)) {
    const list = document.createNode([]) as YAMLSeq;
    list.items = value.map((item) => create(document, item, key));
    const isWord = (item: unknown): boolean => typeof item === 'string' && !/\s/.test(item);
    list.flow = value.every(isWord) && value.join(', ').length <= ONE_LINE_LIST_LENGTH;
    return list;
  }
  if (isRow(value)) {
    const map = document.createNode({}) as YAMLMap;
    map.items = Object.entries(value).map(([name, item]) => document.createPair(name, create(document, item, name)));
    map.flow = map.items.length === 0 || (ONE_LINE_MAPS.has(key) && !('stages' in value));
    return keepOnOneLine(map);
  }
  const scalar = document.createNode(value);
  // As a block, text with blank edges or unusual line breaks does not always read back the same.
  if (isScalar(scalar) && typeof value === 'string' && /^\s|[^\S\n]$|\n\n$|\n{4}|[^\S\n]\n|[^\S \n]/.test(value)) {
    scalar.type = 'QUOTE_DOUBLE';
  }
  return scalar;
}

function keepOnOneLine(map: YAMLMap): Node {
  if (!map.flow) return map;
  visit(map, {
    Scalar: (_, scalar) => {
      if (String(scalar.value).includes('\n')) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return map;
}

function keepComments(old: unknown, node: Node): Node {
  if (!isNode(old)) return node;
  const { comment, commentBefore, spaceBefore } = old;
  return Object.assign(node, { comment, commentBefore, spaceBefore });
}
