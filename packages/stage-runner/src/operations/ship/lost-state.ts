import { join } from 'node:path';
import { type Checkout, isAncestor } from '@tldrx/git';
import { gitList, literal, mergeBases } from '@tldrx/git/internal';
import { shellLine } from '@tldrx/run-command';
import type { Repo } from '@tldrx/schemas';
import { listFirst, pluralize } from '@tldrx/utils';
import { repoCheckout, statePathsIn } from '../../checkouts/branches.js';
import { isState, stateHeads } from '../../checkouts/state-in-commits.js';
import { refused } from '../../core/errors.js';
import type { WorkspaceOptions } from '../../store/options.js';

interface Epic {
  branch: string;
  base: string;
  head: string;
}

/** Refuses an epic whose merge would delete state files, or take them back to where the run started. */
export async function refuseIfStateIsLost(repo: Repo, epic: Epic, options: WorkspaceOptions): Promise<void> {
  const at = repoCheckout(repo, options);
  const folders = statePathsIn(repo, options);
  for (const target of await stateHeads(repo, at)) {
    for (const shared of await mergeBases(at, target, epic.head)) {
      const lost = await lostFiles(at, folders, { ...epic, target, shared });
      if (lost.length === 0) continue;
      const hit = folders.filter((folder) => lost.some((path) => isState(path, [folder])));
      throw refused(
        'deletes-state',
        `a pull request from ${epic.branch} of ${repo.name} would delete or undo ${pluralize(lost.length, 'state file')}: ${listFirst(lost, 5)}`,
        `if you meant that, push it to the default branch first; if not, put them back: ${restoreLine(at, epic.branch, shared, hit)}`,
      );
    }
  }
}

/** `shared` is the merge base of the epic and `target`, from which git takes what the epic changed. */
async function lostFiles(
  at: Checkout,
  folders: string[],
  { base, head, target, shared }: Epic & { target: string; shared: string },
): Promise<string[]> {
  const differing = (from: string, to: string, kinds: string): Promise<string[]> => {
    const flags = ['-r', '-z', '--name-only', `--diff-filter=${kinds}`];
    return gitList(at, ['diff-tree', ...flags, from, to, '--', ...folders.map(literal)]);
  };
  const deleted = await differing(shared, head, 'DT');
  const modified = (await isAncestor(at, base, shared)) ? await differing(shared, head, 'M') : [];
  if (deleted.length + modified.length === 0) return [];
  const [edited, goneAnyway] = [
    new Set(await differing(base, head, 'AM')),
    new Set(await differing(shared, target, 'D')),
  ];
  return [...deleted, ...modified.filter((path) => !edited.has(path))].filter((path) => !goneAnyway.has(path));
}

/** In a worktree of its own, since the owner's checkout holds the live state. */
function restoreLine({ dir }: Checkout, branch: string, source: string, folders: string[]): string {
  const spare = join(dir, 'restore-state');
  return [
    [dir, 'worktree', 'add', spare, branch],
    [spare, 'checkout', source, '--', ...folders],
    [spare, 'commit', '-m', 'chore: restore the state folders'],
    [dir, 'worktree', 'remove', spare],
  ]
    .map((args) => shellLine(['git', '-C', ...args]))
    .join(' && ');
}
