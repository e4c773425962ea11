import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isAncestor, resetTo, resolveCommit, uncommittedPaths } from '@tldrx/git';
import { carryTo, hasWorktree } from '@tldrx/git/internal';
import { describeCommand, shellLine } from '@tldrx/run-command';
import type { Repo, TldrxError } from '@tldrx/schemas';
import type { RunState } from '@tldrx/state-files';
import { readRun } from '@tldrx/state-files';
import { refuseOtherStages } from '@tldrx/state-files/internal';
import { listFirst, mutexes, refuseInsideTurn } from '@tldrx/utils';
import { epicHead } from '../../checkouts/branches.js';
import { prepareCheckout } from '../../checkouts/build/prepare-checkout.js';
import { checkOut, checkoutFor, claimCheckout, type RunCheckout } from '../../checkouts/checkout.js';
import { requireSandboxFor } from '../../checkouts/sandbox/mode.js';
import { epicBranch } from '../../core/branch-names.js';
import { nothingDeliveredFix } from '../../core/command-lines.js';
import { refused } from '../../core/errors.js';
import { hasLanded } from '../../core/outcome.js';
import { reposOf } from '../../core/rows.js';
import { describeFailures } from '../../core/stories/check-runs.js';
import { isRed } from '../../core/stories/checks.js';
import type { RunOptions } from '../../store/options.js';

/** One repo's epic, checked out for a person to try. */
export interface TryCheckout {
  repo: string;
  folder: string;
  commit: string;
  /** The repo's `run` command; null when it declares none. */
  run_command: string | null;
  /** Variables that the checkout's own environment sets, such as its virtualenv. */
  env: Record<string, string>;
}

/** Prepares an installed checkout of each repo's epic. It is detached, so the epic stays free to move. */
export async function tryRun(options: RunOptions): Promise<{ checkouts: TryCheckout[] }> {
  refuseInsideTurn(options.env);
  const state = await readRun(options.root, options.run);
  refuseOtherStages(state.run);
  if (!state.run.stories.some(hasLanded)) {
    throw refused(
      'nothing-delivered',
      `no story has merged into ${epicBranch(state.run)}`,
      nothingDeliveredFix(state.run),
    );
  }
  requireSandboxFor(state.run, options);
  const checkouts: TryCheckout[] = [];
  for (const repo of reposOf(state)) {
    const commit = await epicHead(state, repo, options);
    const checkout = claimCheckout('try', repo, options);
    await moveTo(checkout, epicBranch(state.run), commit);
    const clean = (await uncommittedPaths(checkout.worktree)).length === 0;
    const { env, install } = await prepareCheckout(checkout, commit, { ...options, withMutex: mutexes() });
    if (install && isRed(install.row))
      throw refused(
        'broken-environment',
        `${checkout.worktree.dir} cannot be installed:\n${describeFailures([install])}`,
      );
    // A lock file that the install rewrote would pass for the owner's change.
    if (install && clean) await resetTo(checkout.worktree, { commit });
    const own = Object.entries(env).filter(
      (entry): entry is [string, string] => entry[1] !== undefined && entry[1] !== options.env[entry[0]],
    );
    const run_command = repo.commands.run ? describeCommand(repo.commands.run) : null;
    checkouts.push({
      repo: repo.name,
      folder: checkout.worktree.dir,
      commit,
      run_command,
      env: Object.fromEntries(own),
    });
  }
  return { checkouts };
}

/** The owner may have changed things while trying, and those are never thrown away. */
async function moveTo(checkout: RunCheckout, epic: string, commit: string): Promise<void> {
  const { owner, worktree, scratch } = checkout;
  const head = (await hasWorktree(owner, worktree.dir)) ? await resolveCommit(worktree, 'HEAD') : null;
  if (head) await refuseOwnCommits(checkout, epic, head, commit);
  if (head !== commit) {
    const changed = head ? await uncommittedPaths(worktree) : [];
    if (changed.length === 0) await checkOut(checkout, { commit });
    else if (!(await carryTo(worktree, commit))) throw inTheWay(checkout, `changes (${listFirst(changed)})`);
  }
  mkdirSync(scratch, { recursive: true });
  writeFileSync(triedStamp(checkout), commit);
}

const triedStamp = ({ scratch }: RunCheckout): string => join(scratch, 'tried');

async function hasOwnCommits(checkout: RunCheckout, head: string, commit: string): Promise<boolean> {
  const stamp = triedStamp(checkout);
  // An epic that was rebased or amended no longer has the commit that was tried, which is no work of the owner's.
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === head) return false;
  return !(await isAncestor(checkout.worktree, head, commit));
}

function toPutOn({ owner, worktree }: RunCheckout, epic: string): string {
  return `to put them on it: ${shellLine(['git', '-C', owner.dir, 'fetch', worktree.dir, `HEAD:${epic}`])}`;
}

/** A warning when the owner has committed in the checkout that they tried, since that is a repository of its own. */
export async function commitsLeftInTry(state: RunState, repo: Repo, options: RunOptions): Promise<string[]> {
  const checkout = checkoutFor('try', repo, options);
  const head =
    (await hasWorktree(checkout.owner, checkout.worktree.dir)) && (await resolveCommit(checkout.worktree, 'HEAD'));
  if (!head) return [];
  const epic = epicBranch(state.run);
  if (!(await hasOwnCommits(checkout, head, await epicHead(state, repo, options)))) return [];
  return [`${checkout.worktree.dir} has commits of yours that ${epic} lacks; ${toPutOn(checkout, epic)}`];
}

async function refuseOwnCommits(checkout: RunCheckout, epic: string, head: string, commit: string): Promise<void> {
  if (!(await hasOwnCommits(checkout, head, commit))) return;
  if (!(await isAncestor(checkout.worktree, commit, head))) throw inTheWay(checkout, 'commits');
  throw refused(
    'try-has-changes',
    `${checkout.worktree.dir} has commits of yours that ${epic} lacks`,
    toPutOn(checkout, epic),
  );
}

function inTheWay({ worktree }: RunCheckout, what: string): TldrxError {
  return refused(
    'try-has-changes',
    `the epic has moved, but ${worktree.dir} has ${what} of yours that would be lost`,
    'keep what you need from that folder, delete it, and try again',
  );
}
