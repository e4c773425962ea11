/** One item of a Rust module. The items of a module, and its `tail`, add up to its text. */
export interface RustItem {
  /** With the space and comments before it. For an item with a `body`, up to the opening brace. */
  text: string;
  /** Where its attributes, or else the item itself, start in `text`. */
  start: number;
  /** Its first words and a count, by which it is found again in another version of the file. */
  key: string;
  /** `preamble` is what must come first: `#![…]`, `//!` and a shebang. */
  kind: 'preamble' | 'use' | 'test' | 'code';
  /** What is inside an inline module, an `impl` or a trait that is not a test itself. */
  body?: RustBody;
}

export interface RustBody {
  items: RustItem[];
  /** What follows the last item, with the closing brace. */
  tail: string;
}

/** Unlike those of `tokenize`, these know their place in the text, and comments nest. */
interface Token {
  text: string;
  start: number;
  end: number;
  /** The index after it, or after the group that it opens. */
  next: number;
}

const LEXER = new RegExp(
  [
    String.raw`\/\/.*\r?\n?|\/\*|^#!(?!\s*\[).*\r?\n?`,
    String.raw`[bc]?r(#*)"[^]*?(?:"\1|$)`,
    String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"?`,
    String.raw`'(?:[^'\\\n]|\\.[^'\n]{0,9})'`,
    String.raw`[\p{L}\p{N}_]+|\S`,
  ].join('|'),
  'gu',
);
const PREAMBLE = /^(?:\/[/*]!|#!)/;
const TEST_ATTRIBUTE = /^(?:test|rstest|test_case|quickcheck|proptest)$|_test$/;
const MODIFIERS = new Set(['pub', '(', 'unsafe', 'async', 'default']);
/** Anything nested deeper is taken for code, so that no input overflows the stack. */
const MAX_DEPTH = 50;

function commentEnd(source: string, from: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = from;
  for (let depth = 1; depth > 0; ) {
    const mark = marks.exec(source);
    if (!mark) return source.length;
    depth += mark[0] === '/*' ? 1 : -1;
  }
  return marks.lastIndex;
}

function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  const open: Token[] = [];
  LEXER.lastIndex = 0;
  for (let match = LEXER.exec(source); match; match = LEXER.exec(source)) {
    if (match[0] === '/*') LEXER.lastIndex = commentEnd(source, LEXER.lastIndex);
    const text = source.slice(match.index, LEXER.lastIndex);
    if (/^\/[/*](?!!)/.test(text)) continue;
    const token = { text, start: match.index, end: LEXER.lastIndex, next: tokens.length + 1 };
    tokens.push(token);
    if (/^[([{]$/.test(text)) open.push(token);
    const opening = /^[)\]}]$/.test(text) ? open.pop() : undefined;
    if (opening) opening.next = tokens.length;
  }
  return tokens;
}

/** Splits a file into its items. It accepts anything, also code that does not compile. */
export function rustItems(source: string): RustBody {
  const tokens = tokensOf(source);
  const text = (index: number): string => tokens[index]?.text ?? '';
  const next = (index: number): number => tokens[index]?.next ?? index + 1;

  /** Whether the condition of a `cfg` holds in a test build alone. */
  function needsTest(at: number, depth = 0): boolean {
    if (text(at + 1) !== '(' || depth > MAX_DEPTH) return text(at) === 'test';
    const parts: boolean[] = [];
    for (let i = at + 2; i < next(at + 1) - 1; i = next(i)) {
      if (i === at + 2 || text(i - 1) === ',') parts.push(needsTest(i, depth + 1));
    }
    return parts.includes(true) && (text(at) === 'all' || (text(at) === 'any' && !parts.includes(false)));
  }

  function marksTest(bracket: number): boolean {
    if (text(bracket + 1) === 'cfg') return needsTest(bracket + 3);
    let last = bracket + 1;
    while (text(last) === ':' || text(last + 1) === ':') last++;
    return TEST_ATTRIBUTE.test(text(last));
  }

  /** Whether the preamble that starts here has `#![cfg(test)]`. */
  function isAllTests(from: number): boolean {
    for (let i = from; PREAMBLE.test(text(i)) || text(i) + text(i + 1) === '#!'; ) {
      if (text(i) === '#' && text(i + 3) === 'cfg' && needsTest(i + 5)) return true;
      i = text(i) === '#' ? next(i + 2) : i + 1;
    }
    return false;
  }

  /** The `;` or the `{` with which an item ends. */
  function lastPart(keyword: number, limit: number): number {
    const isValue = /^(?:use|static|type)$/.test(text(keyword)) || text(keyword) + text(keyword + 2) === 'const:';
    let i = keyword;
    while (next(i) < limit && text(i) !== ';' && (isValue || text(i) !== '{' || /^[>,;]$/.test(text(next(i))))) {
      i = next(i);
    }
    return Math.min(i, limit - 1);
  }

  function bodyOf(first: number, limit: number, depth: number): RustBody {
    const items: RustItem[] = [];
    const counts = new Map<string, number>();
    for (let i = first; i < limit; ) {
      const from = tokens[i - 1]?.end ?? 0;
      const start = (tokens[i]?.start ?? from) - from;
      const upTo = (index: number): string => source.slice(from, tokens[index]?.end);
      if (PREAMBLE.test(text(i)) || text(i) + text(i + 1) === '#!') {
        i = text(i) === '#' ? Math.min(next(i + 2), limit) : i + 1;
        items.push({ text: upTo(i - 1), start, key: '', kind: 'preamble' });
        continue;
      }
      let isTest = false;
      for (; i < limit && text(i) + text(i + 1) === '#['; i = next(i + 1)) isTest ||= marksTest(i + 1);
      while (i < limit && MODIFIERS.has(text(i))) i = next(i);
      const last = lastPart(i, limit);
      const isContainer = /^(?:mod|impl|trait)$/.test(text(i)) && text(last) === '{' && next(last) > last + 1;
      isTest ||= isContainer && isAllTests(last + 1);
      const words = tokens.slice(i, /^(?:impl|use)$/.test(text(i)) ? last : Math.min(last, i + 3));
      const name = words.map((word) => word.text).join(' ');
      if (!isTest) counts.set(name, (counts.get(name) ?? 0) + 1);
      const kind = isTest ? 'test' : text(i) === 'use' ? 'use' : 'code';
      const body =
        isContainer && !isTest && depth < MAX_DEPTH ? bodyOf(last + 1, next(last) - 1, depth + 1) : undefined;
      items.push({ text: upTo(body ? last : next(last) - 1), start, key: `${name} ${counts.get(name)}`, kind, body });
      i = next(last);
    }
    return { items, tail: source.slice(tokens[limit - 1]?.end ?? 0, tokens[limit]?.end) };
  }

  if (isAllTests(0)) return { items: [{ text: source, start: 0, key: '', kind: 'test' }], tail: '' };
  return bodyOf(0, tokens.length, 0);
}
