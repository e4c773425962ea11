import { relative, resolve } from 'node:path';
import type { Shapes, TldrxError, Violation } from '@tldrx/schemas';
import { parseYaml, violationsError } from '@tldrx/schemas/internal/yaml';
import { isBelow } from '@tldrx/utils';
import type { Document } from 'yaml';
import { locate } from '../paths.js';
import { requireText } from '../text.js';
import { interpret } from './interpret.js';

interface Parsed {
  text: string;
  /** Parsing JSON hands out a copy a hundred times faster than parsing the YAML again. */
  json: string;
  document: Document | null;
}

const MEMO_FILES = 1000;
const memo = new Map<string, Parsed>();

/** A YAML or JSON file, checked against a schema. `root` resolves a relative path, and no link may leave it. */
export function readDataFile<Name extends keyof Shapes>(
  name: Name,
  path: string,
  { root }: { root?: string } = {},
): Shapes[Name] {
  const absolute = resolve(root ?? '.', path);
  if (root === undefined || !isBelow(root, absolute)) return parseData(name, requireText(absolute, path), path);
  const label = relative(root, absolute);
  return parseData(name, requireText(locate(root, label), label), label);
}

export function parseData<Name extends keyof Shapes>(name: Name, text: string, label: string): Shapes[Name] {
  const known = memo.get(`${name} ${label}`);
  if (known?.text === text) return JSON.parse(known.json) as Shapes[Name];
  const document = parseYaml(text, label);
  const result = interpret(name, document);
  if (!result.ok) throw violationsError({ document, text, label }, result.violations);
  remember(name, label, { text, json: JSON.stringify(result.value), document });
  return result.value;
}

export function isRemembered(name: keyof Shapes, label: string, text: string): boolean {
  return memo.get(`${name} ${label}`)?.text === text;
}

export function remember(name: keyof Shapes, label: string, parsed: Parsed): void {
  if (memo.size >= MEMO_FILES) memo.clear();
  memo.set(`${name} ${label}`, parsed);
}

/** The document of a text, for a caller that will change it. */
export function takeDocument(name: keyof Shapes, text: string, label: string): Document {
  const known = memo.get(`${name} ${label}`);
  memo.delete(`${name} ${label}`);
  return (known?.text === text && known.document) || parseYaml(text, label);
}

/** The error for a rule that the schema cannot state. */
export function errorAt(text: string, label: string, violation: Violation, fix?: string): TldrxError {
  return violationsError({ document: parseYaml(text, label), text, label }, [violation], fix);
}
