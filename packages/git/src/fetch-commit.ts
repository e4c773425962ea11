// `git fetch` would start git in the worktree with the owner's rights. Here only bytes cross, and each is checked.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  constants,
  copyFileSync,
  createReadStream,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { interrupted, leadsInside } from '@tldrx/utils';
import { type Checkout, git, gitFailure, startGit } from './git.js';
import { type OwnWorktree, ownerOf } from './own-worktree.js';
import { commonDir } from './repo.js';

const PACK = ['pack-objects', '--quiet', '--revs', '--local', '--stdout'];
const UNPACK = ['unpack-objects', '-q'];

/** Git LFS finds the owner's files through the borrowed objects, but stores new ones in the worktree. */
async function copyLargeFiles(worktree: OwnWorktree, to: string): Promise<void> {
  const from = join(worktree.gitDir, 'lfs/objects');
  if (!existsSync(from) || !leadsInside(worktree.dir, from)) return;
  for (const name of readdirSync(from, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? relative(from, join(entry.parentPath, entry.name)) : [],
  )) {
    const id = /^(\w\w)\/(\w\w)\/(\1\2[\da-f]{60})$/.exec(name)?.[3];
    if (!id || existsSync(join(to, name))) continue;
    const draft = join(to, `${name}.${process.pid}.tmp`);
    mkdirSync(dirname(draft), { recursive: true });
    copyFileSync(join(from, name), draft, constants.COPYFILE_FICLONE);
    const hash = createHash('sha256');
    await pipeline(createReadStream(draft), hash);
    if (hash.digest('hex') === id) renameSync(draft, join(to, name));
    else rmSync(draft);
  }
}

async function start(
  at: Checkout,
  args: string[],
): Promise<{ child: ChildProcessWithoutNullStreams; failure: Promise<Error | null> }> {
  const child = await startGit(at, args, [], {});
  child.stdin.on('error', () => {});
  const ended = Promise.all([text(child.stderr), once(child, 'close')]);
  return { child, failure: ended.then(([stderr, [code]]) => (code === 0 ? null : gitFailure(at, args, stderr))) };
}

/** Brings a commit of the worktree, and its large files, into the owner's repo. No ref changes. */
export async function fetchCommit(worktree: OwnWorktree, commit: string): Promise<void> {
  const owner = ownerOf(worktree);
  await copyLargeFiles(worktree, join(await commonDir(owner), 'lfs/objects'));
  const pack = await start(worktree, PACK);
  const unpack = await start(owner, UNPACK);
  unpack.child.stdout.resume();
  pack.child.stdin.end(`${commit}\n^${worktree.record.shared}\n`);
  await pipeline(pack.child.stdout, unpack.child.stdin).catch(() => null);
  const [unpacked, packed] = await Promise.all([unpack.failure, pack.failure]);
  // The side that failed first has the cause; the other only lost its pipe.
  const failure = pack.child.exitCode === 128 ? packed : (unpacked ?? packed);
  if (failure) throw worktree.signal?.aborted ? interrupted() : failure;
  // It fails if the commit needs an object that came from neither repo.
  await git(owner, ['rev-list', '--objects', '--quiet', commit, '--not', worktree.record.shared, '--branches', '--']);
}
