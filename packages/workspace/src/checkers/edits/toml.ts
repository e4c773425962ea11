import { isDeepStrictEqual } from 'node:util';
import { quietly } from '@tldrx/utils';
import { parse } from 'smol-toml';
import { type Fields, fieldsOf, listOf } from '../../fields.js';
import { gapAfter, insert } from './text.js';

function withItems(text: string, table: string, key: string, items: string[]): string {
  const list = items.map((item) => JSON.stringify(item));
  const line = `${key} = [${list.join(', ')}]`;
  const header = new RegExp(`^\\[${table.replaceAll('.', '\\.')}\\].*`, 'm').exec(text);
  if (!header) return `${text}${gapAfter(text)}[${table}]\n${line}\n`;
  const start = header.index + header[0].length;
  const body = text.slice(start).split(/^\[/m)[0] ?? '';
  const found = new RegExp(`^[ \\t]*${key}\\s*=\\s*\\[(\\s*\\n[ \\t]*)?(\\]?)`, 'm').exec(body);
  if (!found) return insert(text, start, `\n${line}`);
  const [whole, lineBreak, closed = ''] = found;
  const added = lineBreak
    ? list.map((item) => `${item},${lineBreak}`).join('')
    : list.join(', ') + (closed ? '' : ', ');
  return insert(text, start + found.index + whole.length - closed.length, added);
}

/** Puts strings at the start of a list in a table, either of which may be missing. */
export function addToTomlList(text: string, table: string, key: string, items: string[]): string | null {
  const read = (source: string): Fields | undefined =>
    quietly(() => JSON.parse(JSON.stringify(parse(source)))) ?? undefined;
  const expected = read(text);
  if (!expected) return null;
  const parent = table.split('.').reduce((object, name) => fieldsOf((object[name] ??= {})), expected);
  parent[key] = [...items, ...listOf(parent[key])];
  const edited = withItems(text, table, key, items);
  return isDeepStrictEqual(read(edited), expected) ? edited : null;
}
