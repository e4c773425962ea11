import { posix } from 'node:path';
import { groupBy } from '@tldrx/utils';
import type { FileChange } from './file-change.js';
import { readTasks, shellWords, type TaskKind, taskKind } from './task-files.js';

/** The argv steps of each declared check, by name. */
export type Commands = Record<string, string[][]>;

/** What one check runs, as far as the files at hand tell. */
export interface Reach {
  tasks: Record<TaskKind, Set<string>>;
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
export const SCRIPT_FILE = /\.(?:[cm]?[jt]s|(?:ba)?sh|py|rb|php|ps1)$/;

/** Follows a check through the scripts, targets and script files on the old side of the diff. */
export function reachOf(steps: string[][], changes: FileChange[]): Reach {
  const tasks = { script: new Set<string>(), target: new Set<string>() };
  const reach: Reach = { tasks, words: new Set(), files: new Set(), opaque: false, nested: false };
  const sources = new Map(changes.map(({ path, from, before }) => [from ?? path, before]));
  const definitions = [...sources].flatMap(([path, text]) => {
    const kind = taskKind(path);
    return kind ? [...readTasks(kind, text)].map(([name, body]) => ({ kind, name, body, path })) : [];
  });
  const defined = groupBy(definitions, ({ kind, name }) => [`${kind} ${name}`]);
  const atRoot = new Set([...sources.keys()].filter((path) => !path.includes('/')).map(taskKind));
  const queue = [...steps];

  const read = (text: string): void => {
    for (const line of text.split('\n')) {
      for (const [, name] of line.matchAll(/(?:\$[({]|\{\{ ?)(\w+)/g)) call('target', `$${name}`);
      queue.push(shellWords(line.replace(/\$\((\w+)\)/g, '$$$1')));
    }
  };
  const bodies: string[] = [];
  const call = (kind: TaskKind, name: string): void => {
    if (tasks[kind].has(name)) return;
    tasks[kind].add(name);
    for (const { body, path } of defined.get(`${kind} ${name}`) ?? []) {
      if (reach.nested || !path.includes('/') || path.endsWith('.mk')) bodies.push(body);
    }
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
    const text = sources.get(path);
    if (text && (/\.(?:ba)?sh$/.test(path) || /^#!.*sh\b/.test(text))) bodies.push(text);
    else if (SCRIPT_FILE.test(path) || !posix.extname(path)) reach.opaque = true;
  };

  const follow = (words: string[]): void => {
    let runner: TaskKind | 'file' | undefined;
    reach.nested ||= words.some((word) => NESTING.test(word));
    for (const [i, word] of words.entries()) {
      const [program, previous] = [posix.basename(word), words[i - 1] ?? ';'];
      reach.words.add(program);
      if (OPERATOR.test(word)) runner = undefined;
      else if (/\s/.test(word) && !SCRIPT_FILE.test(word) && words.length > 1) bodies.push(word);
      else if (/^--(?:config|settings)=/.test(word)) run(word.slice(word.indexOf('=') + 1));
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
  while (queue.length > 0 || bodies.length > 0) {
    for (const words of queue.splice(0)) follow(words);
    for (const body of bodies.splice(0)) read(body);
  }
  return reach;
}
