import { currentBranch, repoRoot } from '@tldrx/git';
import { type BranchHead, git, gitList, headsOf } from '@tldrx/git/internal';
import { type Run, validate } from '@tldrx/schemas';
import { parseYaml } from '@tldrx/schemas/internal/yaml';
import { RUNS_FOLDER } from '@tldrx/state-files/internal';
import { quietly } from '@tldrx/utils';
import type { WorkspaceOptions } from '../store/options.js';
import { checkoutAt } from './worker.js';

/** The branch that the workspace is committed to, and its fetched copies. */
async function workspaceHeads(options: WorkspaceOptions): Promise<BranchHead[]> {
  const at = checkoutAt(options.root, options);
  const branch = (await repoRoot(at)) === null ? null : await currentBranch(at);
  return branch ? headsOf(at, branch) : [];
}

/** The runs that those have a folder of, whether or not it is still in the checkout, or pulled yet. */
export async function committedRunIds(options: WorkspaceOptions): Promise<string[]> {
  const listings = (await workspaceHeads(options)).map(({ commit }) =>
    gitList(checkoutAt(options.root, options), ['ls-tree', '-z', '--name-only', commit, '--', `${RUNS_FOLDER}/`]),
  );
  return (await Promise.all(listings)).flat().map((path) => path.slice(RUNS_FOLDER.length + 1));
}

/** The run as each remote had it at the last fetch. */
export async function pushedCopiesOf({ run: id, uid }: Run, options: WorkspaceOptions): Promise<Run[]> {
  const at = checkoutAt(options.root, options);
  const copies: Run[] = [];
  for (const { remote, commit } of await workspaceHeads(options)) {
    if (remote === null) continue;
    const text = await git(at, ['cat-file', 'blob', `${commit}:./${RUNS_FOLDER}/${id}/run.yml`], { answers: [128] });
    const copy = validate(
      'run',
      quietly(() => parseYaml(text, 'run.yml').toJS() as unknown),
    );
    if (copy.ok && copy.value.uid === uid) copies.push(copy.value);
  }
  return copies;
}
