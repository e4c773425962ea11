import { type StageId, TldrxError } from '@tldrx/schemas';
import { workOf } from '@tldrx/schemas/internal';
import { epicBranch } from '../branch-names.js';
import { parseStage } from '../catalog.js';
import { commandLine, lineFor, resumeArgs } from '../command-lines.js';
import { isPassed } from '../cursor.js';
import { gateDigest } from '../digest.js';
import { refused } from '../errors.js';
import type { StageRow } from '../row-types.js';
import { stageRow } from '../rows.js';
import type { RunSnapshot } from '../snapshot.js';
import type { Step } from '../step.js';
import { hasUncheckedEpic } from '../stories/epic-head.js';
import { liveStories } from '../stories/progress.js';
import { decide, endOfStage } from './decide.js';

export interface GateRef {
  stage: StageId;
  digest: string;
}

export function parseGate(token: string | undefined): GateRef | undefined {
  if (token === undefined) return undefined;
  const [, stage, digest] = /^([^@]+)@(.+)$/.exec(token.trim()) ?? [];
  if (stage && digest) return { stage: parseStage(stage), digest };
  throw new TldrxError('usage', `--gate is "${token}"; expected <stage>@<digest>`, {
    fix: 'copy the line from tldrx run status',
  });
}

/** A signed stage that was edited has no work of its own, so it need not wait for the turns of a later one. */
function stepAtGate(snapshot: RunSnapshot): Step {
  const step = decide(snapshot);
  if (step.kind !== 'turns' || step.chores.some(({ kind }) => kind !== 'settle')) return step;
  const stage = stageRow(snapshot.run, step.stage);
  return stage.gate.status === 'approved' ? endOfStage(snapshot, stage) : step;
}

/** The stage whose work is finished and waits for a signature or for answers, and the step that says so. */
export function stageAtGate(snapshot: RunSnapshot, expected: GateRef | undefined): { stage: StageRow; step: Step } {
  const { run } = snapshot;
  const step = stepAtGate(snapshot);
  if (step.kind === 'finished') throw refused('no-gate', `run ${run.run} is closed, and no gate waits`);
  if (workOf(step.stage) === 'build' && hasUncheckedEpic(snapshot) && liveStories(snapshot).length === 0)
    throw refused(
      'stale-gate',
      `${epicBranch(run)} has moved, and has to be checked before anything is signed`,
      commandLine(resumeArgs(run)),
    );
  // Its work is finished, and the rehearsal has failed meanwhile.
  if (
    step.kind === 'refuse' &&
    stageRow(run, step.stage).outputs.length > 0 &&
    !stageRow(run, step.stage).due &&
    workOf(step.stage) !== 'build'
  )
    throw refused(step.reason.code, step.reason.message, step.reason.fix);
  const waits = step.kind === 'close-gate' || (step.kind === 'wait' && ['gate', 'question'].includes(step.on.kind));
  if (!waits)
    throw refused(
      'no-gate',
      `no gate waits: the ${step.stage} stage has not finished its work`,
      commandLine(resumeArgs(run)),
    );
  const stage = stageRow(run, step.stage);
  if (expected && (expected.stage !== stage.id || expected.digest !== gateDigest(snapshot, stage))) {
    const why =
      expected.stage === stage.id
        ? `the ${stage.id} stage's documents have changed since`
        : `the ${stage.id} gate is the one that waits now`;
    throw refused(
      'stale-gate',
      `that line was for ${expected.stage}@${expected.digest}, but ${why}`,
      `read it first: ${lineFor(run, 'show')}`,
    );
  }
  return { stage, step };
}

export function isSigned(snapshot: RunSnapshot, expected: GateRef | undefined): expected is GateRef {
  const stage = expected && stageRow(snapshot.run, expected.stage);
  if (workOf(stage?.id) === 'build' && snapshot.moved.length > 0) return false;
  return stage !== undefined && stage.gate.digest === expected?.digest && isPassed(snapshot, stage);
}
