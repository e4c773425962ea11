import { rmSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { isBelow } from '@tldrx/utils';
import fastGlob from 'fast-glob';
import { followLinks } from '../owner/places.js';
import { isPlainFolder } from './plain-folder.js';

/** Claude Code writes `<file>.tmp.<pid>.<hex>` and renames it; stopped in between, it leaves that to be committed. */
export function removeTornWrites(cwd: string, written: string[]): void {
  const top = followLinks(cwd);
  for (const file of new Set(written.map((path) => followLinks(resolve(cwd, path))))) {
    if (!isBelow(top, dirname(file)) || !isPlainFolder(dirname(file))) continue;
    for (const name of fastGlob.sync('*.tmp.*', { cwd: dirname(file), dot: true, suppressErrors: true })) {
      const target = /^(.+)\.tmp\.\d+\.[0-9a-f]+$/.exec(name)?.[1];
      if (target === basename(file)) rmSync(resolve(dirname(file), name), { force: true });
    }
  }
}
