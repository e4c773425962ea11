import { cleanEnv, tempDir } from '@tldrx/testkit';
import { parse as splitLine } from 'shell-quote';
import { cliIn } from './cli.js';

const SAMPLES = {
  stage: 'plan',
  digest: 'abc123',
  usd: '1.5',
  n: '2',
  Qid: 'Q1',
  letter: 'A',
  area: 'pricing',
  id: 'S1',
  file: 'e.yml',
  slug: 'pay',
};

// At the start of a line or of a command in it, after a prompt, a label such as `Next:`, or a variable.
const COMMAND = /(?:^|[$(|&:] *|\w=\S* )tldrx ((?:(?!\)").)*)/;

/** The arguments of each tldrx line in a page's code, with samples for its `<placeholders>` and none for `[these]`. */
export function shownLines(markdown: string): string[][] {
  const parts = markdown.split(/^ *```.*$/m);
  const code = parts.flatMap((part, index) =>
    index % 2 === 1
      ? part.replaceAll(/\\\n/g, '').split('\n')
      : [...part.matchAll(/`([^`]+)`/g)].map(([, span]) => span.replaceAll(/\s+/g, ' ').replaceAll('\\|', '|')),
  );
  const lines = code
    .flatMap((line) => line.split(/ && | \|\| /))
    .flatMap((line) => COMMAND.exec(line.trim())?.[1] ?? []);
  return [...new Set(lines)].map((line) => {
    const filled = line
      .replaceAll(/ \[[^\]]+\]/g, '')
      .replaceAll(/<(\w[^<>]*)>/g, (_, name) => SAMPLES[name] ?? 'some-words')
      .replaceAll(/(?<=\w)(?:\|[\w-]+)+/g, '');
    const words = splitLine(filled, (name) => `$${name}`);
    const end = words.findIndex((word) => typeof word !== 'string');
    return words.slice(0, end < 0 ? undefined : end) as string[];
  });
}

/** The real CLI where it can do no work: there is no workspace, and no git. A line that parses stops at that. */
export function lineChecker() {
  const dir = tempDir();
  const { launch } = cliIn(dir, { ...cleanEnv(), PATH: '' });
  /** Why the CLI refuses these arguments, or null if it takes them. */
  const refusalOf = async (args: string[]): Promise<string | null> => {
    const { stdout } = await launch(args.includes('--json') ? args : ['--json', ...args]);
    const { code, message } = (stdout.startsWith('{') && JSON.parse(stdout).error) || {};
    return ['usage', 'unexpected'].includes(code) ? message : null;
  };
  return { dir, refusalOf };
}
