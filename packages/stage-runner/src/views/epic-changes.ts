import { diffStat } from '@tldrx/git';
import { BUILD_STAGE } from '@tldrx/schemas/internal';
import type { RunState } from '@tldrx/state-files';
import { baseOf, commitToRead, repoCheckout } from '../checkouts/branches.js';
import { reposOf } from '../core/rows.js';
import { shortCommit } from '../core/text.js';
import type { RunOptions } from '../store/options.js';

export interface EpicChange {
  repo: string;
  files: number;
  insertions: number;
  deletions: number;
  /** Prints the whole diff, from the repo's folder. */
  command: string;
}

export async function epicChanges(state: RunState, options: RunOptions): Promise<EpicChange[]> {
  const changes = reposOf(state).map(async (repo) => {
    const [base, head] = [baseOf(state, repo), await commitToRead(state, repo, BUILD_STAGE, options)];
    if (!head || head === base) return [];
    const stat = await diffStat(repoCheckout(repo, options), base, head);
    return [{ repo: repo.name, ...stat, command: `git diff ${shortCommit(base)} ${shortCommit(head)}` }];
  });
  return (await Promise.all(changes)).flat();
}
