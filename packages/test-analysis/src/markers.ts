import { after, items, type Language, type Token, textAt, texts } from './tokens.js';

/** Something that keeps tests from running, or from failing. */
export interface Marker {
  text: string;
  line: number;
  /** It leaves the test running somewhere, so a new test may carry it. */
  conditional: boolean;
}

interface Rule {
  /** The token that makes it worth looking. */
  at: RegExp;
  /** Matched from two tokens before that one, with `§` in front of it. Its groups, joined, name the marker. */
  shape: RegExp;
  conditional?: boolean;
}

const rule = (at: RegExp, shape: RegExp, conditional = false): Rule => ({ at, shape, conditional });
const RULES: Record<Language, Rule[]> = {
  js: [
    rule(
      /^(?:skip|only|todo|fixme|failing|fails|fail)$/,
      /^(?:(?:it|test|describe|suite|context|specify|concurrent|serial|sequential) (\.) §(\w+) [(.]|(?:this|t|ctx) (\.) §(skip|todo) \()/,
    ),
    rule(/^(?:skipIf|runIf)$/, /(\.) §(\w+) \(/, true),
    rule(/^(?:xit|xtest|xdescribe|xcontext|xspecify|fit|fdescribe)$/, /(?<!\. )§(\w+) (?:\( "|\. each)/),
    rule(
      /^(?:skip|only|todo)$/,
      /^(?:, \{|\S+ ,) §(\w+) : (?:true|")(?: , \w+ : \S+)* (?:, )?\} , (?:async|function|\(|\w+ =>)/,
    ),
    rule(/^(?:retry|retries|retryTimes)$/, /^(?:, \{ §(retry) : [1-9]\d* \} ,|(?:this|jest) \. §(\w+) \( [1-9])/, true),
    rule(/^skip$/, /^, \{ §(skip) : (?!false|true|["\d])/, true),
  ],
  python: [
    rule(/^(?:skip|xfail)$/, /^(?:(?:mark|pytest|unittest) \.|.*@) §(\w+)/),
    rule(/^(?:skipTest|SkipTest|expectedFailure)$/, /(?:[.@]|raise) §(\w+)/),
    rule(/^(?:skipif|skipIf|skipUnless)$/, /§(\w+) \( (?:True|False|1|0) [,)]/),
    rule(/^(?:skipif|skipIf|skipUnless|importorskip)$/, /§(\w+) \(/, true),
    rule(/^flaky$/, /^(?:mark \.|.*@) §(flaky)/, true),
    rule(/^__test__$/, /§(__test__) (=) (False)/),
  ],
  go: [rule(/^Skip(?:f|Now)?$/, /^(?:t|tb|b|f|\)) (\.) §(Skip)/), rule(/^[XFP](?:It|Describe|Context)$/, /§(\w+) \(/)],
  rust: [
    rule(/^ignore$/, /^# \[ §(ignore) (?:\]|= ")/),
    rule(/^ignore$/, /^\S+ , §(ignore) (?:= "|\) \])/, true),
    rule(/^should_panic$/, /\[ §(should_panic)/, true),
    rule(/^cfg$/, /\[ §(cfg) (\( (?!test \))[^\]]*)/, true),
  ],
  jvm: [
    rule(/^(?:Disabled|Ignore)$/, /(?:@|(?:api|junit) \.) §(\w+)/),
    rule(/^(?:Disabled|Enabled)\w/, /@ §(\w+)/, true),
    rule(/^assume/, /§(assume\w+) \(/, true),
    rule(/^expected$/, /^Test \( §(expected) =/, true),
    rule(/^enabled$/, /^(?:Test \(|\S+ ,) §(enabled) (=) (false)/),
  ],
  dotnet: [
    rule(/^Skip$/, /[(,] §(Skip) = /),
    rule(/^(?:Ignore|Explicit)$/, /(?:^Assert \.|[[,]) §(\w+) [(\],=]/),
    rule(/^(?:Inconclusive|Pass|Skip)$/, /^(Assert) (\.) §(\w+)/),
    rule(/^if$/, /(#) §(if) false/),
  ],
  ruby: [
    rule(/^(?:xit|xdescribe|xcontext|fit|fdescribe|skip|pending)$/, /(?<![.:] )§(\w+) (?![=.])/),
    rule(/^skip$/, /^(?:module)?tag : §(skip)/),
  ],
  php: [rule(/^markTest(?:Skipped|Incomplete)$/, /§(\w+)/)],
};

/** Whether the statement at a token is the body of an `if`, an `except` or the like. */
function isGuarded(tokens: Token[], i: number, language: Language): boolean {
  let start = i;
  while (start > 0 && i - start < 30 && tokens[start]?.indent === undefined) start--;
  if (textAt(tokens, start) === '@') return false;
  if (textAt(tokens, start) === 'if') return true;
  if (textAt(tokens, start - 1) !== (language === 'python' ? ':' : '{')) return false;
  let above = start - 1;
  while (above > 0 && start - above < 60 && tokens[above]?.indent === undefined) above--;
  return /^(?:if|elif|else|except)$/.test(textAt(tokens, above));
}

/** The marker at a token, if there is one. */
export function markerAt(tokens: Token[], i: number, language: Language): Marker | undefined {
  const [text, line] = [textAt(tokens, i), tokens[i]?.line ?? 0];
  if (language === 'go' && /^"\/\/(?:go:| \+)build /.test(text)) {
    return { text: `//go:build ${text.replace(/^.*?build /, '').trim()}`, line, conditional: !/\bignore\b/.test(text) };
  }
  for (const { at, shape, conditional } of RULES[language]) {
    if (!at.test(text)) continue;
    const around = [textAt(tokens, i - 2), textAt(tokens, i - 1), `§${text}`, ...texts(tokens, i + 1, i + 16), ''];
    const match = shape.exec(around.map((part) => (part.startsWith('"') ? '"' : part)).join(' '));
    if (!match) continue;
    const name = match.slice(1).join('').replaceAll(' ', '');
    return { text: name, line, conditional: conditional === true || isGuarded(tokens, i, language) };
  }
  return undefined;
}

/** The rows of the table of test cases that a token introduces, if it introduces one. */
export function rowsAt(tokens: Token[], i: number): string[] {
  const [previous, text, next] = [textAt(tokens, i - 1), textAt(tokens, i), textAt(tokens, i + 1)];
  const rows = (open = -1): string[] =>
    /^[[({]$/.test(textAt(tokens, open)) ? items(tokens, open).map((row) => texts(tokens, ...row).join(' ')) : [];
  if (text === 'struct' && previous === ']') return rows(after(tokens, i + 1));
  if (next !== '(') return [];
  if (previous === '.' && (text === 'each' || text === 'for')) return textAt(tokens, i + 2) === '[' ? rows(i + 2) : [];
  if (text === 'parametrize') return rows(items(tokens, i + 1)[1]?.[0]);
  if (text === 'CsvSource' || text === 'ValueSource') return rows(textAt(tokens, i + 2) === '{' ? i + 2 : i + 4);
  const isRow = previous === '[' && /^(?:InlineData|TestCase|DataRow|case|test_case)$/.test(text);
  return isRow ? [texts(tokens, i + 2, after(tokens, i + 1) - 1).join(' ')] : [];
}
