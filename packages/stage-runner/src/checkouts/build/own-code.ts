import { type Checkout, defaultBranch, resolveCommit } from '@tldrx/git';
import { commitsSaying, git, headsOf, isTopFolder } from '@tldrx/git/internal';
import type { Repo } from '@tldrx/schemas';
import { BUILD_STAGE } from '@tldrx/schemas/internal';
import { readRun } from '@tldrx/state-files';
import { storyBranch } from '../../core/branch-names.js';
import { workspaceNow } from '../../store/workspace-now.js';
import { commitToRead, repoCheckout } from '../branches.js';
import { RUN_TRAILER } from '../ownership.js';
import type { Worker } from '../worker.js';

/** A developer's own commits have no trailer, but they are on a story's branch. */
async function hasStoryWork(repo: Repo, at: Checkout, commit: string, storyBranches: string[]): Promise<boolean> {
  const main = repo.default_branch ?? (await defaultBranch(at));
  const accepted = main ? (await headsOf(at, main)).map((head) => head.commit) : [];
  if ((await commitsSaying(at, [RUN_TRAILER], commit, accepted)).length > 0) return true;
  const patterns = storyBranches.flatMap((name) => [`refs/heads/${name}`, `refs/remotes/*/${name}`]);
  const flags = [`--merged=${commit}`, ...accepted.map((head) => `--no-merged=${head}`)];
  return (await git(at, ['for-each-ref', '--count=1', ...flags, ...patterns])) !== '';
}

/**
 * Whether a rehearsal of this commit would run only what the owner wrote or has merged into their default branch. The
 * other repos count too, since it may use them.
 */
export async function isOwnersCode(repo: Repo, commit: string, worker: Worker): Promise<boolean> {
  const { repos, branches } = workspaceNow(worker.root);
  // A rehearsal on demand belongs to no run.
  const state = await readRun(worker.root, worker.run).catch(() => null);
  const names = [undefined, branches, state?.run.branches].map((own) => storyBranch({ run: '*', branches: own }, '*'));
  for (const one of repos) {
    const at = repoCheckout(one, worker);
    if (one.name !== repo.name && !(await isTopFolder(at))) continue;
    const ofRun = one.name === repo.name ? commit : state && (await commitToRead(state, one, BUILD_STAGE, worker));
    const head = ofRun ?? (await resolveCommit(at, 'HEAD'));
    if (head && (await hasStoryWork(one, at, head, names))) return false;
  }
  return true;
}
