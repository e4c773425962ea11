import { quietly } from '@tldrx/utils';
import { parse } from 'yaml';

/** An instruction file as Claude Code reads it. */
export interface Parsed {
  /** Without front matter and comments. */
  text: string;
  /** The patterns of `paths:`. None when it applies everywhere. */
  paths: string[];
  imports: string[];
}

const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
const IMPORT = /(?:^|\s)@((?:\\ |[^\s\\])+)/g;
const COMMENT = /<!--.*?-->/gs;

/** Front matter that cannot be read limits nothing. */
function pathsOf(frontMatter: string): string[] {
  // To YAML, a pattern that starts with a star is an alias.
  const quoted = frontMatter.replace(/^paths:[ \t]+([*{].*)$/m, (_, value) => `paths: ${JSON.stringify(value)}`);
  const given: unknown = quietly(() => parse(quoted, { logLevel: 'error' }).paths);
  const patterns = [given]
    .flat()
    .flatMap((value) => (typeof value === 'string' ? (value.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []) : []))
    .flatMap((pattern) => pattern.trim() || []);
  return patterns.includes('**') ? [] : patterns;
}

export async function parseInstructions(raw: string): Promise<Parsed> {
  const whole = raw.replace(/^\uFEFF/, '').replaceAll(/\r\n?/g, '\n');
  const [head = '', frontMatter] = FRONT_MATTER.exec(whole) ?? [];
  const body = whole.slice(head.length);
  const paths = frontMatter ? pathsOf(frontMatter) : [];
  if (!/@|<!--/.test(body)) return { text: body.trim(), paths, imports: [] };

  // Loaded late, because most commands never need it.
  const { default: MarkdownIt } = await import('markdown-it');
  const tokens = new MarkdownIt({ html: true }).parse(body, {});
  const imports = tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap(({ type, content }) => (type === 'text' ? [...content.matchAll(IMPORT)] : []))
    .flatMap(([, name = '']) => name.replace(/#.*|[.,;:!?)]+$/, '').replaceAll('\\ ', ' ') || []);
  const lines = body.split('\n');
  for (const { type, map, content } of tokens.toReversed()) {
    if (type !== 'html_block' || !map || !content.trimStart().startsWith('<!--')) continue;
    const rest = lines
      .slice(...map)
      .join('\n')
      .replace(COMMENT, '');
    lines.splice(map[0], map[1] - map[0], ...(rest.trim() ? [rest] : []));
  }
  return { text: lines.join('\n').trim(), paths, imports: [...new Set(imports)] };
}
