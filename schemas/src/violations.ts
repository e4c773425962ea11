import { clip } from '@tldrx/utils';

/** One way in which a value fails its schema, and the path to it. */
export interface Violation {
  /** The keys and indexes that lead to the value. */
  path: (string | number)[];
  /** A whole sentence that starts with the path: `gates_policy.plan is "humann"; expected human, auto or agent`. */
  message: string;
}

export interface SchemaError {
  keyword: string;
  instancePath: string;
  params: Record<string, unknown>;
}

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
  null: 'null',
};
const SHOWN_CHARACTERS = 60;

export function describeErrors(errors: SchemaError[], root: unknown): Violation[] {
  // The branches of an anyOf each complain about the same value; the deepest complaint is the one that helps.
  const parents = new Set(errors.map(({ instancePath }) => instancePath.replace(/\/[^/]*$/, '/')));
  const alternatives = new Set(errors.filter(({ keyword }) => keyword === 'anyOf').map((error) => error.instancePath));
  const byPlace = new Map<string, SchemaError[]>();
  for (const error of errors) {
    const explainedBelow = alternatives.has(error.instancePath) && parents.has(`${error.instancePath}/`);
    if (error.keyword === 'anyOf' || explainedBelow) continue;
    const place = error.instancePath + (error.keyword === 'required' ? `/${String(error.params.missingProperty)}` : '');
    byPlace.set(place, [...(byPlace.get(place) ?? []), error]);
  }
  return [...byPlace].map(([place, found]) => describePlace(place, found, root));
}

function describePlace(pointer: string, errors: SchemaError[], root: unknown): Violation {
  const path: (string | number)[] = [];
  let value = root;
  for (const escaped of pointer.split('/').slice(1)) {
    const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
    path.push(Array.isArray(value) ? Number(key) : key);
    value = (value as Record<string, unknown> | undefined)?.[key];
  }
  const name = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  const subject = name.replace(/^\./, '') || 'the content';
  if (value === undefined) return { path, message: `${subject} is missing` };
  const unknown = errors.flatMap(({ params }) => (params.additionalProperty as string | undefined) ?? []);
  if (unknown.length > 0) return { path, message: `${subject} has no key ${either(unknown.map(show))}` };
  const specific = errors.filter(({ keyword }) => keyword !== 'type');
  const expected = new Set((specific.length > 0 ? specific : errors).flatMap(expectations));
  return { path, message: `${subject} is ${show(value)}; expected ${either([...expected])}` };
}

function expectations({ keyword, params }: SchemaError): string[] {
  const limit = String(params.limit);
  switch (keyword) {
    case 'type':
      return [params.type].flat().map((type) => TYPE_WORDS[String(type)] ?? String(type));
    case 'enum':
      return (params.allowedValues as unknown[]).map(String);
    case 'const':
      return [String(params.allowedValue)];
    case 'pattern':
      return [params.pattern === '\\S' ? 'some text' : `text that matches ${String(params.pattern)}`];
    case 'minimum':
      return [`at least ${limit}`];
    case 'exclusiveMinimum':
      return [`more than ${limit}`];
    case 'maximum':
      return [`at most ${limit}`];
    case 'minItems':
    case 'minLength':
      return [`a length of at least ${limit}`];
    case 'maxItems':
    case 'maxLength':
      return [`a length of at most ${limit}`];
    default:
      return [`a value that satisfies ${keyword}`];
  }
}

function show(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === null) return 'empty';
  if (typeof value === 'object') return 'a map';
  return clip(JSON.stringify(value), SHOWN_CHARACTERS);
}

function either(words: string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} or ${words.at(-1)}` : words.join('');
}
