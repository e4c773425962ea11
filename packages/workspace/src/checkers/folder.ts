import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE_FILE } from '@tldrx/state-files/internal';
import { quietly } from '@tldrx/utils';
import { parse as parseYaml } from 'yaml';
import { type Fields, fieldsOf, listOf, stringsOf, unique, valueAt } from '../fields.js';

/** One place where a project runs a program. */
export interface Call {
  /** The file that holds it. */
  path: string;
  /** The whole line or script. */
  line: string;
  /** What follows the program's name, and where in the line that ends. */
  args: string;
  end: number;
}

export const PRE_COMMIT = '.pre-commit-config.yaml';

const SCRIPT_FILE =
  /^(?:package\.json|pyproject\.toml|deno\.jsonc?|tox\.ini|noxfile\.py|(?:GNU)?makefile|\.?justfile|.*\.(?:sh|mk)|\.?(?:taskfile|lefthook|mise|gitlab-ci|travis|azure-pipelines|pre-commit-config)\.(?:ya?ml|toml))$/i;
const SCRIPT_FOLDERS = ['.github/workflows', '.circleci', '.husky', '.ci', 'ci', 'script', 'scripts'];
const COMMENT = /(?<![^\s])#.*/g;
const INSTALLS = /\b(?:install|add|i)\s[^&|;]*$/;
const MAX_SCRIPTS = 500;
const MAX_SCRIPT_SIZE = 1024 * 1024;
// A lock file is the largest that is read.
const MAX_FILE_SIZE = 32 * 1024 * 1024;

/** A folder from which checkers are run: its settings, and the scripts that run them. */
export class Folder {
  readonly isAboveWorkspace: boolean;
  readonly #read: (path: string) => string | null;
  readonly #scripts: string[];

  constructor(read: (path: string) => string | null, scripts: string[], isAboveWorkspace = false) {
    this.isAboveWorkspace = isAboveWorkspace;
    this.#read = read;
    this.#scripts = scripts;
  }

  has(path: string): boolean {
    return this.#read(path) !== null;
  }

  first(...paths: string[]): string | undefined {
    return paths.find((path) => this.has(path));
  }

  text(path: string): string {
    return this.#read(path) ?? '';
  }

  get manifest(): Fields {
    return fieldsOf(quietly(() => JSON.parse(this.text('package.json'))));
  }

  get hooks(): Fields[] {
    const repos = valueAt(
      quietly(() => parseYaml(this.text(PRE_COMMIT), { logLevel: 'error' })),
      'repos',
    );
    return listOf(repos).flatMap((repo) => listOf(valueAt(repo, 'hooks')).map((hook) => fieldsOf(hook)));
  }

  /** The first manifest, script or CI file that has this, outside a comment. */
  mention(pattern: RegExp): string | undefined {
    return this.#scripts.find((path) => pattern.test(this.text(path).replace(COMMENT, '')));
  }

  /** `program` is a pattern for the program's name. */
  calls(program: string): Call[] {
    const call = new RegExp(`(?:^|[\\s/"'(\\[])(?:${program})(?:@[\\w.^~-]+|\\.[cm]?js)?(?=$|[\\s,"'])([^&|;>]*)`, 'g');
    return this.#scripts.flatMap((path) =>
      this.#linesOf(path).flatMap((line) =>
        [...line.matchAll(call)]
          .filter(({ index }) => !INSTALLS.test(line.slice(0, index + 1)))
          .map(({ 0: whole, 1: args = '', index }) => ({ path, line, args, end: index + whole.trimEnd().length })),
      ),
    );
  }

  #linesOf(path: string): string[] {
    if (path === 'package.json') return unique(stringsOf(Object.values(fieldsOf(this.manifest, 'scripts'))));
    if (path === PRE_COMMIT)
      return this.hooks.map(({ id, entry, args }) => stringsOf([entry ?? id, args].flat()).join(' '));
    return this.text(path).replace(COMMENT, '').replaceAll('\\\n', ' ').split('\n');
  }
}

/** The values that a call gives a flag. `flag` is a pattern for its spellings. */
export function flagValues({ args }: Call, flag: string): string[] {
  const given = args.matchAll(new RegExp(`(?:^|[\\s"'])(?:${flag})[=\\s,"']+([^\\s,"'\\]]+)`, 'g'));
  return [...given].map(([, value = '']) => value.replace(/^\.\//, ''));
}

/** `workspaceFile` is the path of workspace.yml from `dir`; its commands may run a checker too. */
export function readFolder(dir: string, workspaceFile: string): Folder {
  const sizeOf = (path: string): number => {
    const stats = quietly(() => statSync(join(dir, path)));
    return stats?.isFile() ? stats.size : Number.POSITIVE_INFINITY;
  };
  const texts = new Map<string, string | null>();
  const read = (path: string): string | null => {
    if (!texts.has(path)) {
      const text = sizeOf(path) > MAX_FILE_SIZE ? null : (quietly(() => readFileSync(join(dir, path), 'utf8')) ?? '');
      texts.set(path, text?.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n') ?? null);
    }
    return texts.get(path) ?? null;
  };
  const namesIn = (folder: string): string[] => quietly(() => readdirSync(join(dir, folder)).sort()) ?? [];
  // A dotfile among scripts may hold secrets.
  const scriptsIn = (folder: string): string[] =>
    namesIn(folder).flatMap((name) => (name[0] === '.' ? [] : `${folder}/${name}`));
  const scripts = [workspaceFile, ...namesIn('.').filter(isScriptFile), ...SCRIPT_FOLDERS.flatMap(scriptsIn)];
  return new Folder(
    read,
    scripts.slice(0, MAX_SCRIPTS).filter((path) => sizeOf(path) <= MAX_SCRIPT_SIZE),
    workspaceFile !== WORKSPACE_FILE,
  );
}

export function isScriptFile(path: string): boolean {
  return SCRIPT_FILE.test(path) || SCRIPT_FOLDERS.some((folder) => path.startsWith(`${folder}/`));
}
