import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { EXIT, TldrxError } from '@tldrx/schemas';
import { isClosed, plainValue, runIds } from './glance.js';
import { findEdit } from './guard/edits.js';
import { goneRuns } from './guard/gone.js';
import { runsInTurn } from './guard/in-turn.js';
import { hasOtherStages, parsedRun } from './parsed-run.js';
import { naturally, noSuchRun, RUNS_FOLDER } from './paths.js';
import { hasSlug } from './run-id.js';
import { Files } from './transaction/files.js';

/** The ids of the runs, oldest first. */
export function listRuns(root: string): string[] {
  return oldestFirst(root, runIds(root));
}

/** Neither done nor cancelled. A run whose status cannot be read counts as open. */
export function isOpenRun(root: string, id: string): boolean {
  return !isClosed(peek(root, id, 'status'));
}

/**
 * The run that a command is about: `ref` is an id or a slug; without it, the only open run.
 * With `orLatest`, the latest when none is open. With `orGone`, also one that was cleaned away and can be restored.
 */
export function resolveRun(
  root: string,
  options: { ref?: string | undefined; orLatest?: boolean; orGone?: boolean } = {},
): string {
  const { ref, orLatest = false, orGone = false } = options;
  // A run in the middle of a turn is open, whatever has been done to its run.yml since.
  const inTurn = runsInTurn(new Files(root));
  const ids = [...new Set([...runIds(root), ...inTurn])];
  const candidates = orGone ? toRestore(root, ids, ref) : ref === undefined ? ids : runsNamed(root, ids, ref);
  const open = candidates.filter((id) => inTurn.includes(id) || isOpenRun(root, id));
  // tldrx cannot close a run with other stages, so counting it would make every command ask for --run, for good.
  const own = ref === undefined ? open.filter((id) => inTurn.includes(id) || !hasOtherStages(root, id)) : open;
  const mayBeClosed = own.length === 0 && (orLatest || ref !== undefined);
  const choices = oldestFirst(root, mayBeClosed ? candidates : own.length > 0 ? own : open);
  const latest = choices.at(-1);
  if (latest === undefined) {
    const [gone, open] = [goneRuns(root).at(-1), 'tldrx run new <slug> --brief <text>'];
    throw new TldrxError('no-open-run', candidates.length > 0 || gone ? 'no run is open' : 'there is no run yet', {
      fix: gone ? `${restoreLine(gone)} brings back the run that was here; otherwise, ${open}` : open,
      exitCode: EXIT.notFound,
    });
  }
  if (choices.length === 1 || (mayBeClosed && orLatest)) return latest;
  const unnamed = choices.every((id) => ids.includes(id)) ? 'several runs are open' : 'several runs are gone';
  const several = ref === undefined ? unnamed : `several runs are named ${JSON.stringify(ref)}`;
  throw new TldrxError('several-runs', `${several}: ${choices.join(', ')}`, {
    fix: `name one, such as: --run ${latest}`,
    exitCode: EXIT.refused,
  });
}

const restoreLine = (id: string): string => `tldrx run state restore --run ${id}`;

function among(ids: string[], ref: string): string[] | undefined {
  // Completing a folder's name in a shell gives this form.
  const typed = ref.normalize().replace(/^(?:\.\/)?(?:tldrx-work\/)?([^/]+)\/?$/, '$1');
  return [ids.filter((id) => id.normalize() === typed), ids.filter((id) => hasSlug(id, ref))].find(
    ({ length }) => length > 0,
  );
}

function runsNamed(root: string, ids: string[], ref: string): string[] {
  const named = among(ids, ref);
  if (named) return named;
  const gone = among(goneRuns(root), ref) ?? [];
  // A stash or a branch switch leaves a run's ignored files behind; a person who deletes a run does not.
  const takenByGit = gone.filter((id) => existsSync(join(root, RUNS_FOLDER, id)));
  if (takenByGit.length > 0) return takenByGit;
  throw noSuchRun(ref, gone[0] && `if it was cleaned away, ${restoreLine(gone[0])} brings it back`);
}

/** The runs that are gone, unless one that is here has been edited. */
function toRestore(root: string, ids: string[], ref: string | undefined): string[] {
  const fitting = (all: string[]): string[] => (ref === undefined ? all : (among(all, ref) ?? []));
  const [here, gone] = [fitting(ids), fitting(goneRuns(root))];
  if (ref !== undefined && here.length + gone.length === 0) throw noSuchRun(ref);
  return gone.length === 0 || here.some((id) => findEdit(new Files(root), id)) ? here : gone;
}

function oldestFirst(root: string, ids: string[]): string[] {
  if (ids.length < 2) return ids;
  const rows = ids.map((id) => ({
    id,
    created: Date.parse(peek(root, id, 'created_at') ?? '') || dayIn(id),
    // created_at has whole seconds, and a script makes several runs in one.
    born: statSync(join(root, RUNS_FOLDER, id), { throwIfNoEntry: false })?.birthtimeMs ?? 0,
  }));
  rows.sort((a, b) => a.created - b.created || a.born - b.born || naturally(a.id, b.id));
  return rows.map(({ id }) => id);
}

function dayIn(id: string): number {
  return Date.parse(`20${id.slice(0, 2)}-${id.slice(2, 4)}-${id.slice(4, 6)}`) || 0;
}

function peek(root: string, id: string, key: 'status' | 'created_at'): string | undefined {
  return plainValue(root, id, key) ?? parsedRun(root, id)?.[key];
}
