import { posix } from 'node:path';
import { groupBy } from '@tldrx/utils';
import { SCRIPT_FILE, type Step, stepsOf } from './steps.js';
import { readTasks, shellWords, type TaskKind, taskKind } from './task-files.js';

/** The argv steps of each declared check, by name. */
export type Commands = Record<string, string[][]>;

/** A script, a target, a variable or a shell file that a check reads commands from. */
export interface Source {
  path: string;
  /** How a task is named to people. A whole file has none. */
  task?: string;
  text: string;
}

/** What one check runs, as far as the files at hand tell. */
export interface Reach {
  steps: Step[];
  /** By the `origin` of their steps. */
  sources: Map<string, Source>;
  /** Every word of every command line on the way. */
  words: Set<string>;
  /** The files that it runs, or names as a config. */
  files: Set<string>;
  /** It runs something whose text is not at hand. */
  opaque: boolean;
  /** It may run tasks of folders below the root. */
  nested: boolean;
}

const SCRIPT_RUNNER = /^(?:npm|pnpm|yarn|bun|turbo|nx|lerna|run-[sp]|npm-run-all2?|concurrently)$/;
const TARGET_RUNNER = /^(?:g?make|just|\$MAKE)$/;
const INTERPRETER = /^(?:node|tsx|ts-node|bun|(?:ba|z|da)?sh|python[\d.]*|ruby|php|pwsh|source)$/;
const OPERATOR = /^(?:&&|\|\||[;|&()])$/;
const NESTING =
  /^(?:-[rwCF]|-ws|--(?:recursive|workspaces?|filter|prefix|dir|cwd)(?:=.*)?|workspaces?|turbo|nx|lerna|cd|include)$/;

const VARIABLE = /\$[({](\w+)[)}]|\{\{ ?(\w+) ?\}\}/g;

/** Follows a check through the scripts, targets and script files of one side of a diff. */
export function reachOf(steps: string[][], files: Map<string, string | null> = new Map()): Reach {
  const reach: Reach = {
    steps: [],
    sources: new Map(),
    words: new Set(),
    files: new Set(),
    opaque: false,
    nested: false,
  };
  const definitions = [...files].flatMap(([path, text]) => {
    const kind = taskKind(path);
    return kind ? [...readTasks(kind, text)].map(([name, body]) => ({ kind, name, body, path })) : [];
  });
  const defined = groupBy(definitions, ({ kind, name }) => [`${kind} ${name}`]);
  const atRoot = new Set([...files.keys()].filter((path) => !path.includes('/')).map(taskKind));
  const lines = steps.map((words) => ({ words, origin: '' }));

  /** Notes where a task is defined, and gives its text by origin. */
  const lookUp = (kind: TaskKind, name: string): [origin: string, text: string][] =>
    (defined.get(`${kind} ${name}`) ?? []).flatMap(({ body, path }) => {
      if (!reach.nested && path.includes('/') && !path.endsWith('.mk')) return [];
      const task = name.startsWith('$') ? `variable ${name.slice(1)}` : `${kind} "${name || 'default'}"`;
      reach.sources.set(`${path} ${task}`, { path, task, text: body });
      return [[`${path} ${task}`, body]];
    });
  // Variables may name each other, so there are limits to depth and length.
  const expand = (line: string, depth = 0): string =>
    line.replace(VARIABLE, (_, a?: string, b?: string) => {
      const value = depth < 3 && line.length < 500 ? lookUp('target', `$${a ?? b}`)[0]?.[1] : undefined;
      return value === undefined ? `$${a ?? b}` : expand(value.replaceAll('\n', ' ').trim(), depth + 1).slice(0, 2000);
    });
  const read = (origin: string, text: string): void => {
    for (const line of text.replace(/\\\r?\n/g, ' ').split('\n'))
      lines.push({ words: shellWords(expand(line)), origin });
  };
  const called = new Set<string>();
  const call = (kind: TaskKind, name: string): void => {
    if (called.has(`${kind} ${name}`)) return;
    called.add(`${kind} ${name}`);
    for (const [origin, text] of lookUp(kind, name)) read(origin, text);
  };
  const callScript = (word: string): void => {
    const name = word.replace(/^(?:npm|pnpm|yarn):/, '').replace(/^t$/, 'test');
    const prefix = name.endsWith('*') ? name.slice(0, name.indexOf('*')) : undefined;
    const names = prefix === undefined ? [name] : definitions.map((d) => d.name).filter((n) => n.startsWith(prefix));
    for (const each of names) for (const hook of ['', 'pre', 'post']) call('script', hook + each);
  };
  const run = (word: string): void => {
    const path = posix.normalize(word);
    if (reach.files.has(path)) return;
    reach.files.add(path);
    const text = files.get(path);
    if (text && (/\.(?:ba)?sh$/.test(path) || /^#!.*sh\b/.test(text))) {
      reach.sources.set(path, { path, text });
      read(path, text);
    } else if (SCRIPT_FILE.test(path) || !posix.extname(path)) reach.opaque = true;
  };

  const follow = (words: string[], origin: string): void => {
    let runner: TaskKind | 'file' | undefined;
    reach.nested ||= words.some((word) => NESTING.test(word));
    for (const [i, word] of words.entries()) {
      const [program, previous] = [posix.basename(word), words[i - 1] ?? ';'];
      reach.words.add(program);
      if (OPERATOR.test(word)) runner = undefined;
      else if (/\s/.test(word) && !SCRIPT_FILE.test(word) && words.length > 1) {
        if (!/^(?:echo|printf)$/.test(previous)) read(origin, word);
      } else if (/^--(?:config|settings)=/.test(word)) run(word.slice(word.indexOf('=') + 1));
      else if (/^(?:-c|--config|--settings)$/.test(previous) && posix.extname(word)) run(word);
      else if (SCRIPT_RUNNER.test(program) || TARGET_RUNNER.test(program)) {
        runner = SCRIPT_RUNNER.test(program) ? 'script' : 'target';
        if (!atRoot.has(runner)) reach.nested = true;
        reach.opaque ||= reach.nested;
        if (runner === 'target' && /^(?:-|$|&&|;)/.test(words[i + 1] ?? '') && !words[i + 2]) call('target', '');
      } else if (INTERPRETER.test(program)) runner = 'file';
      else if (word === '--run') runner = 'script';
      else if (word === '-m' || word === '--test' || word === '--check') runner = undefined;
      else if (word.startsWith('-')) continue;
      else if (runner === 'script') callScript(word);
      else if (runner === 'target') call('target', word);
      else if (runner === 'file' ? SCRIPT_FILE.test(word) : OPERATOR.test(previous) && /^[^=]*\//.test(word)) {
        run(word);
        if (!/^--?(?:r|require|import|loader)$/.test(previous)) runner = undefined;
      }
    }
  };
  for (const { words, origin } of lines) {
    for (const step of stepsOf(words, origin, reach.files.has(origin))) reach.steps.push(step);
    follow(words, origin);
  }
  return reach;
}
