import { reposOf } from '../../core/rows.js';
import type { RunSnapshot } from '../../core/snapshot.js';
import { checksFor } from '../../core/stories/checks.js';
import { recordedHead } from '../../core/stories/epic-head.js';
import { failureOf, knownFailures } from '../../core/stories/test-results.js';
import { recordChecks } from '../../core/transitions/checks.js';
import { change } from '../../store/change.js';
import { baseOf, repoCheckout } from '../branches.js';
import { checkoutFor } from '../checkout.js';
import type { Worker } from '../worker.js';
import { rehearse } from './rehearse.js';
import { namesRepo } from './siblings.js';

/** A story is checked in its own repo, and may break one that uses it. So those are checked once all have merged. */
export async function checkTogether(worker: Worker, snapshot: RunSnapshot): Promise<void> {
  const { run } = snapshot;
  const changed = reposOf(snapshot).filter(({ name }) => run.epics?.[name]);
  const failures: string[] = [];
  for (const repo of reposOf(snapshot)) {
    const commit = recordedHead(run, repo.name) ?? baseOf(snapshot, repo);
    const used: string[] = [];
    for (const other of changed.filter(({ name }) => name !== repo.name))
      if (await namesRepo(checkoutFor('read', repo, worker), commit, repoCheckout(other, worker)))
        used.push(other.name);
    if (used.length === 0) continue;
    const { runs } = await rehearse(repo, { commit, checks: checksFor(repo, snapshot.stories) }, worker);
    await change(worker, (draft) => recordChecks(draft, runs, { repo: repo.name, story: null, on: 'merge' }));
    const known = (name: string): string[] => knownFailures(run, repo.name, name, undefined);
    for (const { row } of runs.filter((one) => failureOf(run, repo.name, [one], known)))
      failures.push(`${repo.name} fails ${row.name} beside the epic of ${used.join(' and ')}`);
  }
  await change(worker, (draft) => {
    draft.run.together = { epics: { ...run.epics }, failures };
  });
}
