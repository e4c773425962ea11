import type { Block } from './blocks.js';
import { after, type Language, lineEnd, SPAN, type Token, textAt, texts } from './tokens.js';

const NEVER = /^if (?:\( )?(?:[fF]alse|0|! true|not True)(?: &&.*| and .*)?(?: \))?$/;
const CATCHES_FAILURES: Partial<Record<Language, RegExp>> = {
  js: /^catch/,
  python: /^except :|\b(?:AssertionError|(?:Base)?Exception)\b/,
  jvm: /\b(?:Assertion\w*Error|Throwable|Error)\b/,
  dotnet: /^catch$|\b(?:Xunit|Assert\w*)?Exception\b/,
  php: /\b(?:Throwable|Exception|AssertionFailedError)\b/,
};
const PASSES_ON =
  /^(?:throw|raise|reject|done|next|cb|callback|exit|exitCode|t|push|append|add)$|assert|expect|fail|should/i;

/** The end of the Python block whose first line starts at a token. */
function suiteEnd(tokens: Token[], start: number): number {
  const indent = tokens[start]?.indent ?? 0;
  let i = lineEnd(tokens, start);
  while (i < tokens.length && (tokens[i]?.indent ?? Number.POSITIVE_INFINITY) > indent) i = after(tokens, i);
  return i;
}

/** Where the head of a statement ends, and where its body does. */
function clause(tokens: Token[], start: number, language: Language): [body: number, end: number] {
  const opening = language === 'python' ? ':' : '{';
  const stop = lineEnd(tokens, start);
  let body = start + 1;
  while (body < stop && textAt(tokens, body) !== opening) body = after(tokens, body);
  if (language === 'python') return [body + 1, suiteEnd(tokens, start)];
  return textAt(tokens, body) === '{' ? [body, after(tokens, body)] : [after(tokens, start + 1), stop];
}

/** If no failure can get out of the statement at a token, where it ends: a `try` that swallows it, or `if (false)`. */
export function silencedUntil(tokens: Token[], i: number, language: Language): number | undefined {
  const text = textAt(tokens, i);
  if (text === '_' && texts(tokens, i, i + 8).includes('catch_unwind')) return lineEnd(tokens, i);
  if (text !== 'try' && text !== 'if' && text !== 'with') return undefined;
  if (language === 'python' && tokens[i]?.indent === undefined) return undefined;
  if (text === 'if' && !/^(?:[fF]alse|0|true|True)$/m.test(texts(tokens, i + 1, i + 4).join('\n'))) return undefined;
  if (text === 'with' && !texts(tokens, i, i + 4).includes('suppress')) return undefined;
  const [body, end] = clause(tokens, i, language);
  const head = texts(tokens, i, body).join(' ');
  if (text === 'if') return NEVER.test(head.replace(/ :$/, '')) ? end : undefined;
  if (text === 'with') return CATCHES_FAILURES.python?.test(head) ? end : undefined;
  for (let at = end; /^(?:catch|except)$/.test(textAt(tokens, at)); ) {
    const [handler, stop] = clause(tokens, at, language);
    if (CATCHES_FAILURES[language]?.test(texts(tokens, at, handler).join(' '))) {
      return texts(tokens, handler, stop).some((word) => !word.startsWith('"') && PASSES_ON.test(word))
        ? undefined
        : end;
    }
    at = stop;
  }
  return undefined;
}

function lineStart(tokens: Token[], i: number): number {
  let start = i;
  while (start > 0 && i - start < 60 && tokens[start]?.indent === undefined) start--;
  return start;
}

/** Whether a line is inside an indented block that begins after `head`. */
function isNested(tokens: Token[], line: number, head: number): boolean {
  const indent = tokens[line]?.indent ?? 0;
  const above = tokens.slice(Math.max(head, line - SPAN), line);
  return above.some((token) => token.parent < 0 && /^\w/.test(token.text) && (token.indent ?? indent) < indent);
}

/** A `return` that leaves a test before its end: `always`, or `sometimes` under an `if` of the test's own body. */
export function earlyReturnAt(tokens: Token[], i: number, block: Block): 'always' | 'sometimes' | undefined {
  if (textAt(tokens, i) !== 'return' || block.kind !== 'test') return undefined;
  const end = lineEnd(tokens, i);
  if (!/^(?:|None|undefined|null|true|Ok \( \( \) \)|done \( \))$/.test(texts(tokens, i + 1, end).join(' ')))
    return undefined;
  const next = textAt(tokens, end) === ';' ? end + 1 : end;
  if (next + 2 >= block.end) return undefined;
  const parent = tokens[i]?.parent ?? -1;
  const isBody = (brace: number): boolean => brace < 0 || after(tokens, brace) + 3 >= block.end;
  const start = lineStart(tokens, i);
  const isInline = textAt(tokens, start) === 'if';
  if (!isInline && textAt(tokens, next) !== '}') {
    if (parent < 0 ? tokens[next]?.indent === tokens[i]?.indent : isBody(parent)) return 'always';
  }
  const guard = isInline ? start : lineStart(tokens, i - 1);
  const isGuarded = textAt(tokens, guard) === 'if' && (isInline || /^[{:]$/.test(textAt(tokens, i - 1)));
  const around = tokens[guard]?.parent ?? -1;
  return isGuarded && (around < 0 ? !isNested(tokens, guard, block.head) : isBody(around)) ? 'sometimes' : undefined;
}
