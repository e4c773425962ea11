import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { catFile } from './cat-file.js';
import { type Checkout, gitFailure, startGit } from './git.js';
import { commonDir } from './repo.js';

const PIECE_BYTES = 4 * 1024 * 1024;
const OVERLAP_BYTES = 32 * 1024;
const LFS_POINTER = /^version https:\/\/git-lfs\S+\n(?:.*\n)*?oid sha256:((\w\w)(\w\w)\w{60})\n/;

/** The bytes of objects that are small enough to be held together, by their ids. */
export async function readBlobs(at: Checkout, ids: string[]): Promise<Map<string, Buffer>> {
  const output = await catFile(at, ids);
  let offset = 0;
  return new Map(
    ids.map((id) => {
      const start = output.indexOf('\n', offset) + 1;
      const size = Number(output.toString('utf8', offset, start).split(' ')[2]);
      if (Number.isNaN(size)) throw gitFailure(at, ['cat-file'], `${id} is missing`);
      offset = start + size + 1;
      return [id, output.subarray(start, start + size)];
    }),
  );
}

async function* inPieces(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size < PIECE_BYTES) continue;
    const piece = Buffer.concat(chunks);
    yield piece;
    [chunks, size] = [[piece.subarray(-OVERLAP_BYTES)], OVERLAP_BYTES];
  }
  yield Buffer.concat(chunks);
}

async function* piecesOfLarge(at: Checkout, blob: string): AsyncGenerator<Buffer> {
  const args = ['cat-file', 'blob', blob];
  const child = await startGit(at, args, [], {});
  const ended = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
  child.stderr.resume();
  yield* inPieces(child.stdout);
  if ((await ended) !== 0) throw gitFailure(at, args, `${blob} could not be read`);
}

/** A push also sends the file that an LFS pointer stands for. */
async function* piecesOfSmall(at: Checkout, bytes: Buffer): AsyncGenerator<Buffer> {
  yield bytes;
  const [, oid, first = '', second = ''] = LFS_POINTER.exec(bytes.toString('latin1', 0, 1024)) ?? [];
  const file = oid && join(await commonDir(at), 'lfs/objects', first, second, oid);
  if (file && existsSync(file)) yield* inPieces(createReadStream(file));
}

/** The contents of each file, a few megabytes at a time. The pieces of a larger file overlap. */
export async function* contentsOf<File extends { blob: string; size: number }>(
  at: Checkout,
  files: File[],
): AsyncGenerator<{ file: File; bytes: Buffer }> {
  const batches: File[][] = [];
  let room = -1;
  for (const file of files) {
    if (file.size > PIECE_BYTES) {
      for await (const bytes of piecesOfLarge(at, file.blob)) yield { file, bytes };
      continue;
    }
    if (file.size > room) {
      batches.push([]);
      room = PIECE_BYTES;
    }
    batches.at(-1)?.push(file);
    room -= file.size;
  }
  for (const batch of batches) {
    const blobs = await readBlobs(
      at,
      batch.map(({ blob }) => blob),
    );
    for (const file of batch)
      for await (const bytes of piecesOfSmall(at, blobs.get(file.blob) ?? Buffer.of())) yield { file, bytes };
  }
}
