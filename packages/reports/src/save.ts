import { lstatSync } from 'node:fs';
import { TldrxError } from '@tldrx/schemas';
import { replaceFile } from '@tldrx/utils';

/** Replaces a file whole, so that a reader never sees half of it. `label` names it in an error. */
export function save(file: string, text: string, label = file): void {
  try {
    // A rename would replace a link or a device itself.
    if (lstatSync(file, { throwIfNoEntry: false })?.isFile() === false) throw new Error('it is not a regular file');
    replaceFile(file, text);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new TldrxError('unwritable-file', `${label} cannot be written: ${code ?? message}`, {
      fix: 'check that it names a file, in a folder that you may write to',
      cause,
    });
  }
}
