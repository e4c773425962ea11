import { realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { SETTINGS } from './env.mjs';

const { root, runs, only } = SETTINGS;

/** The test files to run, from the top of the repo, or undefined for all. */
export const ONLY = only;

/** It starts with `..` for a path outside the repo. */
export function fromRoot(path) {
  try {
    return relative(root, realpathSync(path)) || '.';
  } catch {
    return relative(root, path) || '.';
  }
}

/** The file is there from the start, so that a run that is killed leaves a torn report. */
export function startReport() {
  const path = join(runs, `${Date.now()}-${process.pid}`);
  writeFileSync(path, '');
  return {
    finish: (records) => writeFileSync(path, `${records.map((record) => `${JSON.stringify(record)}\n`).join('')}end\n`),
    discard: () => rmSync(path),
  };
}
