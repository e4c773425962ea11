import { TldrxError, type Workspace } from '@tldrx/schemas';
import { readWorkspace } from '@tldrx/state-files';

const lastRead = new Map<string, Workspace>();

/**
 * For work in the worktrees. If the file is wrecked or cleaned away meanwhile, that work ends with what was last read,
 * and the loop then stops for the edit.
 */
export function workspaceNow(root: string): Workspace {
  try {
    lastRead.set(root, readWorkspace(root));
  } catch (error) {
    if (!(error instanceof TldrxError && lastRead.has(root))) throw error;
  }
  return lastRead.get(root) as Workspace;
}
