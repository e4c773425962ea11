export type Language = 'js' | 'python' | 'go' | 'rust' | 'jvm' | 'dotnet' | 'ruby' | 'php';

/** A piece of source. Comments and layout are gone, and every string starts with `"` whatever its quotes were. */
export interface Token {
  text: string;
  line: number;
  /** The column, for the first token of a line. */
  indent?: number;
  /** The index of the bracket around it, or -1. */
  parent: number;
  /** For a bracket the index of its partner, else its own. */
  partner: number;
}

const EXTENSIONS: [RegExp, Language][] = [
  [/\.[cm]?[jt]sx?$/, 'js'],
  [/\.py$/, 'python'],
  [/\.go$/, 'go'],
  [/\.rs$/, 'rust'],
  [/\.(?:java|kts?|groovy|gradle|scala)$/, 'jvm'],
  [/\.cs$/, 'dotnet'],
  // ExUnit's tests are written much like Ruby's.
  [/\.(?:rb|exs)$/, 'ruby'],
  [/\.php$/, 'php'],
];

// Whatever is left open ends with its line or its file, so no text is scanned twice.
const SLASHES = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const quoted = (quote: string, stop = '\\n'): string =>
  String.raw`${quote}[^${quote}\\${stop}]*(?:\\[^][^${quote}\\${stop}]*)*${quote}?`;
const fenced = (fence: string): string => `${fence}[^]*?(?:${fence}|$)`;
const [DOUBLE, SINGLE, CHARACTER] = [quoted('"'), quoted("'"), String.raw`'(?:[^'\\\n]|\\.[^'\n]{0,8})'`];
const REGEX = String.raw`(?=\/)(?<=(?:[(,=:[!&|?;]|=>|return)\s{0,40})\/(?:[^/\\[\n]+|\\.|\[(?:[^\]\\\n]+|\\.)*\]?)*\/?`;
const CODE = String.raw`[\p{L}\p{N}_$]+|[=!]==?|[<>]=|=>|&&|\|\||::|\S`;

const lexer = (comment: string, ...strings: string[]): RegExp =>
  new RegExp(`(${comment})|(${strings.join('|')})|${CODE}`, 'gu');
const LEXERS: Record<Language, RegExp> = {
  // An apostrophe inside a word is JSX text.
  js: lexer(SLASHES, DOUBLE, `(?<!\\w)${SINGLE}`, quoted('`', ''), REGEX),
  python: lexer('#.*', `[rbfu]{0,2}(?:${[fenced('"""'), fenced("'''"), DOUBLE, SINGLE].join('|')})`),
  go: lexer(String.raw`(?!\/\/(?:go:| \+)build )(?:${SLASHES})`, DOUBLE, CHARACTER, fenced('`'), '\\/\\/.*'),
  rust: lexer(SLASHES, 'b?r(?<fence>#*)"[^]*?(?:"\\k<fence>|$)', quoted('"', ''), CHARACTER),
  jvm: lexer(SLASHES, fenced('"""'), DOUBLE, SINGLE, quoted('`')),
  dotnet: lexer(SLASHES, fenced('"""'), '@\\$?"[^"]*(?:""[^"]*)*"?', DOUBLE, CHARACTER),
  ruby: lexer('#.*', DOUBLE, SINGLE),
  php: lexer(`${SLASHES}|#(?!\\[).*`, DOUBLE, SINGLE),
};

export const languageOf = (path: string): Language | undefined => EXTENSIONS.find(([name]) => name.test(path))?.[1];
const isOpening = (text: string): boolean => text === '(' || text === '[' || text === '{';
export const isName = (text: string): boolean => /^[\p{L}_$]/u.test(text);
export const isLiteral = (text: string): boolean => /^["\d]/.test(text);
const isClosing = (text: string): boolean => text === ')' || text === ']' || text === '}';

const stringText = (source: string): string =>
  `"${source.replace(/^[a-z@$]{0,2}(?:"""|'''|["'`])|(?:"""|'''|["'`])$|\\(?=["'])|\r/g, '')}`;

/** Splits source into tokens. It accepts anything, also code that does not compile. */
export function tokenize(source: string, language: Language): Token[] {
  const tokens: Token[] = [];
  let [line, lineStart, nextBreak, parent, lastEnd] = [1, 0, source.indexOf('\n'), -1, 0];
  for (const match of source.matchAll(LEXERS[language])) {
    if (match[1] !== undefined) continue;
    while (nextBreak >= 0 && nextBreak < match.index) {
      [line, lineStart, nextBreak] = [line + 1, nextBreak + 1, source.indexOf('\n', nextBreak + 1)];
    }
    const text = match[2] === undefined ? match[0] : stringText(match[0]);
    const indent = lastEnd <= lineStart ? match.index - lineStart : undefined;
    const token: Token = { text, line, indent, parent, partner: tokens.length };
    const opening = isClosing(text) ? tokens[parent] : undefined;
    if (opening) [opening.partner, token.partner, token.parent] = [tokens.length, parent, opening.parent];
    parent = isOpening(text) ? tokens.length : token.parent;
    lastEnd = match.index + match[0].length;
    tokens.push(token);
  }
  return tokens;
}

/** The text of the token at an index, or nothing past either end. */
export const textAt = (tokens: Token[], index: number): string => tokens[index]?.text ?? '';

/** The index after the token, or after the whole group that it opens. */
export const after = (tokens: Token[], index: number): number => Math.max(index, tokens[index]?.partner ?? 0) + 1;

/** Enough tokens to tell statements apart. The limit keeps nested code from being read once for each level. */
export const SPAN = 300;

/** The texts from `start` up to `end`, without the punctuation that formatters add and remove. */
export function texts(tokens: Token[], start: number, end: number, limit = SPAN): string[] {
  const kept: string[] = [];
  for (let i = start; i < end && i < tokens.length && kept.length < limit; i++) {
    const text = textAt(tokens, i);
    if (text !== ';' && text !== '\\' && !(text === ',' && isClosing(textAt(tokens, i + 1)))) kept.push(text);
  }
  return kept;
}

/** The ranges between the commas of the group that opens at an index. */
export function items(tokens: Token[], open: number): [number, number][] {
  const close = tokens[open]?.partner ?? open;
  const ranges: [number, number][] = [];
  for (let [start, i] = [open + 1, open + 1]; i <= close; i = after(tokens, i)) {
    if (i < close && textAt(tokens, i) !== ',') continue;
    if (i > start) ranges.push([start, i]);
    start = i + 1;
  }
  return ranges;
}

/** The end of a chain such as `expect(a).not.toBe(b)` or `Assert.Throws<E>(c)` that starts at an index. */
export function chainEnd(tokens: Token[], start: number): number {
  let i = start + 1;
  for (let steps = 0; steps < 30; steps++) {
    const [text, next] = [textAt(tokens, i), textAt(tokens, i + 1)];
    const onSameLine = tokens[i]?.indent === undefined;
    if (text === '(' && onSameLine) i = after(tokens, i);
    else if ((text === '.' || text === '::') && isName(next)) i += 2;
    else if (text === '!' && isOpening(next)) i = after(tokens, i + 1);
    else if (text === '<' && textAt(tokens, i + 2) === '>') i += 3;
    else break;
  }
  return i;
}

/** The end of the line that a token is on, with any brackets and backslashes that continue it. */
export function lineEnd(tokens: Token[], start: number): number {
  let i = after(tokens, start);
  for (let steps = 0; steps < SPAN && i < tokens.length; steps++, i = after(tokens, i)) {
    const text = textAt(tokens, i);
    if (text === ';' || isClosing(text) || (tokens[i]?.indent !== undefined && textAt(tokens, i - 1) !== '\\')) break;
  }
  return i;
}
