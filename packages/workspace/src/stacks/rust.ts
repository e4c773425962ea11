import { posix } from 'node:path';
import { fieldsOf, listOf, valueAt } from '../fields.js';
import { folderOf } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import { type EntryPoint, line, type Project, pointAt, type Stack } from './stack.js';

function describe(tree: Tree, folder: string): Project {
  const manifest = tree.data(`${folder}Cargo.toml`);
  const cargo = (verb: string, ...words: (string | false)[]): string =>
    line('cargo', verb, pointAt('--manifest-path', folder, 'Cargo.toml'), ...words);
  // Beside a root package, cargo would leave the other members out.
  const all = listOf(valueAt(manifest, 'workspace', 'members')).length > 0 && '--workspace';
  const usesClippy =
    ['clippy.toml', '.clippy.toml'].some((file) => tree.has(folder + file)) ||
    [manifest, manifest.workspace].some((table) => valueAt(table, 'lints', 'clippy')) ||
    tree.ciRuns(/\bclippy\b/);
  return {
    language: 'rust',
    packageManager: 'cargo',
    commands: {
      install: cargo('fetch', tree.isCommitted(`${folder}Cargo.lock`) && '--locked'),
      build: cargo('build', all),
      test: cargo('test', all),
      lint: usesClippy ? cargo('clippy', all) : null,
      typecheck: cargo('check', all),
      format: ['rustfmt.toml', '.rustfmt.toml'].some((file) => tree.has(folder + file)) ? cargo('fmt', '--all') : null,
      run: tree.has(`${folder}src/main.rs`) ? cargo('run') : null,
    },
  };
}

function dependencies(tree: Tree, path: string): string[] {
  return Object.entries(fieldsOf(tree.data(path), 'dependencies')).flatMap(([name, settings]) =>
    valueAt(settings, 'optional') ? [] : [name],
  );
}

function entryPoints(tree: Tree, path: string): EntryPoint[] {
  return listOf(tree.data(path).bin).flatMap((bin) => {
    const { name, path: file } = fieldsOf(bin);
    if (typeof name !== 'string' || typeof file !== 'string') return [];
    return [{ path: posix.join(folderOf(path), file), what: `the program ${name}` }];
  });
}

export const rust: Stack = {
  name: 'rust',
  reads: /Cargo\.toml/,
  manifest: /^Cargo\.toml$/,
  describe,
  dependencies,
  entryPoints,
};
