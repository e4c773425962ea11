import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ENV } from './env.mjs';
import { fromRoot } from './report.mjs';
import { objectOf } from './text.mjs';

const NAMED_KINDS = ['bin', 'test', 'example', 'bench'];

/** From `name 1.0.0 (source)`, `source#name@1.0.0` or `source/name#1.0.0`. */
const packageName = (id) =>
  /^([^\s+]+) |#(.+)@|([^/?]+)(?:\?.*)?#/
    .exec(id.replace(/^.*(?=#.+@)/, ''))
    ?.slice(1)
    .find(Boolean) ?? id;

/** The suite of a target that one of Cargo's messages is about. */
export function suiteOf({ package_id, target: { kind, name } }) {
  const what = NAMED_KINDS.includes(kind[0]) ? `${kind[0]} ${name}` : kind[0] === 'custom-build' ? 'build' : 'lib';
  return `${packageName(package_id)} (${what})`;
}

const moduleFiles = new Map();

/** The file of the module that has a test, by the usual places of modules. */
export function fileOf(rootFile, testName) {
  const modules = testName.replaceAll('r#', '').split('::').slice(0, -1);
  const key = join(rootFile, ...modules);
  if (!moduleFiles.has(key)) {
    const places = modules.map((_, index) => join(dirname(rootFile), ...modules.slice(0, index + 1)));
    const file = places.flatMap((place) => [`${place}.rs`, join(place, 'mod.rs')]).findLast((one) => existsSync(one));
    moduleFiles.set(key, fromRoot(file ?? rootFile));
  }
  return moduleFiles.get(key);
}

/** The workspace's own packages, or nothing if Cargo cannot read them. */
export function readWorkspace(command) {
  const options = { env: ENV, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const metadata = objectOf(spawnSync('cargo', command.metadataArgs, options).stdout ?? '');
  if (!metadata) return undefined;
  const folders = [metadata.workspace_root, ...metadata.packages.map((one) => dirname(one.manifest_path))];
  return { folders: folders.map(fromRoot), targets: metadata.packages.flatMap(({ targets }) => targets) };
}

const isTestTarget = ({ kind, test }) => kind[0] === 'test' && test;
/** A flag names the targets of that name in all packages. */
const flagsOf = (targets) => [...new Set(targets.map(({ kind, name }) => `--${kind[0]}=${name}`))];

/** The flag of a run for each of these files. Nothing if one of them is not a test target of its own. */
export function targetsOfFiles(files, { folders, targets }) {
  const inside = files.filter((file) => folders.some((folder) => folder === '.' || file.startsWith(`${folder}/`)));
  const found = inside.map((file) => targets.filter((one) => isTestTarget(one) && fromRoot(one.src_path) === file));
  return found.every((some) => some.length > 0) ? flagsOf(found.flat()) : undefined;
}

/** A flag for each run, which together test what one plain run would. */
export function eachTarget({ targets }, { hasDocTests }) {
  const libraries = targets.filter(({ kind }) => ![...NAMED_KINDS, 'custom-build'].includes(kind[0]));
  return [
    ...(libraries.some(({ test }) => test) ? ['--lib'] : []),
    ...flagsOf(targets.filter(({ kind, test }) => test && NAMED_KINDS.includes(kind[0]))),
    ...(hasDocTests && libraries.some(({ doctest }) => doctest) ? ['--doc'] : []),
  ];
}
