import type { Repo, Run } from '@tldrx/schemas';
import { BUILD_STAGE } from '@tldrx/schemas/internal';
import type { RunState } from '@tldrx/state-files';
import { storyBranch } from '../../core/branch-names.js';
import { cursorStage } from '../../core/cursor.js';
import { repoNamed, reposOf } from '../../core/rows.js';
import type { RunSnapshot } from '../../core/snapshot.js';
import { describeFailures } from '../../core/stories/check-runs.js';
import { checksFor, isRed } from '../../core/stories/checks.js';
import { recordChecks } from '../../core/transitions/checks.js';
import { startStage } from '../../core/transitions/turns.js';
import { change } from '../../store/change.js';
import { commitToRead, epicHead, epicOf } from '../branches.js';
import { foreignCommits } from '../own-branch.js';
import { readSnapshot } from '../read-snapshot.js';
import type { Worker } from '../worker.js';
import { rehearseAndExplain } from './rehearse.js';
import { noteRehearsal } from './rehearsed-here.js';
import { saveReports } from './saved-reports.js';

function hasSeen(run: Run, repo: string, commit: string): boolean {
  return commit === run.epics?.[repo] || commit === run.baseline?.[repo]?.commit;
}

/** Makes the repo's epic if it is missing, and records what tells it from others of its name. */
async function makeEpic(worker: Worker, state: RunState, repo: Repo): Promise<string> {
  const commit = await epicHead(state, repo, worker);
  if (state.run.made_epics?.[repo.name]) return commit;
  const made = await foreignCommits(epicOf(state.run, repo, worker), commit, worker);
  await change(worker, ({ run }) => {
    run.made_epics = { [repo.name]: made, ...run.made_epics };
  });
  return commit;
}

/** An epic that the owner has committed to is a new base, and is checked like one. */
export async function checkBaseIfMoved(worker: Worker, state: RunState, repo: Repo, epic: string): Promise<void> {
  if (!state.run.made_epics?.[repo.name]) await makeEpic(worker, state, repo);
  if (hasSeen(state.run, repo.name, epic)) return;
  // Between merges, since one of those moves the epic just before it says so on the record.
  await worker.withMutex('merge', async () => {
    const snapshot = await readSnapshot(worker);
    const head = await epicHead(snapshot, repo, worker);
    if (snapshot.run.baseline?.[repo.name] && !hasSeen(snapshot.run, repo.name, head))
      await checkBase(worker, snapshot, repo.name);
  });
}

/** Installs and checks a repo as the stories will find it, so that no developer is paid or blamed for what was there. */
export async function checkBase(worker: Worker, snapshot: RunSnapshot, repoName: string): Promise<void> {
  const repo = repoNamed(snapshot, repoName);
  // Before the build, a repo may turn out to have no story, and then gets no epic.
  const isBuilding = cursorStage(snapshot)?.id === BUILD_STAGE;
  const early = isBuilding ? null : await commitToRead(snapshot, repo, BUILD_STAGE, worker);
  const commit = early ?? (await makeEpic(worker, snapshot, repo));
  const branch = storyBranch(snapshot.run, snapshot.stories[0]?.id ?? 'S1');
  const checks = checksFor(repo, snapshot.stories);
  const { runs, hooksRefused, sandboxRefused } = await rehearseAndExplain(repo, { commit, checks, branch }, worker);
  const output = describeFailures(runs.filter(({ row }) => isRed(row))) || undefined;
  // The epic is where a person mends a red base, and the cause may lie in a repo beside this one.
  if (output) for (const one of reposOf(snapshot)) await makeEpic(worker, snapshot, one);
  noteRehearsal(repo, worker);
  saveReports(repo, runs, worker);
  await change(worker, (draft) => {
    const stage = cursorStage(draft)?.id ?? BUILD_STAGE;
    if (stage === BUILD_STAGE) startStage(draft, stage);
    const baseline = {
      commit,
      checks: runs.map(({ row }) => row),
      output,
      hooks_refused: hooksRefused,
      sandbox_refused: sandboxRefused,
    };
    draft.run.baseline = { ...draft.run.baseline, [repoName]: baseline };
    recordChecks(draft, runs, { repo: repoName, story: null, on: 'base', stage });
  });
}
