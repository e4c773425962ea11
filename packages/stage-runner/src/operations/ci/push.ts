import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Checkout, isAncestor, resolveCommit } from '@tldrx/git';
import { commitFolders, fetchHead, fetchWork, mergeHere, tryPush, withoutHooks } from '@tldrx/git/internal';
import { TldrxError } from '@tldrx/schemas';
import { leaseHolder, type RunState, readRun, readWorkspace } from '@tldrx/state-files';
import { describeEdit } from '@tldrx/state-files/internal';
import { NOT_LOCAL } from '@tldrx/workspace/internal';
import { deciderOf } from '../../checkouts/actor.js';
import { shelveStory } from '../../checkouts/build/shelve.js';
import { checkoutFor } from '../../checkouts/checkout.js';
import { STATE_FOLDERS, storyBranch } from '../../core/branch-names.js';
import { lineFor } from '../../core/command-lines.js';
import { refused } from '../../core/errors.js';
import { repoNamed } from '../../core/rows.js';
import { headline } from '../../core/text.js';
import { notifyPerson } from '../../engine/notify/outside-loop.js';
import type { RunOptions } from '../../store/options.js';
import { mergeKeeping } from '../facts/merge.js';
import { type Destination, destinationOf, mergeArgv, type Rescue, rescueAt, rescueBranch } from './destination.js';
import { type PushedBranches, pushRunBranches } from './push-branches.js';

/** What `pushRun` pushed, and where. */
export interface Pushed extends Destination, Pick<PushedBranches, 'branches'> {
  /** Set when the state went there instead. */
  rescue: Rescue | null;
  warnings: string[];
}

type Target = Destination & { at: Checkout };

// The jobs of several runs can end together, and each may lose the race to all the others.
const MAX_PUSHES = 10;
const PAUSES_MS = [250, 1000];
// What init's block ignores, for a project that lacks the block: bundles name this machine's folders.
const LOCAL_FILES = ['**/.tldrx/cache/', '**/.tldrx/**/.*', '**/tldrx-work/**/.*', ...NOT_LOCAL];

/**
 * Commits the two state folders to the checked-out branch and pushes it, after the run's own branches. What the
 * remote gained meanwhile is merged. If it cannot be, the state goes to a rescue branch and the notifier is told.
 */
export function pushRun(options: RunOptions): Promise<Pushed> {
  // On a runner a hook is whatever an install or an agent left. It would get the job's token, and could lose paid work.
  return push(isRunner(options) ? { ...options, env: withoutHooks(options.env) } : options);
}

async function push(options: RunOptions): Promise<Pushed> {
  await deciderOf(options);
  const target = await destinationOf(options);
  if (leaseHolder(options.root, options.run)) {
    throw refused('run-busy', `run ${options.run} is being worked on`, 'let that command end, and push again');
  }
  const warnings: string[] = [];
  const state = await orWarn(readRun(options.root, options.run), warnings);
  // Only this checkout knows what tldrx wrote, so in any other clone the edit would pass for that.
  const edited = state?.edited ? describeEdit(state.edited) : null;
  if (edited && !isRunner(options)) {
    const [accept, restore] = ['accept', 'restore'].map((verb) => lineFor(options, `run state ${verb}`));
    throw refused('state-edited', `${edited}, so nothing was pushed`, `${accept}, or ${restore}`);
  }
  if (state) await orWarn(keepUnfinishedWork(state, options), warnings);
  await commitState(target, options);
  const { branches, failures } = await pushRunBranches(
    state?.workspace ?? readWorkspace(options.root),
    state?.run,
    options,
  );
  // State that names commits which the remote lacks would stop every other clone.
  const failure = edited ?? (failures.length > 0 ? failures.join('; ') : await pushState(target, options));
  const rescue = failure === null ? null : await rescueState(target, failure, options, warnings);
  return { remote: target.remote, branch: target.branch, branches, rescue, warnings };
}

/** A runner's checkout ends with its job. Any other keeps what is not pushed, until a person has seen to it. */
function isRunner({ env }: RunOptions): boolean {
  return !/^(0|false)?$/i.test(env.CI ?? '');
}

/** A run that cannot be read is still worth pushing. */
async function orWarn<T>(work: Promise<T>, warnings: string[]): Promise<T | null> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof TldrxError)) throw error;
    warnings.push(error.message);
    return null;
  }
}

/** Commits are still in their worktree after a turn that was cut short. A runner's worktrees end with its job. */
async function keepUnfinishedWork(state: RunState, options: RunOptions): Promise<void> {
  for (const row of state.run.stories) {
    if (state.run.attended_by === 'ci') await shelveStory(state, row, options);
    else if (row.repo) {
      const { owner, worktree } = checkoutFor(`story-${row.id}`, repoNamed(state, row.repo), options);
      if (existsSync(worktree.dir))
        await fetchWork(owner, worktree.dir, storyBranch(state.run, row.id), { isNeeded: true });
    }
  }
}

function commitState({ at }: Target, { run }: RunOptions): Promise<void> {
  return commitFolders(at, STATE_FOLDERS, { message: `chore: save the state of run ${run}`, except: LOCAL_FILES });
}

/** Null once the state is on the branch, and otherwise why it is not. */
async function pushState({ at, remote, branch }: Target, options: RunOptions): Promise<string | null> {
  const pauses = [...PAUSES_MS];
  const settle = async (): Promise<void> => {
    // The numbers that are already on the remote may be known elsewhere, so ours give way.
    await mergeKeeping('theirs', options);
    await readRun(options.root, options.run);
  };
  for (let pushes = 0; pushes < MAX_PUSHES; pushes++) {
    const refusal = await tryPush(at, remote, 'HEAD', branch);
    if (refusal === null) return null;
    const theirs = await fetchHead(at, remote, branch);
    if (theirs && !(await isAncestor(at, theirs, 'HEAD'))) {
      const conflict = await mergeHere(at, theirs, { message: `Merge ${remote}/${branch}`, settle });
      if (conflict && !conflict.started && !isRunner(options)) {
        const message = `${remote}/${branch} has moved, and cannot be merged into this checkout:\n${conflict.reason}`;
        throw refused('checkout-in-the-way', message, 'commit or stash your changes, and push again');
      }
      if (conflict) return headline(conflict.reason, 300);
    } else if (pauses.length > 0) await sleep(pauses.shift());
    else return `the push was refused (${headline(refusal, 300)})`;
  }
  return `${branch} kept moving`;
}

async function rescueState(target: Target, why: string, options: RunOptions, warnings: string[]): Promise<Rescue> {
  const { at, remote } = target;
  const branch = rescueBranch(options.run, 'state', (await resolveCommit(at, 'HEAD')) ?? '');
  const refusal = await tryPush(at, remote, 'HEAD', branch);
  if (refusal !== null) {
    const summary = `The state of run ${options.run} could not be pushed, not even to a rescue branch: ${headline(refusal, 300)}`;
    await orWarn(notifyPerson({ ...options, summary }), warnings);
    throw refused('push-failed', `${summary}\nIt is committed in this checkout.`, lineFor(options, 'run push'));
  }
  const rescue = rescueAt(branch, options.run, target, why);
  const notification = { summary: rescue.summary, argv: mergeArgv(branch, target) };
  await orWarn(notifyPerson({ ...options, ...notification }), warnings);
  // The notification is an event of the run.
  await commitState(target, options);
  await tryPush(at, remote, 'HEAD', branch);
  return rescue;
}
