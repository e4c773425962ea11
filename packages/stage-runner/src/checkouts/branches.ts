import { join, relative, resolve, sep } from 'node:path';
import { type Checkout, resolveCommit } from '@tldrx/git';
import type { Repo, Run, StageId } from '@tldrx/schemas';
import { definitionOf } from '@tldrx/schemas/internal';
import type { RunState } from '@tldrx/state-files';
import { epicBranch, STATE_FOLDERS } from '../core/branch-names.js';
import { refused } from '../core/errors.js';
import { recordedHead } from '../core/stories/epic-head.js';
import { shortCommit } from '../core/text.js';
import type { WorkspaceOptions } from '../store/options.js';
import { currentHead, takeBranch } from './own-branch.js';
import type { RunBranch } from './ownership.js';
import { checkoutAt } from './worker.js';

/** The owner's own checkout, which is only ever asked about commits and branches. */
export function repoCheckout(repo: Repo, options: WorkspaceOptions): Checkout {
  return checkoutAt(resolve(options.root, repo.path), options);
}

export function epicOf(run: Run, repo: Repo, options: WorkspaceOptions): RunBranch {
  return { run, repo: repo.name, story: null, name: epicBranch(run), at: repoCheckout(repo, options) };
}

/** Where a repo may hold run state: at its top, and in the workspace's folder when that lies below it. */
export function statePathsIn(repo: Repo, { root }: WorkspaceOptions): string[] {
  const folder = relative(resolve(root, repo.path), root);
  const below = STATE_FOLDERS.map((name) => join(folder, name).replaceAll(sep, '/'));
  return [...new Set([...STATE_FOLDERS, ...below])].filter((path) => !path.startsWith('../'));
}

/** The commit that a stage reads: the base, or the epic once there is one. Null when this clone has neither. */
export async function commitToRead(
  { run }: RunState,
  repo: Repo,
  stage: StageId,
  options: WorkspaceOptions,
): Promise<string | null> {
  const checkout = repoCheckout(repo, options);
  const base = run.base[repo.name];
  if (base === undefined) return null;
  const epic = definitionOf(stage).reads === 'base' ? null : await currentHead(epicOf(run, repo, options), options);
  return epic ?? resolveCommit(checkout, base);
}

export function baseOf({ run }: RunState, repo: Repo): string {
  const base = run.base[repo.name];
  if (base) return base;
  throw refused(
    'no-base',
    `run.yml records no base commit for ${repo.name}`,
    `add it to run.yml: base: {${repo.name}: "<commit>"}`,
  );
}

/** The head of the repo's epic, which starts at the run's base. A deleted one comes back as tldrx last saw it. */
export async function epicHead(state: RunState, repo: Repo, options: WorkspaceOptions): Promise<string> {
  const { run } = state;
  const merged = run.epics?.[repo.name] && recordedHead(run, repo.name);
  const epic = epicOf(run, repo, options);
  if (merged && !(await resolveCommit(epic.at, merged))) {
    throw refused(
      'missing-commit',
      `${repo.name} lacks commit ${shortCommit(merged)} of ${epic.name}`,
      `fetch ${epic.name} from the clone that built it`,
    );
  }
  return takeBranch(epic, merged ?? baseOf(state, repo), options);
}
