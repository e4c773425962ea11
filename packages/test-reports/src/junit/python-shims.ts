import { chmodSync, existsSync, lstatSync, mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { leadsInside, quietly } from '@tldrx/utils';
import type { CaptureOptions, Env } from '../types.js';
import { textOf } from './report-files.js';

const PROGRAMS = 'pytest py.test python python3 coverage uv poetry pdm pipenv hatch'.split(' ');
const SCRIPTS = ['Makefile', 'makefile', 'GNUmakefile', 'justfile', 'Justfile', 'Taskfile.yml', 'package.json'];
const MAX_SCRIPT_BYTES = 2 ** 20;

function mentionsPythonPath({ root, cwd, steps }: CaptureOptions): boolean {
  const words = steps.flat().flatMap((argument) => argument.split(/\s+/));
  const mentions = (path: string): boolean => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_SCRIPT_BYTES || !leadsInside(root, path)) return false;
    return [...textOf(path)].join('').includes('PYTHONPATH');
  };
  const paths = [...SCRIPTS, ...words, ...words.map((folder) => join(folder, 'Makefile'))];
  return words.join().includes('PYTHONPATH') || paths.some((path) => quietly(() => mentions(resolve(cwd, path))));
}

/** A script that sets PYTHONPATH would drop the plugin. Only then do Python's programs get a shim that puts it back. */
export function pythonShims(code: string, options: CaptureOptions): Env {
  const { PATH } = options.env;
  if (!PATH || !mentionsPythonPath(options)) return {};
  const shims = join(code, 'bin');
  mkdirSync(shims);
  chmodSync(join(code, 'shim.sh'), 0o755);
  for (const name of PROGRAMS)
    if (PATH.split(delimiter).some((folder) => existsSync(resolve(options.cwd, folder, name))))
      symlinkSync('../shim.sh', join(shims, name));
  return { PATH: `${shims}${delimiter}${PATH}` };
}
