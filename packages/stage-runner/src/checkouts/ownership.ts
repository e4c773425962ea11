// A name proves nothing: a deleted run, a colleague's run or a person may have a branch that is named like this run's.

import { type Checkout, remoteFor } from '@tldrx/git';
import { type BranchHead, commitsSaying, firstEntry, historyHolds } from '@tldrx/git/internal';
import type { Run } from '@tldrx/schemas';
import { BUILD_STAGE } from '@tldrx/schemas/internal';
import { stageRow } from '../core/rows.js';
import type { WorkspaceOptions } from '../store/options.js';
import { pushedCopiesOf } from './committed-runs.js';

export const RUN_TRAILER = 'Tldrx-Run: ';

/** The epic of a run in one repo, or the branch of one of its stories. */
export interface RunBranch {
  run: Run;
  repo: string;
  story: string | null;
  name: string;
  at: Checkout;
}

/** What is known of a branch with the right name. */
export interface Evidence {
  isLocal: boolean;
  /** Its reflog says that the run made it in this clone. That outlives a kill before anything is recorded. */
  madeHere: boolean;
  /** It has a commit that the run made for it. */
  hasOwnWork: boolean;
  /** It has a story's commit from another run with this id. */
  hasRivalWork: boolean;
  /** It continues a branch that had the name before the run made its own. */
  wasForeign: boolean;
  /** run.yml says that the run made a branch of this name. */
  isRecorded: boolean;
  /** It is on the remote that the run's branch goes to, and the pushed run.yml says so too. */
  isShared: boolean;
}

export function isOwn(seen: Evidence): boolean {
  if (seen.madeHere) return true;
  if (seen.hasRivalWork) return false;
  if (seen.hasOwnWork) return true;
  // What is left has only a person's commits, such as the fix of a red base.
  return seen.isRecorded && !seen.wasForeign && (seen.isLocal || seen.isShared);
}

/** The trailer of the run's commits, and the first note in the reflog of its branches. */
export function runMark(run: Run): string | undefined {
  return run.uid && `${RUN_TRAILER}${run.uid}`;
}

export function withRunMark(run: Run, message: string): string {
  const mark = runMark(run);
  return mark ? `${message}${/\n(?:Story|Tldrx-Withheld): \S+$/.test(message) ? '\n' : '\n\n'}${mark}` : message;
}

export async function isOwnHead(branch: RunBranch, head: BranchHead, options: WorkspaceOptions): Promise<boolean> {
  const { run, repo, story, name, at } = branch;
  const [isLocal, isRecorded, work] = [head.remote === null, recordsBranch(run, branch), workFor(branch)];
  // The usual case, which needs no git.
  if (work.includes(head.commit) || (isLocal && isRecorded && startsOf(branch).includes(head.commit))) return true;
  const mark = runMark(run);
  // A run of release 0.1.0 has no mark, so what is its own is told by the time.
  const isOurs = ({ text, at: time }: { text: string; at: Date }): boolean =>
    mark ? text.includes(mark) : !text.includes(RUN_TRAILER) && !(time < new Date(run.created_at ?? 0));
  const first = isLocal ? await firstEntry(at, name) : null;
  const madeHere = first !== null && first.text === (mark ?? 'tldrx') && isOurs(first);
  if (madeHere) return true;
  const known = [run.base[repo], run.baseline?.[repo]?.commit, ...workFor({ ...branch, story: null })];
  const texts = [`Story: ${run.run}/`, ...(mark ? [mark] : [])];
  const commits = await commitsSaying(
    at,
    texts,
    head.commit,
    known.filter((commit) => commit !== undefined),
  );
  const isShared = async (): Promise<boolean> =>
    head.remote === (await remoteFor(at, name)) &&
    (await pushedCopiesOf(run, options)).some((pushed) => recordsBranch(pushed, branch));
  return isOwn({
    isLocal,
    madeHere,
    isRecorded,
    hasOwnWork: commits.some(isOurs) || (await historyHolds(at, head.commit, work)),
    hasRivalWork: !commits.every(isOurs),
    wasForeign: story === null && (await historyHolds(at, head.commit, run.made_epics?.[repo]?.foreign ?? [])),
    isShared: !isLocal && isRecorded && (await isShared()),
  });
}

function rowsOf(run: Run, { repo, story }: RunBranch): Run['stories'] {
  return run.stories.filter((row) => row.repo === repo && (story === null || row.id === story));
}

function recordsBranch(run: Run, branch: RunBranch): boolean {
  const { repo, story } = branch;
  if (story !== null) return rowsOf(run, branch).some((row) => row.base ?? row.commit ?? row.landed);
  return Boolean(run.uid ? run.made_epics?.[repo] : stageRow(run, BUILD_STAGE).started_at);
}

/** The commits on the record that the run made for this branch. */
function workFor(branch: RunBranch): string[] {
  const { run, repo, story } = branch;
  const commits = rowsOf(run, branch).map((row) => row.commit);
  return [story === null ? run.epics?.[repo] : undefined, ...commits].filter((commit) => commit !== undefined);
}

/** Where the record has the branch before it has any work. */
function startsOf(branch: RunBranch): (string | undefined)[] {
  const { run, repo, story } = branch;
  return story === null ? [run.baseline?.[repo]?.commit] : rowsOf(run, branch).map((row) => row.base);
}
