import { rmSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { isBelow } from '@tldrx/utils';
import fastGlob from 'fast-glob';

/** Claude Code writes `<file>.tmp.<pid>.<hex>` and renames it; stopped in between, it leaves that to be committed. */
export function removeTornWrites(cwd: string, written: string[]): void {
  for (const file of new Set(written.map((path) => resolve(cwd, path)))) {
    if (!isBelow(cwd, dirname(file))) continue;
    for (const name of fastGlob.sync('*.tmp.*', { cwd: dirname(file), dot: true, suppressErrors: true })) {
      const target = /^(.+)\.tmp\.\d+\.[0-9a-f]+$/.exec(name)?.[1];
      if (target === basename(file)) rmSync(resolve(dirname(file), name), { force: true });
    }
  }
}
