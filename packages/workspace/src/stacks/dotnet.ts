import { testFolderOf } from '@tldrx/test-analysis/internal';
import { listOf, stringsOf, valueAt } from '../fields.js';
import { folderOf } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import { line, type Project, type Stack } from './stack.js';

const PROJECT_FILE = /\.(?:cs|fs|vb)proj$/;
const SOLUTION_FILE = /\.slnx?$/;
const TEST_PACKAGE = /^(?:Microsoft\.NET\.Test\.Sdk|xunit|NUnit|MSTest|TUnit)\b/i;

/** The SDK of a project file, and the packages and frameworks that it refers to. */
function dependencies(tree: Tree, path: string): string[] {
  if (!PROJECT_FILE.test(path)) return [];
  const project = tree.data(path).Project;
  const references = listOf(valueAt(project, 'ItemGroup')).flatMap((group) =>
    ['PackageReference', 'FrameworkReference'].flatMap((kind) => listOf(valueAt(group, kind))),
  );
  return stringsOf([valueAt(project, 'Sdk'), ...references.map((reference) => valueAt(reference, 'Include'))]);
}

function describe(tree: Tree, folder: string): Project {
  const here = tree.loaded.filter((path) => folderOf(path) === folder);
  const solutions = here.filter((path) => SOLUTION_FILE.test(path)).sort((a, b) => a.length - b.length);
  const candidates = [...solutions, ...here.filter((path) => PROJECT_FILE.test(path))];
  const [target = ''] = candidates;
  // dotnet finds the file itself only where there is exactly one.
  const dotnet = (verb: string, ...words: string[]): string =>
    line('dotnet', verb, (folder !== '' || candidates.length > 1) && target, words);
  const projects =
    solutions.length > 0 ? tree.loaded.filter((path) => path.startsWith(folder) && PROJECT_FILE.test(path)) : [target];
  const hasTests = projects.some(
    (path) => /Tests?\.\w+$/.test(path) || dependencies(tree, path).some((name) => TEST_PACKAGE.test(name)),
  );
  return {
    language: 'dotnet',
    packageManager: 'nuget',
    commands: {
      install: dotnet('restore'),
      build: dotnet('build'),
      test: hasTests ? dotnet('test') : null,
      lint: tree.ciRuns(/\bdotnet format\b/) ? dotnet('format', '--verify-no-changes') : null,
    },
    notes: solutions.length > 1 ? [`has ${solutions.length} solutions; its commands use ${target}`] : [],
    isWorkspace: solutions.length > 0,
  };
}

export const dotnet: Stack = {
  name: 'dotnet',
  reads: /[^/]+\.(?:slnx?|(?:cs|fs|vb)proj)/,
  manifest: /\.(?:slnx?|(?:cs|fs|vb)proj)$/,
  describe,
  // Test projects with no product beside them are some other language's fixtures.
  isStray: (tree) =>
    tree.loaded.every((path) => !(PROJECT_FILE.test(path) || SOLUTION_FILE.test(path)) || testFolderOf(path)),
  dependencies,
};
