import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { realPlace } from '@tldrx/utils';
import { borrowFromOwner } from './borrow/borrow.js';
import { discardFolder } from './discard-folder.js';
import { type Checkout, git, NO_HOOKS, refusal } from './git.js';
import { convertLinkedWorktree, isOrphan } from './linked-worktrees.js';
import { uncommittedPaths } from './local-paths.js';
import { oneAtATime } from './locks.js';
import { gitDirOf, inOwnWorktree, readRecord, recordFile, remember, removeGitLinks } from './own-worktree.js';
import { requireCommit, resolveCommit } from './repo.js';
import { type Head, resetTo, returnToBranch } from './reset.js';
import { hasOwnSubmoduleCommits, relinkSubmodules } from './submodules.js';
import { syncBranch } from './sync-branch.js';

function atFolder<T>(repo: Checkout, path: string, step: (worktree: Checkout) => Promise<T>): Promise<T> {
  const dir = realPlace(resolve(repo.dir, path));
  return oneAtATime(`folder ${dir}`, () =>
    step({ ...repo, dir }).catch((error: unknown) => {
      if (!(error instanceof Error && 'syscall' in error)) throw error;
      throw refusal('worktree-failed', `A worktree cannot be made at ${dir}: ${error.message}`);
    }),
  );
}

const isEmpty = (dir: string): boolean => !existsSync(dir) || readdirSync(dir).length === 0;

/** Whether the folder is a usable worktree of this repo. One that is gets pointed at where the repo now lies. */
async function connect(repo: Checkout, worktree: Checkout, branch?: string): Promise<boolean> {
  const { dir } = worktree;
  await convertLinkedWorktree(repo, dir, branch);
  const record = readRecord(dir);
  // A repo that was cloned afresh may lack what the worktree borrowed.
  if (!record || isEmpty(dir) || !(await resolveCommit(repo, record.shared))) return false;
  removeGitLinks(dir);
  const gitDir = join(dir, '.git');
  const isLost = gitDirOf(dir) !== gitDir || !existsSync(join(gitDir, 'HEAD'));
  if (gitDirOf(dir) !== gitDir) rmSync(gitDir, { force: true });
  if (record.owner !== resolve(repo.dir)) remember({ dir, record }, { owner: resolve(repo.dir) });
  await borrowFromOwner({ ...worktree, gitDir, record });
  if (isLost) await git(worktree, ['read-tree', 'HEAD'], { config: [NO_HOOKS] });
  await relinkSubmodules(worktree);
  return true;
}

/** For a folder whose files may be the only copy of some work. */
function setAside(dir: string): void {
  renameSync(dir, `${dir}.orphaned-${randomUUID().slice(0, 8)}`);
  rmSync(recordFile(dir), { force: true });
}

/** `connect`, and then `syncBranch`. A worktree that cannot follow its branch is set aside. */
async function connectAndSync(repo: Checkout, worktree: Checkout, branch?: string): Promise<boolean> {
  if (!(await connect(repo, worktree, branch))) return false;
  if (await inOwnWorktree(worktree, syncBranch)) return true;
  setAside(worktree.dir);
  return false;
}

async function create(repo: Checkout, worktree: Checkout, commit: string): Promise<void> {
  const { dir } = worktree;
  if (!isEmpty(dir)) {
    if (!readRecord(dir) && !isOrphan(dir)) {
      const message = `A worktree cannot be made at ${dir}: other files are there`;
      throw refusal('worktree-in-the-way', message, 'Move them away');
    }
    setAside(dir);
  }
  mkdirSync(dir, { recursive: true });
  const record = { owner: resolve(repo.dir), branch: null, shared: commit, local: [] };
  remember({ dir, record }, {});
  await borrowFromOwner({ ...worktree, gitDir: join(dir, '.git'), record });
}

/**
 * A worktree at `path`: a repository of its own, which borrows the objects of `repo`. One that was put on that branch
 * keeps its files; any other is reset as by `resetTo`. Commits that were made on its branch go to `repo` first.
 */
export function ensureWorktree(repo: Checkout, path: string, head: Head): Promise<{ created: boolean }> {
  return atFolder(repo, path, async (worktree) => {
    const branch = 'branch' in head ? head.branch : undefined;
    const created = !(await connectAndSync(repo, worktree, branch));
    const commit = await requireCommit(repo, 'branch' in head ? `refs/heads/${head.branch}` : head.commit);
    if (created) await create(repo, worktree, commit);
    if (readRecord(worktree.dir)?.branch === branch) await inOwnWorktree(worktree, returnToBranch);
    else if (branch) await resetTo(worktree, { branch });
    else {
      await resetTo(worktree, { commit });
      await inOwnWorktree(worktree, async (own) => remember(own, { shared: commit }));
    }
    return { created };
  });
}

/**
 * Takes what was committed on the branch of the worktree at `path` into `repo`, and returns its head. Null when there
 * is no worktree on that branch. One that clashes with the branch is set aside or, if it `isNeeded`, refused.
 */
export function fetchWork(
  repo: Checkout,
  path: string,
  branch: string,
  { isNeeded = false } = {},
): Promise<string | null> {
  return atFolder(repo, path, async (worktree) => {
    const { dir } = worktree;
    await convertLinkedWorktree(repo, dir, branch);
    if (readRecord(dir)?.branch !== branch || !(await connect(repo, worktree))) return null;
    if (await inOwnWorktree(worktree, syncBranch)) return readRecord(dir)?.shared ?? null;
    if (!isNeeded) {
      setAside(dir);
      return null;
    }
    const theirs = await requireCommit(repo, `refs/heads/${branch}`);
    throw refusal(
      'branch-moved',
      `${branch} has gained commits that clash with the work in ${dir}`,
      `In that folder, commit the work and merge ${theirs}; or delete the folder to give the work up. Then run again`,
    );
  });
}

/** Whether tldrx made a worktree of this repo at `path`. If so, it follows the repo to where that has been moved. */
export function hasWorktree(repo: Checkout, path: string): Promise<boolean> {
  return atFolder(repo, path, (worktree) => connect(repo, worktree));
}

async function holdsWork(repo: Checkout, worktree: Checkout): Promise<boolean> {
  const head = await resolveCommit(worktree, 'HEAD');
  if (!head) return true;
  const isReached = async (): Promise<boolean> =>
    (await resolveCommit(repo, head)) !== null &&
    (await git(repo, ['rev-list', '-1', head, '--not', '--branches', '--remotes', '--'])) === '';
  const [uncommitted, reached, inSubmodules] = await Promise.all([
    uncommittedPaths(worktree),
    isReached(),
    hasOwnSubmoduleCommits(worktree, repo.dir),
  ]);
  return uncommitted.length > 0 || !reached || inSubmodules;
}

/**
 * True when the worktree is gone. It is kept when it has uncommitted work or a head that no branch reaches, unless
 * `discard`. A folder that tldrx did not make is always kept.
 */
export function removeWorktree(
  repo: Checkout,
  path: string,
  { discard = false }: { discard?: boolean } = {},
): Promise<boolean> {
  return atFolder(repo, path, async (worktree) => {
    const { dir } = worktree;
    await convertLinkedWorktree(repo, dir);
    const isKept = async (): Promise<boolean> => {
      if (!readRecord(dir)) return true;
      if (discard) return false;
      return (await connectAndSync(repo, worktree)) ? holdsWork(repo, worktree) : !isEmpty(dir);
    };
    if (!isEmpty(dir) && (await isKept())) return false;
    if (!existsSync(dir) && !readRecord(dir)) return true;
    await discardFolder(dir);
    rmSync(recordFile(dir), { force: true });
    return true;
  });
}
