import type { Env } from '@tldrx/run-command';
import type { StageId } from '@tldrx/schemas';
import type { RunState } from '@tldrx/state-files';
import { refused } from '../../core/errors.js';
import { reposOf } from '../../core/rows.js';
import { shortCommit } from '../../core/text.js';
import { baseOf, commitToRead } from '../branches.js';
import { checkOut, claimCheckout, type RunCheckout } from '../checkout.js';
import { lend, takeBack } from '../lend.js';
import type { Worker } from '../worker.js';
import { prepareCheckout } from './prepare-checkout.js';

/** An installed checkout of each repo. An install that fails is for the rehearsal to report; the code can still be read. */
export async function openForAuthor(
  worker: Worker,
  state: RunState,
  stage: StageId,
): Promise<{ checkouts: RunCheckout[]; env: Env }> {
  const checkouts = reposOf(state).map((repo) => claimCheckout('read', repo, worker));
  await takeBack(checkouts);
  const envs: Env[] = [];
  for (const checkout of checkouts) {
    const { repo } = checkout;
    const commit = await commitToRead(state, repo, stage, worker);
    if (!commit) {
      const message = `${repo.name} lacks the run's base commit ${shortCommit(baseOf(state, repo))}`;
      throw refused('missing-commit', message, 'fetch it from the clone that started the run');
    }
    await checkOut(checkout, { commit });
    envs.push((await prepareCheckout(checkout, commit, worker)).env);
  }
  if (checkouts[0]) await lend(checkouts[0]);
  // Of several virtualenvs, only one can be active.
  return {
    checkouts,
    env: envs.find(({ VIRTUAL_ENV }) => VIRTUAL_ENV !== worker.env.VIRTUAL_ENV) ?? envs[0] ?? worker.env,
  };
}
