import { posix } from 'node:path';
import { testFolderOf } from '@tldrx/test-analysis/internal';
import { fieldsOf, stringsOf, valueAt } from '../fields.js';
import { folderOf, nameOf } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import { type EntryPoint, line, type Project, pointAt, type Stack } from './stack.js';

// npm is last: its lock file is the one that gets left in another manager's project by accident.
const MANAGERS = [
  { name: 'pnpm', locks: ['pnpm-lock.yaml'], folderFlag: '--dir', add: 'add' },
  { name: 'yarn', locks: ['yarn.lock'], folderFlag: '--cwd', add: 'add' },
  { name: 'bun', locks: ['bun.lock', 'bun.lockb'], folderFlag: '--cwd', add: 'add' },
  { name: 'npm', locks: ['package-lock.json', 'npm-shrinkwrap.json'], folderFlag: '--prefix', add: 'install' },
] as const;
const PLACEHOLDER = /^echo\s+(?:"[^"]*"|'[^']*'|[^&|;]*)\s*(?:&&\s*exit \d)?$|^(?:true|exit \d)$/;
const TYPECHECK = ['typecheck', 'type-check', 'check-types', 'check:types', 'test:types', 'lint:types', 'tsc'];
const DEPENDENCY_KINDS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];
// Bundled apps often list these as dev dependencies; files of theirs show that they are in use.
const SHOWN_BY_FILES: Record<string, RegExp> = {
  react: /\.[jt]sx$/,
  vue: /\.vue$/,
  svelte: /\.svelte$/,
  prisma: /\.prisma$/,
};

type Manager = (typeof MANAGERS)[number];

/** The scripts of a package.json that do something. */
export function scriptsOf(tree: Tree, path: string): [name: string, script: string][] {
  return Object.entries(fieldsOf(tree.data(path), 'scripts')).filter(
    (entry): entry is [string, string] =>
      typeof entry[1] === 'string' && entry[1].trim() !== '' && !PLACEHOLDER.test(entry[1].trim()),
  );
}

function chooseManager(tree: Tree, folder: string): { manager: Manager; frozen: string[] | null; notes: string[] } {
  const [pinned = ''] = stringsOf(tree.data(`${folder}package.json`).packageManager);
  const isLocked = ({ locks }: Manager): boolean => locks.some((lock) => tree.isCommitted(folder + lock));
  const declared = MANAGERS.find(({ name }) => pinned.split('@')[0] === name);
  const found = MANAGERS.filter(({ locks }) => locks.some((lock) => tree.has(folder + lock)));
  const unlocked = tree.has(`${folder}pnpm-workspace.yaml`) ? MANAGERS[0] : MANAGERS[3];
  const manager = declared ?? found.find(isLocked) ?? found[0] ?? unlocked;
  const isModernYarn = manager.name === 'yarn' && (tree.has(`${folder}.yarnrc.yml`) || /^yarn@(?!1\.)/.test(pinned));
  const frozen = manager.name === 'npm' ? ['ci'] : ['install', isModernYarn ? '--immutable' : '--frozen-lockfile'];
  const doubt = `has lock files of ${found.map(({ name }) => name).join(' and ')}; its commands use ${manager.name}`;
  return { manager, frozen: isLocked(manager) ? frozen : null, notes: !declared && found.length > 1 ? [doubt] : [] };
}

function describe(tree: Tree, folder: string): Project {
  const path = `${folder}package.json`;
  const { manager, frozen, notes } = chooseManager(tree, folder);
  const at = pointAt(manager.folderFlag, folder);
  // Bun takes the folder only after its subcommand.
  const call = ([verb, ...rest]: string[]): string =>
    manager.name === 'bun' ? line('bun', verb, at, rest) : line(manager.name, at, verb, rest);
  const isWorkspace =
    Object.keys(fieldsOf(tree.data(path), 'workspaces')).length > 0 ||
    stringsOf(tree.data(`${folder}pnpm-workspace.yaml`).packages).length > 0;
  const members = tree.loaded.filter(
    (other) => isWorkspace && other.startsWith(folder) && nameOf(other) === 'package.json' && !testFolderOf(other),
  );
  const firstOf = (names: string[], paths: string[]): string | undefined =>
    names.find((name) => paths.some((from) => scriptsOf(tree, from).some(([declared]) => declared === name)));

  const script = (...names: string[]): string | null => {
    const name = firstOf(names, [path]);
    // `bun test` is Bun's own runner, not the script.
    const isBuiltIn = (name === 'test' || name === 'start') && manager.name !== 'bun';
    return name ? call(isBuiltIn ? [name] : ['run', name]) : null;
  };
  const inMembers = (...names: string[]): string | null => {
    const name = firstOf(names, members);
    if (name && manager.name === 'pnpm') return call(['--recursive', 'run', name]);
    return name && manager.name === 'npm' ? call(['run', name, '--workspaces', '--if-present']) : null;
  };
  const check = (...names: string[]): string | null => script(...names) ?? inMembers(...names);

  const dependencies = [path, ...members].flatMap((from) =>
    DEPENDENCY_KINDS.flatMap((kind) => Object.keys(fieldsOf(tree.data(from), kind))),
  );
  const needsInstall =
    dependencies.length > 0 || isWorkspace || script('preinstall', 'install', 'postinstall', 'prepare') !== null;
  const usesBunsRunner = manager.name === 'bun' && !folder && tree.tests.some((test) => /\.[jt]sx?$/.test(test));
  return {
    language: isTypeScript(tree, folder, dependencies) ? 'typescript' : 'javascript',
    packageManager: manager.name,
    commands: {
      install: needsInstall ? call(frozen ?? ['install']) : null,
      build: check('build'),
      test: check('test', 'test:unit') ?? (usesBunsRunner && !isWorkspace ? 'bun test' : null),
      lint: check('lint', 'check:lint', 'test:lint'),
      typecheck: check(...TYPECHECK),
      run: script('dev', 'start'),
    },
    notes,
    isWorkspace,
  };
}

/** A project that only ships or checks declarations for its JavaScript is not written in TypeScript. */
function isTypeScript(tree: Tree, folder: string, dependencies: string[]): boolean {
  const own = tree.paths.filter((path) => path.startsWith(folder) && /(?<!\.d)\.[cm]?[jt]sx?$/.test(path));
  const typed = own.filter((path) => /tsx?$/.test(path)).length;
  const isSetUp = tree.has(`${folder}tsconfig.json`) || dependencies.includes('typescript');
  return isSetUp ? typed * 4 >= own.length : typed * 2 > own.length;
}

function dependencies(tree: Tree, path: string): string[] {
  const names = (kind: string): string[] => Object.keys(fieldsOf(tree.data(path), kind));
  const isOptional = (name: string): unknown => valueAt(tree.data(path), 'peerDependenciesMeta', name, 'optional');
  const isShown = (name: string): boolean =>
    Object.hasOwn(SHOWN_BY_FILES, name) &&
    tree.paths.some((file) => file.startsWith(folderOf(path)) && SHOWN_BY_FILES[name]?.test(file));
  return [
    ...names('dependencies'),
    ...names('peerDependencies').filter((name) => !isOptional(name)),
    ...names('devDependencies').filter(isShown),
  ];
}

function targetOf(exported: unknown): string | undefined {
  if (typeof exported === 'string') return exported;
  const key = ['.', 'import', 'node', 'default', 'require'].find((name) => name in fieldsOf(exported));
  return key && targetOf(fieldsOf(exported)[key]);
}

function entryPoints(tree: Tree, path: string): EntryPoint[] {
  const { name, bin, main, exports } = tree.data(path);
  const called = typeof name === 'string' ? name : path;
  const programs = Object.entries(typeof bin === 'string' ? { [nameOf(called)]: bin } : fieldsOf(bin));
  const named: [unknown, string][] = [
    ...programs.map(([program, file]): [unknown, string] => [file, `the program ${program}`]),
    [targetOf(exports) ?? main, `the package ${called}`],
  ];
  return named.flatMap(([file, what]) => {
    if (typeof file !== 'string') return [];
    const target = posix.join(folderOf(path), file);
    const source = target.replace(/(^|\/)(?:dist|lib|build|out)\//, '$1src/').replace(/\.[cm]?js$/, '');
    const candidates = [target, `${target}.js`, ...['ts', 'tsx', 'js'].map((extension) => `${source}.${extension}`)];
    return [{ path: candidates.find((candidate) => tree.has(candidate)) ?? target, what }];
  });
}

export const node: Stack = {
  name: 'node',
  reads: /package\.json|pnpm-workspace\.yaml/,
  manifest: /^package\.json$/,
  describe,
  dependencies,
  entryPoints,
};
