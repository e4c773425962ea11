import { lstatSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/**
 * A reader sees the old file or the new one, never a part. A private file stays private, and a link is replaced, not
 * written through.
 */
export function replaceFile(file: string, content: string | Buffer): void {
  const draft = join(dirname(file), `.${basename(file)}.${process.pid}.tmp`);
  mkdirSync(dirname(file), { recursive: true });
  try {
    // The draft's name can be guessed, and so may be a link too.
    if (lstatSync(draft, { throwIfNoEntry: false })) rmSync(draft);
    writeFileSync(draft, content, { flag: 'wx', mode: statSync(file, { throwIfNoEntry: false })?.mode });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
