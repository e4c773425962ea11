// Lets a program rewrite a worktree's files, with the index as the copy to go back to.
import { type Checkout, git, gitList, NO_HOOKS } from './git.js';
import { stageAll } from './local-paths.js';
import { inOwnWorktree } from './own-worktree.js';
import { nulSeparated } from './paths.js';
import { despiteReadOnly } from './read-only-folders.js';
import { requireCommit, resolveCommit } from './repo.js';
import { dropUntracked } from './reset.js';

/** All the work in a worktree as a tree, and the commit that it was on. */
export interface StagedWork {
  head: string;
  tree: string;
}

/** Null when a commit could not hold it all. */
export function stageWork(worktree: Checkout): Promise<StagedWork | null> {
  return inOwnWorktree(worktree, async (own) => {
    if ((await stageAll(own)) !== null) return null;
    return { head: await requireCommit(own, 'HEAD'), tree: await git(own, ['write-tree']) };
  });
}

/** The files that the work adds to a commit or changes. With `matching`, those in which such a line comes or goes. */
export function filesOfWork(
  worktree: Checkout,
  since: string,
  { tree }: StagedWork,
  matching?: string,
): Promise<string[]> {
  const flags = ['-r', '-z', '--name-only', '--diff-filter=d', ...(matching ? [`-G${matching}`] : [])];
  return gitList(worktree, ['diff-tree', ...flags, '--end-of-options', since, tree, '--']);
}

/** Undoes what was changed, created or deleted since, but for changes to `keep`. Returns the changed files of each kind. */
export function returnToStaged(
  worktree: Checkout,
  { head, tree }: StagedWork,
  keep: readonly string[] = [],
): Promise<{ kept: string[]; undone: string[] }> {
  return inOwnWorktree(worktree, async (own) => {
    // The program may have staged its changes. If the branch has moved, the index has followed it and the tree has not.
    if ((await resolveCommit(own, 'HEAD')) === head) await git(own, ['read-tree', '--reset', tree]);
    await git(own, ['update-index', '-q', '--refresh'], { answers: [1] });
    const fields = (await gitList(own, ['diff-files', '-z', '--name-status', '--ignore-submodules'])).values();
    const wanted = new Set(keep);
    const [kept, undone]: [string[], string[]] = [[], []];
    for (const letter of fields) {
      const path = fields.next().value ?? '';
      (letter === 'M' && wanted.has(path) ? kept : undone).push(path);
    }
    await despiteReadOnly(own.dir, async () => {
      const args = ['checkout-index', '--force', '--index', '-z', '--stdin'];
      if (undone.length > 0) await git(own, args, { input: nulSeparated(undone), config: [NO_HOOKS] });
      await dropUntracked(own);
    });
    return { kept, undone };
  });
}
