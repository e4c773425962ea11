import { join } from 'node:path';
import { shellLine } from '@tldrx/run-command';
import { branchInUse, checkedOutAt } from './checked-out.js';
import { type Checkout, callGit, gitFailure, refusal } from './git.js';
import { clearStaleLock } from './locks.js';
import { commonDir, remotes, requireCommit, resolveCommit } from './repo.js';

/** Sets the branch to `to` if it is at `from` (null: missing), and returns where it is afterwards. */
async function swap(
  at: Checkout,
  name: string,
  from: string | null,
  to: string,
  note = 'tldrx',
): Promise<string | null> {
  const ref = `refs/heads/${name}`;
  await clearStaleLock(join(await commonDir(at), ref));
  const args = ['update-ref', '--create-reflog', '-m', note, ref, to, from ?? ''];
  // Git would wait a tenth of a second for a rival, whose move has to be over before the branch is read again.
  const { exitCode, stderr } = await callGit(at, args, {
    answers: [1, 128],
    config: ['core.filesRefLockTimeout=10000'],
  });
  if (exitCode === 0) return to;
  const now = await resolveCommit(at, ref);
  if (now === from) throw gitFailure(at, args, stderr);
  return now;
}

async function refuseIfInTheWay(at: Checkout, name: string): Promise<void> {
  for (const { index } of name.matchAll(/\//g)) {
    const other = name.slice(0, index);
    if (!(await resolveCommit(at, `refs/heads/${other}`))) continue;
    throw refusal(
      'branch-in-the-way',
      `Git cannot make the branch ${name} while ${at.dir} has a branch named ${other}`,
      shellLine(['git', '-C', at.dir, 'branch', '-m', other, `${other}-old`]),
    );
  }
}

/** Returns the branch's head. A missing one starts from its remote-tracking branch, or else from `commit`. */
export async function ensureBranch(at: Checkout, name: string, commit: string): Promise<string> {
  const head = await resolveCommit(at, `refs/heads/${name}`);
  if (head) return head;
  let start: string | null = null;
  for (const remote of await remotes(at)) start ??= await resolveCommit(at, `refs/remotes/${remote}/${name}`);
  return makeBranch(at, name, start ?? commit);
}

/**
 * Makes the branch at the commit, whatever has been fetched. Returns its head, which a rival may have set first.
 * Git logs the note before the branch exists, so no kill leaves a branch without it.
 */
export async function makeBranch(at: Checkout, name: string, commit: string, note?: string): Promise<string> {
  await refuseIfInTheWay(at, name);
  const start = await requireCommit(at, commit);
  return (await swap(at, name, null, start, note)) ?? start;
}

/**
 * Moves the branch only if it is still at `from`; true when it is at `to` afterwards.
 * Throws when the owner has it checked out, because their files would no longer match it.
 */
export async function moveBranch(at: Checkout, name: string, move: { from: string; to: string }): Promise<boolean> {
  const [from, to, head, holder] = await Promise.all([
    requireCommit(at, move.from),
    requireCommit(at, move.to),
    resolveCommit(at, `refs/heads/${name}`),
    checkedOutAt(at, name),
  ]);
  if (head === to || head !== from) return head === to;
  if (holder) throw branchInUse(name, holder);
  return (await swap(at, name, from, to)) === to;
}
