import { isTestSource } from '@tldrx/test-analysis/internal';
import { tally } from '../words.js';

const LANGUAGE_EXTENSIONS = {
  typescript: 'ts tsx mts cts',
  javascript: 'js jsx mjs cjs',
  python: 'py',
  go: 'go',
  rust: 'rs',
  java: 'java',
  kotlin: 'kt',
  scala: 'scala',
  dotnet: 'cs fs vb',
  c: 'c',
  cpp: 'cc cpp cxx',
  ruby: 'rb',
  php: 'php',
  swift: 'swift',
  elixir: 'ex exs',
  dart: 'dart',
  shell: 'sh bash bats',
};
const LANGUAGE_OF = new Map(
  Object.entries(LANGUAGE_EXTENSIONS).flatMap(([language, extensions]) =>
    extensions.split(' ').map((extension) => [extension, language]),
  ),
);

const BORROWED = /(?:^|\/)(?:node_modules|vendor|third[_-]party|site-packages|\.?venv)\//;
const ASIDE =
  /(?:^|\/)(?:\.[^/]+|examples?|samples?|demos?|_*fixtures?_*|test_?data|templates?|docs?|bench(?:es|marks?)?|playgrounds?|fuzz)\//i;
const SAMPLES = /(?:^|\/)(?:_*fixtures?_*|templates?|examples?)\//i;

export const LANGUAGES = Object.keys(LANGUAGE_EXTENSIONS);

// node:path is several times slower, which shows over a hundred thousand files.
export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
/** With its final slash; the top level is the empty string. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
export const depthOf = (path: string): number => path.split('/').length - 1;

export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot + 1) : '';
}

export const languageOf = (path: string): string | undefined => LANGUAGE_OF.get(extensionOf(path));

/** Other people's code, examples and documentation say nothing of how the project itself is built. */
export const isAside = (path: string): boolean => BORROWED.test(path) || ASIDE.test(path);

/** Whether the path is one of the project's own tests. */
export function isTestFile(path: string): boolean {
  return isTestSource(path) && languageOf(path) !== undefined && !BORROWED.test(path) && !SAMPLES.test(path);
}

/** The languages of the project's own files, the commonest first. */
export function languagesIn(paths: string[]): [language: string, files: number][] {
  return tally(paths.flatMap((path) => (BORROWED.test(path) ? [] : (languageOf(path) ?? []))));
}
