import { join } from 'node:path';
import {
  type Checkout,
  defaultBranch,
  isAncestor,
  pushBranch,
  remoteFor,
  repoRoot,
  resolveCommit,
  uncommittedPaths,
} from '@tldrx/git';
import { findProgram, runProcess, shellLine } from '@tldrx/run-command';
import type { Repo } from '@tldrx/schemas';
import { type RunState, readRun } from '@tldrx/state-files';
import { refuseOtherStages, workspaceMask } from '@tldrx/state-files/internal';
import { deciderOf } from '../../checkouts/actor.js';
import { baseOf, epicHead, epicOf, repoCheckout } from '../../checkouts/branches.js';
import { refuseIfLeaking } from '../../checkouts/leaks/before-push.js';
import { findMove } from '../../checkouts/moved-epics.js';
import { refuseIfTakenOn } from '../../checkouts/own-branch.js';
import { checkoutAt } from '../../checkouts/worker.js';
import { epicBranch } from '../../core/branch-names.js';
import { lineFor, nothingDeliveredFix } from '../../core/command-lines.js';
import { isPassed } from '../../core/cursor.js';
import { refused } from '../../core/errors.js';
import { hasLanded } from '../../core/outcome.js';
import { plainLine } from '../../core/quote.js';
import { reposOf, stagesOf } from '../../core/rows.js';
import type { RunSnapshot } from '../../core/snapshot.js';
import { doubtAboutHead } from '../../core/stories/epic-head.js';
import { headline, shortCommit } from '../../core/text.js';
import type { RunOptions } from '../../store/options.js';
import { pullRequestText } from '../../views/pull-request-text.js';
import { withHeadsChecked } from './check-heads.js';
import { refuseIfStateIsLost } from './lost-state.js';
import { commitsLeftInTry } from './try.js';

export interface ShippedRepo {
  repo: string;
  branch: string;
  /** Where it was pushed; null when the repo has no remote. */
  remote: string | null;
  /** The address of its pull request; null when none was opened. */
  pull_request: string | null;
}

/** The pull request of a run, and what became of it in each repo. */
export interface Shipped {
  title: string;
  body: string;
  repos: ShippedRepo[];
  warnings: string[];
}

const GH_TIMEOUT_MS = 120_000;

/** Pushes each epic that has work, and opens a pull request through `gh` where that is installed. It never merges. */
export async function ship(options: RunOptions): Promise<Shipped> {
  await deciderOf(options);
  refuseOtherStages((await readRun(options.root, options.run)).run);
  const state = await withHeadsChecked(options);
  const { run } = state;
  // Before any push, so that no repo is shipped without the others.
  const delivering = await shippableRepos(state, options);
  const unsigned = stagesOf(run)
    .filter((stage) => !isPassed(state, stage))
    .map(({ id }) => id);
  const mask = workspaceMask(state, options.env);
  const shipped: Shipped = {
    title: headline(mask(run.title ?? run.run), 200),
    body: mask(pullRequestText(state)),
    repos: [],
    warnings: [
      ...(unsigned.length > 0 ? [`not signed yet: ${unsigned.join(', ')}; the text says so`] : []),
      ...(await uncommittedState(options)),
    ],
  };
  for (const repo of delivering) shipped.repos.push(await shipRepo(state, repo, shipped, options));
  return shipped;
}

async function shippableRepos(state: RunState, options: RunOptions): Promise<Repo[]> {
  const { run } = state;
  const delivering = reposOf(state).filter(({ name }) =>
    run.stories.some((story) => story.repo === name && hasLanded(story)),
  );
  if (delivering.length === 0)
    throw refused(
      'nothing-delivered',
      `run ${run.run} has delivered nothing, so there is nothing to ship`,
      nothingDeliveredFix(run),
    );
  for (const repo of delivering) {
    const epic = { branch: epicBranch(run), base: baseOf(state, repo), head: await epicHead(state, repo, options) };
    await refuseIfStateIsLost(repo, epic, options);
    await refuseIfLeaking(state.workspace, repo, epic, options);
  }
  return delivering;
}

async function uncommittedState(options: RunOptions): Promise<string[]> {
  const workspace = checkoutAt(options.root, options);
  const top = await repoRoot(workspace);
  if (top === null) return ['the workspace is in no git repo, so the state of the run is not committed anywhere'];
  const folders = ['.tldrx/', `tldrx-work/${options.run}/`].map((folder) => join(options.root, folder));
  const own = (await uncommittedPaths(workspace)).filter((path) =>
    folders.some((folder) => join(top, path).startsWith(folder)),
  );
  return own.length > 0 ? ['the state of the run is not committed yet: git add .tldrx tldrx-work && git commit'] : [];
}

async function shipRepo(state: RunSnapshot, repo: Repo, shipped: Shipped, options: RunOptions): Promise<ShippedRepo> {
  const checkout = repoCheckout(repo, options);
  const branch = epicBranch(state.run);
  const doubt = doubtAboutHead(state, repo.name);
  if (doubt) shipped.warnings.push(`${branch} of ${repo.name} ${plainLine(doubt)}; the text says so`);
  shipped.warnings.push(...(await commitsLeftInTry(state, repo, options)));
  const remote = await remoteFor(checkout, repo.default_branch ?? branch);
  if (remote === null) {
    shipped.warnings.push(`${repo.name} has no remote, so ${branch} was not pushed`);
    return { repo: repo.name, branch, remote, pull_request: null };
  }
  shipped.warnings.push(...(await unpublishedBase(state, repo, checkout, remote)));
  await refuseIfTakenOn(remote, epicOf(state.run, repo, options), options);
  await refuseIfDiverged(checkout, remote, branch);
  if (state.moved.includes(repo.name) || (await findMove(state, repo, options)))
    throw refused('epic-moved', `${branch} of ${repo.name} was moved while it was checked`, lineFor(state.run, 'ship'));
  await pushBranch(checkout, remote, branch);
  return { repo: repo.name, branch, remote, pull_request: await openPullRequest(checkout, repo, branch, shipped) };
}

/** Git would advise a pull, which brings back what was taken off. */
async function refuseIfDiverged(at: Checkout, remote: string, branch: string): Promise<void> {
  const theirs = await resolveCommit(at, `refs/remotes/${remote}/${branch}`);
  if (!theirs || (await isAncestor(at, theirs, `refs/heads/${branch}`))) return;
  const force = shellLine(['git', '-C', at.dir, 'push', `--force-with-lease=${branch}:${theirs}`, remote, branch]);
  throw refused(
    'epic-diverged',
    `${remote}/${branch} has commits that ${branch} lacks, and tldrx never pushes by force`,
    `merge them into it, or if they are to stay off: ${force}`,
  );
}

/** A run that was opened on a branch of the owner's brings that branch's commits along. It goes by the last fetch. */
async function unpublishedBase(state: RunState, repo: Repo, checkout: Checkout, remote: string): Promise<string[]> {
  const target = `${remote}/${repo.default_branch ?? (await defaultBranch(checkout))}`;
  const [base, head] = [baseOf(state, repo), await resolveCommit(checkout, `refs/remotes/${target}`)];
  if (!head || (await isAncestor(checkout, base, head))) return [];
  return [
    `the run started from ${shortCommit(base)} of ${repo.name}, which ${target} lacks, so the pull request also has commits from before the run`,
  ];
}

async function openPullRequest(
  { dir, env, signal }: Checkout,
  repo: Repo,
  branch: string,
  shipped: Shipped,
): Promise<string | null> {
  const gh = findProgram('gh', { env, cwd: dir });
  if (gh === null) return null;
  const base = repo.default_branch ? ['--base', repo.default_branch] : [];
  const argv = [gh, 'pr', 'create', '--head', branch, ...base, '--title', shipped.title, '--body-file', '-'];
  const { exitCode, output } = await runProcess({
    argv,
    cwd: dir,
    env,
    signal,
    input: shipped.body,
    timeoutMs: GH_TIMEOUT_MS,
  });
  // gh prints the address both when it opens a pull request and when it finds that the branch has one.
  const address = /https?:\/\/\S+\/pull\/\d+/.exec(output)?.[0];
  if (address || exitCode === 0) return address ?? output.trim();
  shipped.warnings.push(`gh could not open a pull request for ${repo.name}: ${output.trim()}`);
  return null;
}
