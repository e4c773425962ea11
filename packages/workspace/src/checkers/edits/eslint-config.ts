import type { CallExpression, Node, Program } from '@babel/types';
import { quietly } from '@tldrx/utils';
import { addAsLines, type BracketedList, endOf, hasTrailingComma, startOf } from './bracketed-list.js';
import { indentAt, indented, indentUnit, insert } from './text.js';

// Each takes any number of configs. Another function might drop an argument that it does not expect.
const TAKES_CONFIGS =
  /^(?:defineConfig|defineFlatConfig|defineConfigWithVueTs|withNuxt|antfu|composer|(?:tseslint|typescriptEslint|tsEslint|ts)\.config)$/;
const PASSES_THROUGH = /^(?:append|prepend|override|overrides|overrideRules|removeRules|renamePlugins|toConfigs)$/;
const MAX_STEPS = 20;

type List = BracketedList & { node: Node };

const sourceOf = (text: string, node: Node): string => text.slice(startOf(node), endOf(node));

function exported(text: string, { body }: Program): Node | undefined {
  for (const statement of body) {
    if (statement.type === 'ExportDefaultDeclaration') return statement.declaration;
    const expression = statement.type === 'ExpressionStatement' ? statement.expression : null;
    if (expression?.type === 'AssignmentExpression' && sourceOf(text, expression.left) === 'module.exports')
      return expression.right;
  }
  return undefined;
}

function constantNamed(name: string, { body }: Program): Node | undefined {
  const constants = body
    .map((statement) => (statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement))
    .flatMap((statement) =>
      statement?.type === 'VariableDeclaration' && statement.kind === 'const' ? statement.declarations : [],
    );
  return constants.find(({ id }) => id.type === 'Identifier' && id.name === name)?.init ?? undefined;
}

/** Where a call gets its configs from, unless that is its own list of arguments. */
function innerOfCall(text: string, { callee, arguments: args }: CallExpression): Node | undefined {
  if (callee.type === 'MemberExpression' && PASSES_THROUGH.test(sourceOf(text, callee.property))) return callee.object;
  const last = args.at(-1);
  // Defining a config from one list: eslint-define-config's function takes no second one.
  const isOneList = args.length === 1 && last?.type === 'ArrayExpression' && TAKES_CONFIGS.test(sourceOf(text, callee));
  return isOneList ? last : undefined;
}

function innerOf(text: string, node: Node, program: Program): Node | undefined {
  if (node.type === 'Identifier') return constantNamed(node.name, program);
  if (node.type === 'AwaitExpression') return node.argument;
  if (node.type === 'CallExpression') return innerOfCall(text, node);
  const isWrapper =
    node.type === 'TSSatisfiesExpression' || node.type === 'TSAsExpression' || node.type === 'ParenthesizedExpression';
  return isWrapper ? node.expression : undefined;
}

/** The array or the arguments that the exported configs are written in. */
function configList(text: string, program: Program): List | null {
  let node = exported(text, program);
  for (let steps = 0; node && steps < MAX_STEPS; steps++) {
    const close = endOf(node) - 1;
    if (node.type === 'ArrayExpression') return { node, close, items: node.elements.flatMap((item) => item ?? []) };
    const inner = innerOf(text, node, program);
    if (!inner && node.type === 'CallExpression' && TAKES_CONFIGS.test(sourceOf(text, node.callee)))
      return { node, close, items: node.arguments };
    node = inner;
  }
  return null;
}

/** The new config in the file's own style. The comment keeps a formatter of any width from joining its lines. */
function configLines(text: string, list: List, comment: string, patterns: string[]): string[] {
  const code = text.replace(/^[ \t]*(?:\/\/|\/?\*).*/gm, '');
  const quote = code.split('"').length > code.split("'").length ? '"' : "'";
  const unit = indentUnit(text);
  const omitsCommas = /[^\s,[{(;][ \t]*\r?\n\s*[\]}]/.test(code);
  const comma = hasTrailingComma(text, list) || /,\s*\n\s*[\]}]/.test(code) || !omitsCommas ? ',' : '';
  const items = patterns.map(
    (pattern, index) => `${quote}${pattern}${quote}${index < patterns.length - 1 ? ',' : comma}`,
  );
  return ['{', ...indented(['ignores: [', ...indented([`// ${comment}`, ...items], unit), `]${comma}`], unit), '}'];
}

/** For a list whose closing bracket has no line of its own. A formatter has one layout for each kind. */
function addInline(text: string, list: List, lines: string[], isFormatted: boolean): string | null {
  const { node, items, close } = list;
  const [first, last] = [items[0], items.at(-1)];
  const indent = indentAt(text, close);
  const hugs = node.type === 'CallExpression' && last?.type !== 'ObjectExpression';
  const inner = first && last ? text.slice(startOf(first), endOf(last)) : '';
  if (inner.includes('\n') ? !isFormatted : hugs)
    return insert(text, last ? endOf(last) : close, `${last ? ', ' : ''}${lines.join(`\n${indent}`)}`);
  const open = text.lastIndexOf(node.type === 'CallExpression' ? '(' : '[', first ? startOf(first) - 1 : close) + 1;
  // Laying it out afresh would lose a comment, and change the indentation of the owner's lines.
  if (/\n|\/\*/.test(text.slice(open, close).replace(/'[^'\n]*'|"[^"\n]*"/g, ''))) return null;
  const comma = lines.at(-2)?.endsWith(',') ? ',' : '';
  const all = indented([...items.map((item) => `${sourceOf(text, item)},`), ...lines], indent + indentUnit(text));
  return `${text.slice(0, open)}\n${all.join('\n')}${comma}\n${indent}${text.slice(close)}`;
}

/** Adds a config of global ignores at the end of a flat config, which is read and never run. */
export async function addIgnores(
  text: string,
  comment: string,
  patterns: string[],
  { isFormatted }: { isFormatted: boolean },
): Promise<string | null> {
  const { parse } = await import('@babel/parser');
  const listIn = (source: string): List | null => {
    const file = quietly(() =>
      parse(source, { sourceType: 'unambiguous', plugins: ['typescript'], createParenthesizedExpressions: true }),
    );
    return file ? configList(source, file.program) : null;
  };
  const list = listIn(text);
  if (!list) return null;
  const lines = configLines(text, list, comment, patterns);
  const edited = addAsLines(text, list, () => lines) ?? addInline(text, list, lines, isFormatted);
  return edited !== null && listIn(edited)?.items.length === list.items.length + 1 ? edited : null;
}
