import { existsSync } from 'node:fs';
import { isTopFolder, listRefs } from '@tldrx/git/internal';
import type { Workspace } from '@tldrx/schemas';
import { repoCheckout } from '../../checkouts/branches.js';
import { committedRunIds } from '../../checkouts/committed-runs.js';
import { runBranchPatterns } from '../../core/branch-names.js';
import type { WorkspaceOptions } from '../../store/options.js';

/** The ids that git knows: in a local or fetched branch's name in any repo, or as a committed folder. */
export async function takenIds({ repos, branches }: Workspace, options: WorkspaceOptions): Promise<Set<string>> {
  const patterns = runBranchPatterns(branches);
  const onBranches = repos.map(async (repo) => {
    const at = repoCheckout(repo, options);
    // A repo that the run does not use may not be cloned here.
    if (!existsSync(at.dir) || !(await isTopFolder(at))) return [];
    const refs = await listRefs(at, ['refs/heads', 'refs/remotes']);
    return [...refs.keys()].flatMap((ref) => patterns.flatMap((pattern) => pattern.exec(ref)?.[1] ?? []));
  });
  return new Set((await Promise.all([committedRunIds(options), ...onBranches])).flat());
}
