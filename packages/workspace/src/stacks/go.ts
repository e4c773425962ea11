import { folderOf, nameOf } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import { type EntryPoint, line, type Project, pointAt, type Stack } from './stack.js';

const GOLANGCI = ['yml', 'yaml', 'toml', 'json'].map((extension) => `.golangci.${extension}`);

function describe(tree: Tree, folder: string): Project {
  const go = (...words: string[]): string => line('go', pointAt('-C', folder), words);
  const vet = tree.ciRuns(/\bgo vet\b/) ? go('vet', './...') : null;
  // golangci-lint has no flag for a module in another folder.
  const usesGolangci = !folder && (GOLANGCI.some((file) => tree.has(file)) || tree.ciRuns(/golangci-lint/));
  return {
    language: 'go',
    packageManager: 'go',
    commands: {
      install: go('mod', 'download'),
      build: go('build', './...'),
      test: go('test', './...'),
      lint: usesGolangci ? 'golangci-lint run' : vet,
    },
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
  reads: /go\.mod/,
  manifest: /^go\.mod$/,
  describe,
  entryPoints,
  dependencies: (tree, path) =>
    [...tree.text(path).matchAll(/^(?:require)?[ \t]+(\S+) v\S+[ \t]*(?:\/\/(?! indirect).*)?$/gm)].map(
      ([, name]) => name ?? '',
    ),
};
