import type { ProcessResult } from '@tldrx/run-command';
import { prepareToCommit, refuseIfUnwritten } from './commit-settings.js';
import { commitNamed, handOver } from './fetch-work.js';
import { type Checkout, git, NO_HOOKS, trySlowGit } from './git.js';
import { stageAll } from './local-paths.js';
import { mergedPaths } from './merged-paths.js';
import { inOwnWorktree, type OwnWorktree, remember } from './own-worktree.js';
import { type ProtectedPaths, protectPaths } from './protected-paths.js';
import { requireCommit, resolveCommit, resolveObject } from './repo.js';
import { differingFiles, restore, returnToBranch } from './reset.js';

/** The message of a commit, and what must stay out of it. */
export interface CommitOptions {
  message: string;
  /** Files and folders that end up as they are in the commit `asIn`, whatever was done to them. */
  never: { paths: string[]; asIn: string };
  /** Also mends the earlier commits of the branch, by replacing them. */
  protect?: ProtectedPaths;
  /** Commits that need no hook. With this, the hooks also judge what was committed since, perhaps with `--no-verify`. */
  judged?: string[];
}

/** `commit` is the head afterwards. After `rejected` the work is still in the worktree. */
export type CommitResult = { kind: 'committed' | 'unchanged'; commit: string } | { kind: 'rejected'; output: string };

async function putBack(worktree: OwnWorktree, { paths, asIn }: CommitOptions['never']): Promise<void> {
  await restore(worktree, asIn, await differingFiles(worktree, asIn, paths, '--cached'), '--worktree');
}

/** Mends the commits so far, and says what the next one must have at the protected paths. */
async function mendHistory(
  worktree: OwnWorktree,
  protect: ProtectedPaths,
  merging: string | null,
): Promise<CommitOptions['never']> {
  const head = await protectPaths(worktree, await requireCommit(worktree, 'HEAD'), protect);
  return { paths: protect.paths, asIn: merging ? await mergedPaths(worktree, [head, merging], protect.paths) : head };
}

/** Stages the work, and returns its tree, or why a commit cannot hold it all. */
async function stage(
  worktree: OwnWorktree,
  never: CommitOptions['never'],
  kept: CommitOptions['never'] | undefined,
  merging: string | null,
): Promise<{ tree: string } | { objection: string }> {
  const objection = await stageAll(worktree);
  if (objection !== null) return { objection };
  let local = await differingFiles(worktree, never.asIn, worktree.record.local, '--cached');
  if (merging) {
    const notMerged = new Set(await differingFiles(worktree, merging, worktree.record.local, '--cached'));
    local = local.filter((file) => notMerged.has(file));
  }
  await restore(worktree, never.asIn, local);
  await putBack(worktree, never);
  if (kept) await putBack(worktree, kept);
  return { tree: await git(worktree, ['write-tree']) };
}

/** The parent of the newest commits that are neither judged nor merges, or null when there are none. */
async function beforeUnjudged(worktree: OwnWorktree, judged: string[]): Promise<string | null> {
  const args = ['rev-list', '--first-parent', '--parents', '--ignore-missing', '--stdin', 'HEAD', '--'];
  const listing = await git(worktree, args, { input: judged.map((commit) => `^${commit}\n`).join('') });
  let start: string | null = null;
  for (const [, parent, other] of listing.split('\n').map((line) => line.split(' '))) {
    if (!parent || other) break;
    start = parent;
  }
  return start;
}

/**
 * Shows the hooks all that is staged since `start` as one commit, with the newest message, and takes that back. A kill
 * in between leaves the same files, to be committed as one.
 */
async function tryAsOne(worktree: OwnWorktree, start: string, config: string[]): Promise<ProcessResult> {
  const head = await requireCommit(worktree, 'HEAD');
  const moveTo = (commit: string): Promise<string> =>
    git({ ...worktree, signal: undefined }, ['update-ref', '-m', 'tldrx', 'HEAD', commit], { config: [NO_HOOKS] });
  await moveTo(start);
  const flags = ['--quiet', '--no-gpg-sign', '--allow-empty', '--allow-empty-message', `--reuse-message=${head}`];
  return trySlowGit(worktree, ['commit', ...flags], { config }).finally(() => moveTo(head));
}

/**
 * Commits everything in the worktree but the paths kept local, and concludes a merge in progress.
 * The repo's hooks run; one that rewrites files and fails gets one more try.
 */
export function commitAll(worktree: Checkout, options: CommitOptions): Promise<CommitResult> {
  return inOwnWorktree(worktree, async (own): Promise<CommitResult> => {
    await returnToBranch(own);
    const { protect } = options;
    const merging = await resolveCommit(own, 'MERGE_HEAD');
    const kept = protect && (await mendHistory(own, protect, merging));
    const [asIn, headTree, config] = await Promise.all([
      commitNamed(own, options.never.asIn),
      resolveObject(own, 'HEAD', 'tree'),
      prepareToCommit(own),
    ]);
    const done = async (kind: 'committed' | 'unchanged'): Promise<CommitResult> => {
      remember(own, { merge: undefined });
      return { kind, commit: await handOver(own) };
    };
    const start = options.judged && !merging ? await beforeUnjudged(own, options.judged) : null;
    const args = ['commit', '--quiet', '--no-gpg-sign', '--cleanup=whitespace', '--file=-'];
    /** Stages the work and has `commit` take it, once more if a hook failed after it rewrote files. */
    const throughHooks = async (
      commit: (tree: string) => Promise<ProcessResult | null>,
    ): Promise<{ tree: string } | { output: string }> => {
      let refused = { tree: '', output: '' };
      for (let tries = 0; tries < 2; tries++) {
        const staged = await stage(own, { paths: options.never.paths, asIn }, kept, merging);
        if ('objection' in staged) return { output: staged.objection };
        if (staged.tree === refused.tree) break;
        const result = await commit(staged.tree);
        if (!result || result.exitCode === 0) return staged;
        refuseIfUnwritten(result.output);
        refused = { ...staged, output: result.output || 'A git hook refused the commit and printed nothing.' };
      }
      return { output: refused.output };
    };
    const isUnchanged = (tree: string): boolean => tree === headTree && !merging;
    const trial = start ? await throughHooks(() => tryAsOne(own, start, config)) : null;
    const result =
      trial && 'output' in trial
        ? trial
        : await throughHooks(async (tree) =>
            isUnchanged(tree) ? null : trySlowGit(own, args, { config, input: options.message }),
          );
    if ('tree' in result) {
      if (isUnchanged(result.tree)) return done('unchanged');
      // A hook may have staged more, and a merge may have brought commits from a side branch.
      if (protect && (merging || result.tree !== (await resolveObject(own, 'HEAD', 'tree'))))
        await putBack(own, await mendHistory(own, protect, null));
      return done('committed');
    }
    // Commits that were made before this one are the branch's all the same.
    await handOver(own);
    return { kind: 'rejected', output: result.output };
  });
}
