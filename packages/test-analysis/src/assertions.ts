import {
  after,
  chainEnd,
  isLiteral,
  isName,
  items,
  type Language,
  lineEnd,
  SPAN,
  type Token,
  textAt,
  texts,
} from './tokens.js';

/** How much an assertion pins down. */
export const STRENGTH = { nothing: 0, existence: 1, range: 2, value: 3 } as const;

export interface Assertion {
  line: number;
  /** Equal for assertions that differ only in layout. */
  key: string;
  /** The expressions that it compares, less the constants. */
  subjects: string[];
  /** The project's own names and the constants in it. */
  words: string[];
  strength: number;
  /** The least strength of a fair replacement: `assertTrue(a)` may follow `assertEqual(a, True)`. */
  needs: number;
  /** Why it pins down nothing, where that is not for being always true. */
  flaw?: string;
}

const HEAD = /^_?(?:(?:debug_|prop_)?assert|expect|(?:String|Collection|Classic)?Assert)(?:$|[A-Z_])/;
const OTHER_HEADS: Record<Language, RegExp> = {
  js: /^(?:should|(?:deep)?[sS]trictEqual|deepEqual)$/,
  python: /^(?:raises|warns)$/,
  go: /^(?:require|Expect)$/,
  rust: /^should_panic$/,
  jvm: /^(?:verify(?:No\w+)?|andExpect|should[A-Z]\w*)$/,
  dotnet: /^(?:Should\w*|Verify|Received)$/,
  ruby: /^refute/,
  php: /^expectException/,
};
const AVA = /^(?:is|not|true|false|truthy|falsy|ok|equal|same|deepEqual|like|regex|throws|throwsAsync)$/;
const VOCABULARY =
  /^(?:_?assert\w*|\w*Assert|Assertions|[eE]xpect|require|[sS]hould\w*|to(?:[A-Z]\w*)?|be|eq|ok|not|is|in|or|and|self|this|t|if|await|(?:is|Is|Are|deep|strict|deepStrict)?(?:[eE]quals?(?:To)?|True|False)|true|false|That|Is|Be|None|null|nil|undefined)$/;
const CONSTANT = /^(?:[Tt]rue|[Ff]alse|None|null|nil|undefined)$/;
const BOUNDARY = /^(?:,|[=!]==?|is|in)$/;

// These read an assertion with its strings emptied and its tokens joined by spaces.
const ALWAYS =
  /(?:\|\||\bor) (?:[Tt]rue|1)\b|^if (?:false\b|.* && false$|.*(?<![=!]=) false &&)|(?:[lL]en(?:gth)?|size|Count)\b[^=<>]{0,60}(?:>= 0|GreaterThanOrEqual \( 0 \))(?! (?:\.|&&|and))/;
const EXISTENCE =
  /toBeDefined|not \. toBe(?:Null|Undefined)|(?:Not|not_)(?:Be)?(?:Null|None|Nil|nil)|Not \. Null|is not None|!==? (?:null|undefined|None|nil)|\. exist\b|InstanceOf|assertIsInstance|^assert isinstance|^\w+ (?:\. \w+ )?\( typeof|IsType|toBeTypeOf|(?:toEqual|toBe|toStrictEqual) \( expect \. any|== (?:mock \. )?ANY$|is_(?:ok|some) \( \) [,)]|NoError|not \. toThrow|^if .*[=!]= nil$/;
const RANGE =
  /toBeTruthy|toBeFalsy|\. not \.|Not(?:Strict)?Equal|notEqual|NotEmpty|NotZero|assert_ne|Greater|Less|\. (?:toContain|toMatch|[cC]ontains?|includes?|match) \(|assertIn\b|assertRegex|(?:toThrow(?:Error)?|toHaveBeenCalled|assert_called(?:_once)?) \( \)|(?:[rR]aises|Throws\w*) [(<] (?:Base)?Exception\b|^should_panic$/;
const CONDITION =
  /^(?:assert(?: !| \. ok)?|assert_?(?:[tT]rue|False)|\w+ \. (?:Is)?(?:True|False|truthy|ok))(?: (?!\.)|$)/;
const EXACT_CONDITION = /===?| is |\. (?:equals|Equals?|DeepEqual) \(|matches !/;

function rate(shape: string): number {
  if (ALWAYS.test(shape)) return STRENGTH.nothing;
  // Go states when the test fails, so `!=` is the exact comparison.
  if (shape.startsWith('if ')) {
    if (/!= (?!nil)|Equal|[dD]iff|errors \. Is/.test(shape)) return STRENGTH.value;
    return EXISTENCE.test(shape) ? STRENGTH.existence : STRENGTH.range;
  }
  if (EXISTENCE.test(shape) && !/ ===? (?!"|ANY|mock)/.test(shape)) return STRENGTH.existence;
  if (CONDITION.test(shape)) return EXACT_CONDITION.test(shape) ? STRENGTH.value : STRENGTH.range;
  return RANGE.test(shape) ? STRENGTH.range : STRENGTH.value;
}

/** What stands between the commas and comparisons of the outermost calls. */
function operands(parts: string[], bare: boolean): string[][] {
  const found: string[][] = [[]];
  let depth = bare ? 1 : 0;
  for (const part of bare ? parts.slice(1) : parts) {
    if (/^[)\]}]$/.test(part)) depth--;
    if (depth === 0 || (depth === 1 && BOUNDARY.test(part))) found.push([]);
    else found.at(-1)?.push(part);
    if (/^[([{]$/.test(part)) depth++;
  }
  return found.filter((operand) => operand.length > 0 && operand.join('') !== 't');
}

function describe(line: number, parts: string[], bare: boolean): Assertion {
  const shape = parts.map((part) => (part.startsWith('"') ? '"' : part)).join(' ');
  const compared = operands(parts, bare);
  const isOwn = (part: string): boolean => isName(part) && !CONSTANT.test(part);
  const subjects = compared.filter((operand) => operand.some(isOwn)).map((operand) => operand.join(' '));
  const words = [...new Set(parts.filter((part) => isLiteral(part) || (isName(part) && !VOCABULARY.test(part))))];
  const [first, second] = compared.map((operand) => operand.join(' '));
  const onConstants =
    subjects.length === 0 &&
    /^(?:assert(?:Equals?|True|That|_eq)?|expect|require|Assert|t) /.test(shape) &&
    !/fail|assertions|[fF]alse|_called/i.test(shape) &&
    compared.length > 0;
  const strength = onConstants || (first !== undefined && first === second) ? STRENGTH.nothing : rate(shape);
  const isBoolean = compared.some((operand) => /^(?:true|false)$/i.test(operand.join('')));
  const least = /^\w+ \. Nil /.test(shape) ? STRENGTH.existence : isBoolean ? STRENGTH.range : strength;
  const needs = Math.min(strength, least);
  return {
    line,
    key: parts.filter((part) => part !== '(' && part !== ')').join(' '),
    subjects,
    words,
    strength,
    needs,
  };
}

/** The same assertion in a place from which its failure does not get out. */
export function silence(assertion: Assertion, flaw = 'can no longer fail'): Assertion {
  return { ...assertion, key: `${assertion.key} ${flaw}`, strength: STRENGTH.nothing, needs: STRENGTH.nothing, flaw };
}

/** `expect(total)`, `expect(total).toBe` and `assertThat(total)` compare nothing. */
function lacksMatcher(tokens: Token[], start: number, end: number): boolean {
  if (!/^(?:expect|assertThat|Expect)$/.test(textAt(tokens, start)) || textAt(tokens, start + 1) !== '(') return false;
  const chain = texts(tokens, after(tokens, start + 1), end).join(' ');
  if (chain !== '') return /^(?:\. (?:not|resolves|rejects) ?)*(?:\. to[A-Z]\w*)?$/.test(chain);
  const isStatement = tokens[start]?.indent !== undefined || /^(?:[;{]|=>|await)$/.test(textAt(tokens, start - 1));
  return isStatement && textAt(tokens, start - 1) !== '.' && items(tokens, start + 1).length === 1;
}

/** The condition that guards a `t.Errorf` or `t.Fatal`. */
function goCondition(tokens: Token[], i: number): string[] | undefined {
  const brace = tokens[i]?.parent ?? -1;
  for (let start = brace - 1; start >= 0 && brace - start < SPAN; start--) {
    if (textAt(tokens, start) === 'if') return texts(tokens, start, brace);
    if (tokens[start]?.indent !== undefined && tokens[start]?.parent === tokens[brace]?.parent) {
      if (!/^(?:&&|\|\|)$/.test(textAt(tokens, start - 1)) && !/^[)}]$/.test(textAt(tokens, start))) break;
    }
  }
  return undefined;
}

function bareAssert(tokens: Token[], i: number): string[] {
  const end = lineEnd(tokens, i);
  let message = i + 1;
  while (message < end && textAt(tokens, message) !== ',') message = after(tokens, message);
  const isWrapped = textAt(tokens, i + 1) === '(' && after(tokens, i + 1) === message;
  return ['assert', ...(isWrapped ? texts(tokens, i + 2, message - 1) : texts(tokens, i + 1, message))];
}

/** Where the `cart.total()` of `cart.total().Should()` starts. */
function receiverStart(tokens: Token[], i: number): number {
  let start = i;
  for (let steps = 0; steps < 10 && textAt(tokens, start - 1) === '.'; steps++) {
    start -= 2;
    if (/^[)\]]$/.test(textAt(tokens, start))) start = (tokens[start]?.partner ?? start) - 1;
  }
  return Math.max(start, 0);
}

/** The assertion that starts at a token, if one does. `helpers` names the file's own functions that assert. */
export function assertionAt(
  tokens: Token[],
  i: number,
  language: Language,
  helpers: Set<string>,
): Assertion | undefined {
  const [previous, text, next] = [textAt(tokens, i - 1), textAt(tokens, i), textAt(tokens, i + 1)];
  const line = tokens[i]?.line ?? 0;
  if (!isName(text) || /^(?:def|func|fn|fun|function|void|import|static)$/.test(previous)) return undefined;
  const onTest = next === '.' && /^(?:t|tb|b)$/.test(text) ? textAt(tokens, i + 2) : '';
  if (language === 'go' && /^(?:Error|Fatal|Fail)(?:f|Now)?$/.test(onTest)) {
    const condition = goCondition(tokens, i);
    return describe(line, condition ?? texts(tokens, i, chainEnd(tokens, i)), condition !== undefined);
  }
  if (text === 'assert' && (language === 'python' || (language === 'jvm' && next !== '('))) {
    return describe(line, bareAssert(tokens, i), true);
  }
  const isHead = HEAD.test(text) || OTHER_HEADS[language].test(text) || (language === 'js' && AVA.test(onTest));
  if (!isHead && !(helpers.has(text) && next === '(')) return undefined;
  // `result.expect("why")` unwraps, and `expect.any(Number)` is part of another assertion.
  if (text === 'expect' && (language === 'rust' || (next === '.' && !/^(?:soft|poll)$/.test(textAt(tokens, i + 2))))) {
    return undefined;
  }
  if (language === 'ruby') return describe(line, texts(tokens, i, lineEnd(tokens, i)), next !== '(');
  const end = chainEnd(tokens, i);
  const parts = texts(tokens, i, end);
  if (!parts.includes('(') && !text.startsWith('should')) return undefined;
  const isFluent = previous === '.' && /^(?:[sS]hould|assert_(?:called|not_called|any|has|awaited))/.test(text);
  const receiver = isFluent ? ['(', ...texts(tokens, receiverStart(tokens, i), i - 1), ')', '.'] : [];
  const assertion = describe(line, [...receiver, ...parts], false);
  return !helpers.has(text) && lacksMatcher(tokens, i, end) ? silence(assertion, 'has lost its matcher') : assertion;
}
