import { UNKNOWN } from '../commands/shell.js';
import { type Fields, fieldsOf } from '../fields.js';

const TOKEN = /'(?:[^']|'')*'|[\w.*-]+|[=!<>]=|&&|\|\||\S/g;
const MAX_TOKENS = 300;
const VERSION =
  /^(?:(?:v|py(?:py|thon)?|graalpy|cp|go|node|jdk|java|j?ruby|php|otp|net|[a-z]+(?=-?\d+\.))?[-~^]?\d+(?:\.[\dx*]+)*\w?(?:-dev)?|stable|oldstable|latest|lts\/.*)$/i;

const isUnknown = (value: unknown): boolean => value === UNKNOWN;
const lower = (value: unknown): string => textOf(value).toLowerCase();

export function textOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  return ['string', 'number', 'boolean'].includes(typeof value) ? `${value as string}` : UNKNOWN;
}

function lookUp(path: string, context: Fields): unknown {
  let value: unknown = context;
  for (const [index, key] of path.split('.').entries()) {
    if (isUnknown(value)) return UNKNOWN;
    const fields = fieldsOf(value);
    if (!Object.hasOwn(fields, key)) return index > 0 && /^(?:matrix|inputs)\./.test(path) ? null : UNKNOWN;
    value = fields[key];
  }
  return value;
}

function called(name: string, args: unknown[]): unknown {
  const [first, second] = args;
  if (name === 'always' || name === 'success') return true;
  if (name === 'failure' || name === 'cancelled') return false;
  if (args.some(isUnknown)) return UNKNOWN;
  if (name === 'startswith') return lower(first).startsWith(lower(second));
  if (name === 'endswith') return lower(first).endsWith(lower(second));
  if (name === 'format') return textOf(first).replace(/\{(\d)\}/g, (_, index) => textOf(args[Number(index) + 1]));
  return name === 'contains' && typeof first === 'string' ? lower(first).includes(lower(second)) : UNKNOWN;
}

/** The value of an expression of GitHub Actions, or UNKNOWN where it rests on what the context lacks. */
export function evaluate(expression: string, context: Fields): unknown {
  const tokens = expression.match(TOKEN) ?? [];
  if (tokens.length > MAX_TOKENS) return UNKNOWN;
  let at = 0;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;

  const operand = (): unknown => {
    const token = tokens[at++] ?? '';
    if (token === '!') {
      const value = operand();
      return isUnknown(value) ? value : !value;
    }
    if (token === '(') return [either(), take(')')][0];
    if (token.startsWith("'")) return token.slice(1, -1).replaceAll("''", "'");
    if (/^(?:true|false|null|\d+)$/.test(token))
      return token === 'null' ? null : token === 'true' || Number(token) || false;
    if (!take('(')) return lookUp(token, context);
    const args: unknown[] = [];
    while (at < tokens.length && !take(')')) if (!take(',')) args.push(either());
    return called(token.toLowerCase(), args);
  };
  const comparison = (): unknown => {
    const left = operand();
    if (!/^(?:[=!<>]=|[<>])$/.test(tokens[at] ?? '')) return left;
    const [operator, right] = [tokens[at++], operand()];
    if (isUnknown(left) || isUnknown(right) || (operator !== '==' && operator !== '!=')) return UNKNOWN;
    return (lower(left || '') === lower(right || '')) === (operator === '==');
  };
  const both = (): unknown => {
    let value = comparison();
    while (take('&&')) {
      const right = comparison();
      if (value && !(isUnknown(value) && right)) value = right;
    }
    return value;
  };
  const either = (): unknown => {
    let value = both();
    while (take('||')) {
      const right = both();
      if (!value || (isUnknown(value) && right === true)) value = right;
    }
    return value;
  };
  const value = either();
  return at === tokens.length ? value : UNKNOWN;
}

/** The text with its expressions filled in. */
export function interpolate(value: unknown, context: Fields): string {
  return textOf(value).replace(/\$\{\{(.{0,2000}?)\}\}/gs, (_, expression: string) => {
    const text = textOf(evaluate(expression, context));
    // A developer has one version of the language, whichever of the matrix's it is.
    return expression.includes('matrix.') && VERSION.test(text) ? UNKNOWN : text;
  });
}

/** The value of an `if` or a like key, which may be written without the braces. */
export const condition = (value: unknown, context: Fields): unknown =>
  typeof value === 'string' ? evaluate(value.replace(/\$\{\{|\}\}/g, ' '), context) : value;
