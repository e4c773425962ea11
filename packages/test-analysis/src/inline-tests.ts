import { type RustBody, type RustItem, rustItems } from './rust-items.js';
import { languageOf, textAt, tokenize } from './tokens.js';

const NOTHING: RustBody = { items: [], tail: '' };
const VITEST_GUARD = ['if', '(', 'import', '.', 'meta', '.', 'vitest', ')', '{'];

const rustTests = ({ items }: RustBody): string[] =>
  items.flatMap(({ kind, text, start, body }) => (kind === 'test' ? text.slice(start) : body ? rustTests(body) : []));

/** The tests of a module that the code lacks, without its code. They may not compile, but they are not lost. */
function testsAlone({ kind, text, body }: RustItem): string {
  if (kind === 'test') return text;
  if (!body || rustTests(body).length === 0) return '';
  return text + body.items.map((item) => (item.kind === 'use' ? item.text : testsAlone(item))).join('') + body.tail;
}

/** A test goes after the item that it followed, since a macro must come before its uses. Those at the end stay there. */
function mergeRust(code: RustBody, tests: RustBody): string {
  const kept = code.items.filter(({ kind }) => kind === 'code' || kind === 'use');
  const keys = new Set(kept.map(({ key }) => key));
  const twins = new Map<string, { body?: RustBody; followers: string[] }>();
  const first: string[] = [];
  const last: string[] = [];
  const lastCode = tests.items.findLastIndex(({ kind }) => kind !== 'test');
  let followers = first;
  for (const [index, item] of tests.items.entries()) {
    if (item.kind !== 'test' && keys.has(item.key)) {
      followers = [];
      twins.set(item.key, { body: item.body, followers });
    } else (index > lastCode ? last : followers).push(testsAlone(item));
  }
  const preamble = code.items.map(({ kind, text }) => (kind === 'preamble' ? text : '')).join('');
  const middle = kept.map(({ key, text, body }) => {
    const twin = twins.get(key);
    return text + (body ? mergeRust(body, twin?.body ?? NOTHING) : '') + (twin?.followers.join('') ?? '');
  });
  const rest = [...first, ...middle, ...last].join('');
  // A comment at the very end of a file has no line break of its own.
  const isInComment = preamble.includes('//!', preamble.lastIndexOf('\n') + 1);
  return preamble + (isInComment && rest ? '\n' : '') + rest + code.tail;
}

/** Where the top-level `if (import.meta.vitest) { … }` blocks are. */
function vitestBlocks(source: string): [number, number][] {
  if (!source.includes('vitest')) return [];
  const tokens = tokenize(source, 'js');
  const lineStarts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
  return tokens.flatMap(({ line, indent, parent }, at): [number, number][] => {
    if (parent >= 0 || indent === undefined || VITEST_GUARD.some((text, i) => textAt(tokens, at + i) !== text))
      return [];
    const end = tokens[at + VITEST_GUARD.length - 1]?.partner ?? at;
    const [closing, following] = [tokens[end], tokens[end + (textAt(tokens, end + 1) === ';' ? 2 : 1)]];
    if (closing?.text !== '}' || following?.text === 'else' || following?.line === closing.line) return [];
    const lineStart = lineStarts[closing.line - 1] ?? 0;
    const lastLine = source.slice(lineStart, lineStarts[closing.line]);
    return [[(lineStarts[line - 1] ?? 0) + indent, lineStart + (closing.indent ?? lastLine.lastIndexOf('}')) + 1]];
  });
}

function mergeVitest(code: string, tests: string): string {
  const added = vitestBlocks(tests).map((range) => tests.slice(...range));
  let [merged, from] = ['', 0];
  const blocks = vitestBlocks(code);
  for (const [index, [start, end]] of blocks.entries()) {
    merged += code.slice(from, start) + (added[index] ?? '');
    from = end;
  }
  return [merged + code.slice(from), ...added.slice(blocks.length).map((block) => `${block}\n`)].join('\n');
}

const withoutBom = (source: string): string => source.replace(/^\uFEFF/, '');

/** The text of the tests inside a source file, with Unix line ends. Empty if it has none. */
export function inlineTestsOf(path: string, source: string): string {
  const language = languageOf(path);
  const blocks = language === 'js' ? vitestBlocks(source).map((range) => source.slice(...range)) : [];
  return (language === 'rust' ? rustTests(rustItems(withoutBom(source))) : blocks).join('\n').replaceAll('\r\n', '\n');
}

export const hasInlineTests = (path: string, source: string): boolean => inlineTestsOf(path, source) !== '';

/** `code` with the inline tests of `tests` in place of its own. Null stands for a file that does not exist. */
export function withTestsOf(path: string, sides: { code: string | null; tests: string | null }): string | null {
  const { code } = sides;
  const tests = withoutBom(sides.tests ?? '');
  if (code === null) return null;
  if (languageOf(path) === 'js') return mergeVitest(code, tests);
  if (languageOf(path) !== 'rust') return code;
  const bom = code.slice(0, code.length - withoutBom(code).length);
  return bom + mergeRust(rustItems(withoutBom(code)), rustItems(tests));
}
