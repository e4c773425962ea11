import type { StageId } from '@tldrx/schemas';
import { workOf } from '@tldrx/schemas/internal';
import { deciderOf } from '../../checkouts/actor.js';
import { describeActor } from '../../core/actor.js';
import { type GateRef, parseGate, stageAtGate } from '../../core/decide/at-gate.js';
import { gateDigest } from '../../core/digest.js';
import type { Draft } from '../../core/draft.js';
import { refused, requireText } from '../../core/errors.js';
import type { StageRow } from '../../core/row-types.js';
import { stageRow } from '../../core/rows.js';
import { changeStage } from '../../core/transitions/change-row.js';
import { followUp } from '../../core/transitions/follow-up.js';
import { markLaterStale, sendBack } from '../../core/transitions/reopen-stage.js';
import { changeLive } from '../../store/change.js';
import type { RunOptions } from '../../store/options.js';

/** What to send back, and the note for its next turn. */
export interface RejectOptions extends RunOptions {
  note: string;
  /** `<stage>@<digest>`: refuses any other gate, or changed documents. */
  gate?: string;
  /** Takes back the signature of this stage, instead of rejecting the gate that waits. */
  stage?: StageId;
  /** The repo of the follow-up story, when the build is rejected in a run with several. */
  repo?: string;
  /** A loop that waits at this gate goes on with the revision, instead of stopping. */
  carryOn?: boolean;
}

/** What was sent back. */
export interface Rejection {
  stage: StageId;
  /** False when this very rejection had been applied before. */
  changed: boolean;
  /** The stories that carry the note, when the build was rejected. */
  stories: string[];
}

/** Sends a stage back with a note. Later stages that have run become stale; nothing is deleted. */
export async function reject(options: RejectOptions): Promise<Rejection> {
  const note = requireText(options.note, 'the note');
  const expected = parseGate(options.gate);
  const actor = await deciderOf(options);
  return changeLive(options, (draft) => {
    if (expected && stageRow(draft.run, expected.stage).gate.rejected?.includes(expected.digest)) {
      return { stage: expected.stage, changed: false, stories: [] };
    }
    // Typed twice, the same note would have the same work paid for twice.
    const named = options.stage && stageRow(draft.run, options.stage);
    if (
      named &&
      !expected &&
      !options.repo &&
      named.gate.status === 'rejected' &&
      named.gate.note === note &&
      !hasRun(named)
    ) {
      return { stage: named.id, changed: false, stories: [] };
    }
    const stage = target(draft, options.stage, expected);
    const digest = gateDigest(draft, stage);
    const said = `${describeActor(actor)} sent the ${stage.id} stage back:\n${note}`;
    draft.emit('gate.rejected', {
      stage: stage.id,
      actor: actor.by,
      payload: { note, digest, via: actor.via, caller: actor.caller, continue: options.carryOn ?? false },
    });
    const stories = workOf(stage.id) === 'build' ? followUp(draft, { note, said, repo: options.repo }) : [];
    if (workOf(stage.id) !== 'build') {
      sendBack(draft, stage, said);
      markLaterStale(draft, stage.id, said);
    }
    changeStage(stage, { type: 'gate-rejected', ...actor, at: draft.at, note, digest });
    return { stage: stage.id, changed: true, stories };
  });
}

/** Whether a turn has been taken since the stage was last sent back. */
function hasRun(stage: StageRow): boolean {
  return stage.tasks.some((task) => (task.round ?? 0) === (stage.round ?? 0));
}

function target(draft: Draft, named: StageId | undefined, expected: GateRef | undefined): StageRow {
  if (
    named === undefined ||
    (expected && expected.stage === named && stageRow(draft.run, named).gate.status !== 'approved')
  ) {
    return stageAtGate(draft, expected).stage;
  }
  const stage = stageRow(draft.run, named);
  const hasWork =
    workOf(named) === 'build' ? draft.run.stories.some((story) => story.status !== 'todo') : stage.outputs.length > 0;
  if (!hasWork)
    throw refused(
      'nothing-to-reject',
      `the ${named} stage has ${stage.status === 'skipped' ? 'been skipped' : 'produced nothing yet'} in this run`,
    );
  if (expected && (expected.stage !== named || expected.digest !== gateDigest(draft, stage))) {
    throw refused(
      'stale-gate',
      `that line was for ${expected.stage}@${expected.digest}, which is not what the ${named} stage holds now`,
    );
  }
  return stage;
}
