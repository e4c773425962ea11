import { folderOf, nameOf } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import { type EntryPoint, line, type Project, pointAt, type Stack } from './stack.js';

const GOLANGCI = ['yml', 'yaml', 'toml', 'json'].map((extension) => `.golangci.${extension}`);

function describe(tree: Tree, folder: string): Project {
  const go = (...words: string[]): string => line('go', pointAt('-C', folder), words);
  // In a workspace, `./...` still stops at the edge of a module.
  const used = [...tree.text(`${folder}go.work`).matchAll(/^(?:use)?[ \t]+(\.\S*)/gm)].map(([, path = '']) =>
    path.replace(/\/$/, ''),
  );
  const packages = used.length > 0 ? used.map((path) => `${path}/...`) : ['./...'];
  // golangci-lint has no flag for a module in another folder.
  const usesGolangci = !folder && GOLANGCI.some((file) => tree.has(file));
  return {
    language: 'go',
    packageManager: 'go',
    commands: {
      install: go('mod', 'download'),
      build: go('build', ...packages),
      test: go('test', ...packages),
      lint: usesGolangci ? 'golangci-lint run' : null,
      format: line('gofmt', '-w', `./${folder}`.replace(/\/$/, '')),
    },
    isWorkspace: used.length > 0,
  };
}

/** A library's own package is in the file that is named after its module. */
function entryPoints(tree: Tree, path: string): EntryPoint[] {
  const [, module = ''] = /^module\s+(\S+)/m.exec(tree.text(path)) ?? [];
  const file = `${folderOf(path)}${nameOf(module.replace(/\/v\d+$/, ''))}.go`;
  return tree.has(file) ? [{ path: file, what: `the package ${module}` }] : [];
}

export const go: Stack = {
  name: 'go',
  reads: /go\.(?:mod|work)/,
  manifest: /^go\.(?:mod|work)$/,
  describe,
  entryPoints,
  dependencies: (tree, path) =>
    [...tree.text(path).matchAll(/^(?:require)?[ \t]+(\S+) v\S+[ \t]*(?:\/\/(?! indirect).*)?$/gm)].map(
      ([, name]) => name ?? '',
    ),
};
