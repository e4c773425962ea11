// Most questions to git only name a commit or a file, and starting git takes many times longer than the answer.
// So one `git cat-file` answers them for a while. It looks up the refs and the objects anew for each.
import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import type { Env } from '@tldrx/run-command';
import { interrupted, quietly } from '@tldrx/utils';
import { type Checkout, gitFailure, startFailure, startGit } from './git.js';
import { gitDirOf } from './own-worktree.js';

const ARGS = ['cat-file', '--batch'];
// It keeps the repo's settings, and the packs that it has opened, for as long as it lives.
const LIFETIME_MS = 5000;
// No object has this name, so the reply to it marks the end of an answer.
const LAST_NAME = `/${randomUUID()}`;
const LAST_REPLY = Buffer.from(`${LAST_NAME} missing\n`);

/** Null when git ended before it came to these names. */
type Reader = (names: string[], signal?: AbortSignal) => Promise<Buffer | null>;

const readers = new WeakMap<Env, Map<string, Promise<Reader>>>();

/** What `git cat-file --batch` prints for these names, none of which may hold a line break. */
export async function catFile(at: Checkout, names: string[]): Promise<Buffer> {
  if (at.signal?.aborted) throw interrupted();
  const open = readers.get(at.env) ?? new Map<string, Promise<Reader>>();
  readers.set(at.env, open);
  // A folder that was made again under the same name is another checkout, and git reads only once whose objects it borrows.
  const inodes = ['.', '.git/objects/info/alternates'].map((path) => quietly(() => statSync(join(at.dir, path)).ino));
  const key = [at.dir, ...inodes, gitDirOf(at.dir)].join('\0');
  const reader: Promise<Reader> = open.get(key) ?? startReader(at, () => open.get(key) === reader && open.delete(key));
  open.set(key, reader);
  return (await (await reader)(names, at.signal)) ?? catFile(at, names);
}

async function startReader(at: Checkout, forget: () => void): Promise<Reader> {
  // Detached, so that Ctrl-C does not end it under a caller that still has a result to record.
  const child = await startGit(at, ARGS, [], { detached: true }).catch((error: unknown) => {
    forget();
    throw error;
  });
  const unanswered: { resolve: (output: Buffer | null) => void; reject: (error: Error) => void }[] = [];
  let stderr = '';
  let callers = 0;
  const retire = (): void => {
    forget();
    child.stdin.end();
  };
  const fail = (error: Error): void => {
    retire();
    // Git dies on some names, such as `@{upstream}` where there is none. That is no answer to those behind it.
    unanswered.shift()?.reject(error);
    for (const { resolve } of unanswered.splice(0)) resolve(null);
  };
  const keepProgramAlive = (more: number): void => {
    callers += more;
    for (const handle of [child, child.stdout as Socket, child.stderr as Socket]) handle[callers ? 'ref' : 'unref']();
  };

  child.on('error', (error) => fail(startFailure(at, ARGS, error)));
  child.on('close', () => fail(gitFailure(at, ARGS, stderr)));
  child.stdin.on('error', () => {});
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = text;
  });
  child.stdout.on(
    'data',
    splitAnswers((output) => unanswered.shift()?.resolve(output)),
  );
  keepProgramAlive(0);
  setTimeout(retire, LIFETIME_MS).unref();

  return async (names, signal) => {
    if (signal?.aborted) throw interrupted();
    let abort = (): void => {};
    keepProgramAlive(1);
    try {
      return await new Promise((resolve, reject) => {
        abort = (): void => reject(interrupted());
        signal?.addEventListener('abort', abort);
        unanswered.push({ resolve, reject });
        child.stdin.write(`${[...names, LAST_NAME].join('\n')}\n`);
      });
    } finally {
      signal?.removeEventListener('abort', abort);
      keepProgramAlive(-1);
    }
  };
}

function splitAnswers(onAnswer: (output: Buffer) => void): (chunk: Buffer) => void {
  let searched: Buffer[] = [];
  let rest = Buffer.of();
  return (chunk) => {
    rest = Buffer.concat([rest, chunk]);
    for (let end = rest.indexOf(LAST_REPLY); end >= 0; end = rest.indexOf(LAST_REPLY)) {
      onAnswer(Buffer.concat([...searched, rest.subarray(0, end)]));
      searched = [];
      rest = rest.subarray(end + LAST_REPLY.length);
    }
    // The last reply may have begun in this chunk.
    searched.push(rest.subarray(0, -LAST_REPLY.length));
    rest = rest.subarray(-LAST_REPLY.length);
  };
}
