import { existsSync } from 'node:fs';
import { type Checkout, isAncestor, remoteFor } from '@tldrx/git';
import { fetchHead, historyHolds, listRefs, tryPush } from '@tldrx/git/internal';
import type { Repo, Run, Workspace } from '@tldrx/schemas';
import { repoCheckout } from '../../checkouts/branches.js';
import { leakRefusal, leaksBeforePush, type Outgoing } from '../../checkouts/leaks/before-push.js';
import { describeLeaks, offerToClear } from '../../checkouts/leaks/describe.js';
import { isOwnHead } from '../../checkouts/ownership.js';
import { checkoutAt } from '../../checkouts/worker.js';
import { epicBranch, storyBranch, storyOfBranch } from '../../core/branch-names.js';
import { headline } from '../../core/text.js';
import type { RunOptions } from '../../store/options.js';
import { rescueBranch } from './destination.js';

export interface PushedBranches {
  branches: { repo: string; branch: string }[];
  /** One sentence for each branch that is not on its remote. */
  failures: string[];
}

/** Pushes the run's epic and story branches. It asks git for them, so it works when run.yml cannot be read. */
export async function pushRunBranches(
  workspace: Workspace,
  run: Run | undefined,
  options: RunOptions,
): Promise<PushedBranches> {
  const pushed: PushedBranches = { branches: [], failures: [] };
  const named = run ?? { run: options.run, branches: workspace.branches };
  for (const repo of workspace.repos) {
    const at = repoCheckout(repo, options);
    if (!existsSync(at.dir)) continue;
    const refs = await listRefs(
      at,
      [epicBranch(named), storyBranch(named, '*')].map((name) => `refs/heads/${name}`),
    );
    for (const [ref, commit] of refs) {
      const branch = ref.slice('refs/heads/'.length);
      const story = storyOfBranch(named, branch) ?? null;
      const isUnused = commit === run?.base[repo.name] && !run.stories.some((row) => row.repo === repo.name);
      if (isUnused) continue;
      const own = run && { run, repo: repo.name, story, name: branch, at };
      if (own && !(await isOwnHead(own, { remote: null, commit }, options))) continue;
      const outgoing = { branch, head: commit, base: run?.base[repo.name], story };
      const failure =
        (await whyHeldBack(workspace, repo, outgoing, options)) ?? (await pushOne(at, branch, commit, options.run));
      if (failure) pushed.failures.push(`${branch} of ${repo.name} ${failure}`);
      else pushed.branches.push({ repo: repo.name, branch });
    }
  }
  return pushed;
}

async function whyHeldBack(
  workspace: Workspace,
  repo: Repo,
  outgoing: Outgoing,
  options: RunOptions,
): Promise<string | null> {
  const leaks = await leaksBeforePush(workspace, repo, outgoing, options);
  if (leaks.length === 0) return null;
  // The state is pushed on top of what is checked out, and would take such a commit along.
  const commits = [...new Set(leaks.map(({ commit }) => commit))];
  if (await historyHolds(checkoutAt(options.root, options), 'HEAD', commits))
    throw leakRefusal(repo, outgoing.branch, leaks);
  return `was held back, since it adds ${describeLeaks(leaks)}; ${offerToClear(leaks)}`;
}

async function pushOne(at: Checkout, branch: string, commit: string, run: string): Promise<string | null> {
  const remote = await remoteFor(at, branch);
  if (!remote) return 'has no remote to go to';
  const refusal = await tryPush(at, remote, commit, branch);
  if (refusal === null) return null;
  const theirs = await fetchHead(at, remote, branch);
  if (theirs && (await isAncestor(at, commit, theirs))) return null;
  const aside = rescueBranch(run, branch.replace(`/${run}`, '').replaceAll('/', '-'), commit);
  const isSaved = (await tryPush(at, remote, commit, aside)) === null;
  return isSaved ? `was refused by ${remote}, and is at ${aside}` : `could not be pushed (${headline(refusal)})`;
}
