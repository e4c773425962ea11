import { fieldsOf, stringsOf, valueAt } from '../fields.js';
import { iniSection } from '../ini.js';
import type { Tree } from '../survey/tree.js';

/** A module of the project's environment, or a script, with its arguments. */
export type Invocation = [tool: string, ...args: string[]];

interface PythonFolder {
  tree: Tree;
  folder: string;
  /** Every package that it names, for whatever purpose. */
  packages: string[];
}

const CONFIG_FILES: Record<string, string[]> = {
  pytest: ['pytest.ini', 'conftest.py', 'tests/conftest.py', 'test/conftest.py'],
  ruff: ['ruff.toml', '.ruff.toml'],
  flake8: ['.flake8'],
  mypy: ['mypy.ini', '.mypy.ini'],
  pyright: ['pyrightconfig.json'],
};

function isDeclared({ tree, folder, packages }: PythonFolder, tool: string): boolean {
  const section = new RegExp(String.raw`^\[(?:tool:)?${tool}\]`, 'm');
  return (
    packages.some((name) => name === tool || (tool === 'pytest' && name.startsWith('pytest-'))) ||
    tool in fieldsOf(tree.data(`${folder}pyproject.toml`), 'tool') ||
    (CONFIG_FILES[tool] ?? []).some((file) => tree.has(folder + file)) ||
    ['setup.cfg', 'tox.ini'].some((file) => section.test(tree.text(folder + file)))
  );
}

/** `here` is the project's folder as seen from where the tool starts. */
function testRunner(project: PythonFolder, here: string): Invocation | null {
  const { tree, folder, packages } = project;
  const imports = (module: string): string | undefined =>
    tree.loaded.find(
      (path) =>
        path.startsWith(folder) &&
        path.endsWith('.py') &&
        new RegExp(String.raw`^(?:import|from) ${module}\b(?!\.mock| import mock)`, 'm').test(tree.text(path)),
    );
  const target = here ? [here] : [];
  const usesPytest = isDeclared(project, 'pytest') || imports('pytest');
  if (tree.has(`${folder}manage.py`) && !usesPytest && !packages.includes('pytest-django'))
    return [`${here}manage.py`, 'test', ...target];
  // With nothing to collect, pytest fails, which would spoil a suite that the repo has elsewhere.
  const hasTests = tree.paths.some(
    (path) =>
      path.startsWith(folder) && /(?:^|\/)(?:test[^/]*|[^/]*_test|tests?\/(?!conftest|__init__)[^/]+)\.py$/.test(path),
  );
  if (usesPytest) return hasTests || (!folder && tree.tests.length === 0) ? ['pytest', ...target] : null;
  const test = imports('unittest')?.slice(folder.length);
  if (!test) return null;
  // Discovery enters only packages, so it has to start inside a folder that is not one.
  const parents = test.split('/').slice(0, -1);
  const plain = parents.findLastIndex(
    (_, index) => !tree.has(`${folder}${parents.slice(0, index + 1).join('/')}/__init__.py`),
  );
  const start = here + parents.slice(0, plain + 1).join('/');
  return start ? ['unittest', 'discover', '-s', start] : ['unittest'];
}

function typeChecker(project: PythonFolder, here: string): Invocation | null {
  const { tree, folder } = project;
  if (!isDeclared(project, 'mypy'))
    return isDeclared(project, 'pyright') ? ['pyright', ...(here ? ['-p', here] : [])] : null;
  const namesItsTargets = ['files', 'packages', 'modules'].some(
    (key) =>
      valueAt(tree.data(`${folder}pyproject.toml`), 'tool', 'mypy', key) ||
      ['mypy.ini', '.mypy.ini', 'setup.cfg'].some((file) => iniSection(tree.text(folder + file), 'mypy').has(key)),
  );
  if (namesItsTargets && !here) return ['mypy'];
  const name = stringsOf(valueAt(tree.data(`${folder}pyproject.toml`), 'project', 'name'))
    .join()
    .toLowerCase()
    .replaceAll('-', '_');
  const source = ['src', name].find((top) =>
    tree.paths.some((path) => path.startsWith(`${folder}${top}/`) && path.endsWith('.py')),
  );
  return ['mypy', source ? here + source : here || '.'];
}

function formatter(project: PythonFolder, here: string): Invocation | null {
  const { tree, folder, packages } = project;
  if (valueAt(tree.data(`${folder}pyproject.toml`), 'tool', 'ruff', 'format') && packages.includes('ruff'))
    return ['ruff', 'format', here || '.'];
  return packages.includes('black') ? ['black', here || '.'] : null;
}

/** The tools that the project configures, depends on or imports in its tests. */
export function pythonTools(
  project: PythonFolder,
  here: string,
): Record<'test' | 'lint' | 'typecheck' | 'format', Invocation | null> {
  const linters: Invocation[] = [
    ['ruff', 'check', here || '.'],
    ['flake8', ...(here ? [here] : [])],
  ];
  return {
    test: testRunner(project, here),
    lint: linters.find(([tool]) => isDeclared(project, tool)) ?? null,
    typecheck: typeChecker(project, here),
    format: formatter(project, here),
  };
}
