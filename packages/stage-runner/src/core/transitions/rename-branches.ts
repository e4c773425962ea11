import { chosenBranchNames, epicBranch, storyBranch } from '../branch-names.js';
import type { Draft } from '../draft.js';
import { hasBegun } from '../stories/progress.js';

/** A run follows the names in workspace.yml until a developer has begun. From then on it has branches to keep. */
export function followBranchNames({ run, workspace }: Draft): void {
  if (run.stories.some(hasBegun)) return;
  const renamed = { run: run.run, branches: chosenBranchNames(workspace.branches) };
  const isNewEpic = epicBranch(renamed) !== epicBranch(run);
  if (!isNewEpic && storyBranch(renamed, '{story}') === storyBranch(run, '{story}')) return;
  run.branches = renamed.branches;
  delete run.baseline;
  if (isNewEpic) delete run.made_epics;
}
