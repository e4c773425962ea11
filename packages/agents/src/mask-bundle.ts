import { createReadStream, createWriteStream, lstatSync, renameSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import type { Mask } from '@tldrx/secrets';
import { bundleFiles } from './bundle.js';

/** Masks what an agent left in its bundle. It writes there itself, so this has to wait until it has ended. */
export async function maskBundle(bundle: string, mask: Mask): Promise<void> {
  const { result, stdout, stderr, launch } = bundleFiles(bundle);
  for (const file of [result, stdout, stderr, launch]) {
    if (!lstatSync(file, { throwIfNoEntry: false })?.isFile() || !(await holdsSecret(file, mask))) continue;
    await pipeline(maskedLines(file, mask), createWriteStream(`${file}.tmp`));
    renameSync(`${file}.tmp`, file);
  }
}

const linesOf = (file: string): AsyncIterable<string> =>
  createInterface({ input: createReadStream(file), crlfDelay: Number.POSITIVE_INFINITY });

async function holdsSecret(file: string, mask: Mask): Promise<boolean> {
  let found = false;
  for await (const line of linesOf(file)) found ||= mask(line) !== line;
  return found;
}

async function* maskedLines(file: string, mask: Mask): AsyncGenerator<string> {
  for await (const line of linesOf(file)) yield `${mask(line)}\n`;
}
