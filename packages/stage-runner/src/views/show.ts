import type { StageId } from '@tldrx/schemas';
import { BUILD_STAGE, storedStages, workOf } from '@tldrx/schemas/internal';
import { readRun } from '@tldrx/state-files';
import { stageAmong } from '../core/catalog.js';
import { gateToken } from '../core/digest.js';
import { refused } from '../core/errors.js';
import { aliasNotes } from '../core/facts/aliases.js';
import { documentsOf, handoffPath, isBefore, shownPath } from '../core/rows.js';
import { hasUncheckedEpic } from '../core/stories/epic-head.js';
import { buildHandoff } from '../core/transitions/build-handoff.js';
import type { RunView } from '../core/view-types.js';
import type { RunOptions } from '../store/options.js';
import { whyReadOnly } from '../store/snapshot.js';
import { type EpicChange, epicChanges } from './epic-changes.js';
import { snapshotToShow, statusOf, viewOf } from './run-view.js';

/** A stage's documents and changes, for a person to read before signing. */
export interface Shown {
  stage: StageId;
  /** `<stage>@<digest>` of these documents. */
  gate: string;
  /** Paths are from the workspace root. */
  documents: { path: string; markdown: string }[];
  /** For the build: how each repo's epic differs from its base. */
  changes: EpicChange[];
  /** What the numbers of facts in them have become in a merge. */
  aliases: string[];
  /** For the build and the stages after it: what to know first. */
  caveats: string[];
  status: RunView;
}

/** The documents of a stage, as a signature would cover them. Without a stage: the latest that has any. */
export async function show(options: RunOptions & { stage?: string }): Promise<Shown> {
  const state = await readRun(options.root, options.run);
  const { run } = state;
  const snapshot = whyReadOnly(state) ? null : await snapshotToShow(state, options);
  const status = snapshot ? viewOf(snapshot, options) : await statusOf(state, options);
  const stages = storedStages(run);
  const written = stages.filter(({ id }) => documentsOf(state, id).length > 0);
  const stage = options.stage
    ? stageAmong(stages, options.stage)
    : (written.find(({ id }) => id === status.cursor?.stage) ?? written.at(-1));
  if (stage?.status === 'skipped' && !written.includes(stage))
    throw refused('nothing-to-show', `this run skips the ${stage.id} stage`);
  if (!stage || !written.includes(stage)) {
    const message = `the ${stage ? `${stage.id} stage` : 'run'} has no document yet`;
    // The next line may be a signature, which is no way to get a document shown.
    throw refused('nothing-to-show', message, status.gate ? null : status.next);
  }
  // The handoff on disk is about an earlier head.
  const fresh = snapshot && hasUncheckedEpic(snapshot) ? { [handoffPath(BUILD_STAGE)]: buildHandoff(snapshot) } : {};
  return {
    stage: stage.id,
    gate: gateToken(state, stage),
    documents: documentsOf(state, stage.id).map(([path, markdown]) => ({
      path: shownPath(run, path),
      markdown: fresh[path] ?? markdown,
    })),
    changes: workOf(stage.id) === 'build' && !status.read_only ? await epicChanges(state, options) : [],
    aliases: documentsOf(state, stage.id).flatMap(([path]) => aliasNotes(state, path)),
    caveats: isBefore(run, stage.id, BUILD_STAGE) ? [] : status.caveats,
    status,
  };
}
