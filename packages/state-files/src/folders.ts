import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { EXIT, TldrxError } from '@tldrx/schemas';
import { realPlace } from '@tldrx/utils';
import { goneRuns } from './guard/gone.js';
import { COPIES_FOLDER, IN_TURN_FILE, placeOf, WORKSPACE_FILE, WORKTREES_MARKER } from './paths.js';
import { readBytes } from './text.js';

/**
 * The real path of the workspace: `root`, or the nearest one upwards. A worktree stands for the one that made it.
 * With `orGone`, also one whose files were cleaned away and can be restored.
 */
export function findWorkspace(options: { cwd: string; root?: string | undefined; orGone?: boolean }): string {
  const { cwd, root, orGone = false } = options;
  const { start, owner, candidates, whole } = search(cwd, root);
  if (whole && !orGone) return whole;

  const known = candidates.find((folder) => folder === whole || existsSync(placeOf(folder, COPIES_FOLDER)));
  const canRestore = known !== undefined && goneRuns(known).length > 0;
  // A workspace is there for as long as a turn of it is.
  if (known && (orGone || existsSync(placeOf(known, IN_TURN_FILE)))) return known;
  const place = candidates.length > 1 ? `${start} or above it` : candidates[0];
  const setUp = root === undefined ? 'tldrx init' : 'check --root, or run tldrx init in that folder';
  const otherwise = owner ? 'run the command in the project that this worktree belongs to' : setUp;
  throw new TldrxError('no-workspace', `there is no ${WORKSPACE_FILE} in ${place}`, {
    fix: canRestore ? `tldrx run state restore brings back the one that was here; otherwise, ${otherwise}` : otherwise,
    exitCode: EXIT.notFound,
  });
}

/** The same for the hook, which has no time to ask why there is none. */
export function workspaceAround(cwd: string): string | undefined {
  return search(cwd, undefined).whole;
}

interface Search {
  start: string;
  /** The workspace that made the worktree in which the search starts. */
  owner: string | undefined;
  candidates: string[];
  /** The nearest of them that has its `workspace.yml`. */
  whole: string | undefined;
}

function search(cwd: string, root: string | undefined): Search {
  const start = realPlace(resolve(cwd, root ?? '.'));
  const upwards = ancestors(start);
  const marker = upwards.map((folder) => join(folder, WORKTREES_MARKER)).find((path) => existsSync(path));
  const owner = marker && readBytes(marker, marker)?.toString();
  const candidates = owner ? [owner] : root === undefined ? upwards : [start];
  return { start, owner, candidates, whole: candidates.find((folder) => existsSync(join(folder, WORKSPACE_FILE))) };
}

function ancestors(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestors(dirname(folder))];
}
