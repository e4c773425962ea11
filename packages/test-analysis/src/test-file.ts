import { type Assertion, assertionAt, STRENGTH, silence } from './assertions.js';
import { type Block, findBlocks } from './blocks.js';
import { earlyReturnAt, silencedUntil } from './dead-code.js';
import { type Marker, markerAt, rowsAt } from './markers.js';
import { collectedBy, isFixture, isTestPath } from './paths.js';
import { isLiteral, isName, type Language, languageOf, type Token, textAt, texts, tokenize } from './tokens.js';

/** A test, a group, a helper or a whole file, with what lies directly in it. */
export interface Scope {
  kind: Block['kind'];
  name: string;
  /** The file's path on its side of the diff, and its path after the change. */
  path: string;
  file: string;
  line: number;
  parent?: Scope;
  /** The whole file's tokens, and the part that it spans. */
  tokens: Token[];
  span: [start: number, end: number];
  /** Its code after the name. */
  body: string[];
  /** Its names and constants. */
  words: Set<string>;
  /** The functions that it calls. */
  calls: Set<string>;
  /** The constants outside its assertions: what it tries the code on. */
  inputs: string[];
  assertions: Assertion[];
  markers: Marker[];
  rows: string[];
}

const SET_UP = /^(?:set_?up\w*|TestMain|before\w*|init)$/i;

/** Whether a file can hold tests that `readScopes` understands. Any Rust file can. */
export function holdsTests(path: string): boolean {
  return languageOf(path) !== undefined && !isFixture(path) && (isTestPath(path) || path.endsWith('.rs'));
}

/** pytest passes over a class that has no base and whose name does not start with `Test`. */
function isUncollectedClass(tokens: Token[], block: Block): boolean {
  return block.kind === 'group' && textAt(tokens, block.head + 1) === ':' && !/^Test|Mixin|Base/.test(block.name);
}

function markerIn(scope: Scope, block: Block, i: number, language: Language): Marker | undefined {
  const exit = earlyReturnAt(scope.tokens, i, block);
  if (exit === undefined || (exit === 'sometimes' && scope.assertions.length > 0))
    return markerAt(scope.tokens, i, language);
  return { text: 'an early return', line: scope.tokens[i]?.line ?? 0, conditional: exit === 'sometimes' };
}

function collect(tokens: Token[], blocks: Block[], language: Language, root: Scope, helpers: Set<string>): Scope[] {
  const scopes = [root];
  const outermost: Block = { kind: 'group', name: '', start: 0, head: -1, end: Number.POSITIVE_INFINITY };
  const top = { block: outermost, scope: root, inTests: isTestPath(root.path) };
  const open = [top];
  let [nextBlock, assertionLine, silenced] = [0, 0, 0];
  for (const [i, { text, line }] of tokens.entries()) {
    while ((open.at(-1) ?? top).block.end <= i) open.pop();
    for (let block = blocks[nextBlock]; block && block.start <= i; block = blocks[++nextBlock]) {
      const outer = open.at(-1) ?? top;
      if (block.kind === 'helper' && outer.scope.kind === 'test') continue;
      const { kind, name } = block;
      const scope = { ...emptyScope(root.path, root.file, tokens), kind, name, parent: outer.scope };
      scope.span = [block.start, block.end];
      scope.line = tokens[block.head]?.line ?? line;
      if (language === 'python' && isUncollectedClass(tokens, block)) {
        scope.markers.push({ text: 'a class name without Test', line: scope.line, conditional: true });
      }
      const inTests = outer.inTests || kind === 'test' || texts(tokens, block.start, block.head).includes('test');
      if (inTests) scopes.push(scope);
      open.push({ block, scope, inTests });
    }
    const { block, scope } = open.at(-1) ?? top;
    const assertion = scope === root && !top.inTests ? undefined : assertionAt(tokens, i, language, helpers);
    if (i >= silenced) silenced = silencedUntil(tokens, i, language) ?? 0;
    if (assertion) {
      scope.assertions.push(i < silenced ? silence(assertion) : assertion);
      assertionLine = line;
    }
    const marker = markerIn(scope, block, i, language);
    if (marker)
      (scope.kind === 'helper' && SET_UP.test(scope.name) ? (scope.parent ?? scope) : scope).markers.push(marker);
    for (const row of rowsAt(tokens, i)) scope.rows.push(row);
    if (i === block.head) continue;
    if (isName(text) || isLiteral(text)) {
      scope.words.add(text);
      if (i > block.head) scope.body.push(text);
    }
    if (isName(text) && /^[(!]$/.test(textAt(tokens, i + 1))) scope.calls.add(text);
    if (isLiteral(text) && line !== assertionLine) scope.inputs.push(text);
  }
  return scopes;
}

function emptyScope(path: string, file: string, tokens: Token[]): Scope {
  const lists = { body: [], inputs: [], assertions: [], markers: [], rows: [] };
  return {
    kind: 'group',
    name: '',
    path,
    file,
    line: 1,
    tokens,
    span: [0, tokens.length],
    words: new Set(),
    calls: new Set(),
    ...lists,
  };
}

/** A scope's whole code, in a form that layout and comments do not change. */
export function codeOf({ tokens, span }: Scope): string {
  return texts(tokens, ...span, tokens.length).join(' ');
}

/** The scopes of one side of a changed file, outer ones first. */
export function readScopes(path: string, source: string | null, file = path): Scope[] {
  const language = languageOf(path);
  if (source === null || !language || !holdsTests(path)) return [];
  if (!isTestPath(path) && !source.includes('test')) return [];
  const tokens = tokenize(source, language);
  const blocks = findBlocks(tokens, language);
  const scopes = collect(tokens, blocks, language, emptyScope(path, file, tokens), new Set());
  // A call to a helper that compares values is an assertion too.
  const helpers = scopes
    .filter(({ kind, assertions }) => kind === 'helper' && assertions.some((a) => a.strength === STRENGTH.value))
    .map(({ name }) => name);
  return helpers.length > 0
    ? collect(tokens, blocks, language, emptyScope(path, file, tokens), new Set(helpers))
    : scopes;
}

/** Whether a file is itself a test. In a test folder, only its text tells it from a helper. */
export function isTest(path: string, source: string | null): boolean {
  const reason = collectedBy(path);
  if (reason !== 'folder') return reason === 'name';
  const scopes = readScopes(path, source);
  return (
    scopes.length === 0 || scopes.some((s) => s.kind === 'test' || (s.kind === 'group' && s.assertions.length > 0))
  );
}
