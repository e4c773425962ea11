import { repoNamed } from '../../core/rows.js';
import type { RunSnapshot } from '../../core/snapshot.js';
import { checksFor, greenOnEpic } from '../../core/stories/checks.js';
import { recordChecks } from '../../core/transitions/checks.js';
import { change } from '../../store/change.js';
import { checkoutFor } from '../checkout.js';
import { requireSandboxFor } from '../sandbox/mode.js';
import type { Worker } from '../worker.js';
import { checkCommit } from './check-story.js';

/** Runs on a head that someone else made all that a merge has to pass. */
export async function checkEpic(worker: Worker, snapshot: RunSnapshot, repoName: string): Promise<void> {
  const { run, stories } = snapshot;
  const commit = run.epic_heads?.[repoName]?.commit;
  if (!commit) return;
  requireSandboxFor(run, worker);
  const repo = repoNamed(snapshot, repoName);
  const landed = stories.filter(({ id }) => run.stories.some((row) => row.id === id && row.landed));
  const names = [...new Set([...checksFor(repo, landed), ...greenOnEpic(run, repo)])];
  const checkout = checkoutFor(`base-${repoName}`, repo, worker);
  const { runs, failure } = await checkCommit(worker, snapshot, checkout, commit, names);
  await change(worker, (draft) => {
    recordChecks(draft, runs, { repo: repoName, story: null, on: 'merge' });
    const head = draft.run.epic_heads?.[repoName];
    if (head?.commit !== commit) return;
    Object.assign(head, { checks: runs.map(({ row }) => row), failure: failure?.reason });
    delete head.unchecked;
  });
}
