import type { TldrxError, Workspace } from '@tldrx/schemas';
import { climbsOut, isElsewhere, WORKSPACE_FILE } from './paths.js';
import { Files } from './transaction/files.js';
import { errorAt, parseData } from './yaml/read.js';
import { renderData } from './yaml/write.js';

/** `.tldrx/workspace.yml`, validated and with its defaults. */
export function readWorkspace(root: string): Workspace {
  return workspaceIn(new Files(root));
}

export function saveWorkspace(files: Files, workspace: Workspace): void {
  const original = files.require(WORKSPACE_FILE);
  files.write(WORKSPACE_FILE, renderData('workspace', workspace, { label: WORKSPACE_FILE, original }));
}

export function workspaceIn(files: Files): Workspace {
  const text = files.require(WORKSPACE_FILE);
  if (/^sandbox: *["']?(?:off|false|no)\b/im.test(text)) {
    const message = 'a file of the repo cannot switch the sandbox off';
    const fix =
      'take the line out; on a disposable machine, set TLDRX_SANDBOX=off, or sandbox: off in your own config.yml';
    throw errorAt(text, WORKSPACE_FILE, { path: ['sandbox'], message }, fix);
  }
  const workspace = parseData('workspace', text, WORKSPACE_FILE);
  const names = new Set<string>();
  for (const [index, { name, path, copy_to_worktree }] of workspace.repos.entries()) {
    const refuse = (key: (string | number)[], message: string, fix: string): TldrxError =>
      errorAt(text, WORKSPACE_FILE, { path: ['repos', index, ...key], message }, fix);
    if (names.has(name)) throw refuse(['name'], `two repos are named "${name}"`, 'give each repo its own name');
    names.add(name);
    if (isElsewhere(files.root, path)) {
      const message = `the path of ${name}, ${JSON.stringify(path)}, leads outside the workspace`;
      throw refuse(['path'], message, 'keep .tldrx/ in a folder that holds every repo');
    }
    const stray = copy_to_worktree.findIndex(climbsOut);
    if (stray >= 0) {
      const message = `copy_to_worktree has ${JSON.stringify(copy_to_worktree[stray])}, which is not inside ${name}`;
      throw refuse(['copy_to_worktree', stray], message, 'give it as a path from the top of the repo');
    }
  }
  return workspace;
}
