import { EXIT, type Signer, type StageId, TldrxError } from '@tldrx/schemas';
import { deciderOf } from '../../checkouts/actor.js';
import { readSnapshot } from '../../checkouts/read-snapshot.js';
import type { Actor } from '../../core/actor.js';
import { commandLine } from '../../core/command-lines.js';
import { isSigned, parseGate, stageAtGate } from '../../core/decide/at-gate.js';
import type { Draft } from '../../core/draft.js';
import { refused } from '../../core/errors.js';
import type { StageRow } from '../../core/row-types.js';
import type { Hold } from '../../core/step.js';
import { bullets } from '../../core/text.js';
import { markLaterStale } from '../../core/transitions/reopen-stage.js';
import { sign } from '../../core/transitions/sign.js';
import { catchUp } from '../../engine/catch-up.js';
import { changeLive } from '../../store/change.js';
import type { RunOptions } from '../../store/options.js';

/** The gate to sign, and the note that goes with it. */
export interface ApproveOptions extends RunOptions {
  /** `<stage>@<digest>`: refuses to sign any other gate, or changed documents. */
  gate?: string;
  note?: string;
  /** For a small edit to a signed document: the later stages stand. */
  keepLater?: boolean;
}

/** What a signature did. */
export interface Approval {
  stage: StageId;
  /** False when this very signature had been applied before. */
  changed: boolean;
  /** The conditions that were signed over. */
  overrode: string[];
}

/** Signs the gate that waits, as a person, after checking it again from disk. */
export function approve(options: ApproveOptions): Promise<Approval> {
  return approveAs('person', options);
}

/** In an agent's shell the signer is an agent, whatever the caller says. */
export async function approveAs(signer: Signer, options: ApproveOptions): Promise<Approval> {
  const expected = parseGate(options.gate);
  const actor = await deciderOf(options);
  await catchUp(options);
  const { unresolved, moved } = await readSnapshot(options);
  return changeLive(options, (draft) => {
    const current = { ...draft, unresolved, moved };
    if (isSigned(current, expected)) return { stage: expected.stage, changed: false, overrode: [] };
    const { stage, step } = stageAtGate(current, expected);
    if (step.kind === 'wait' && step.on.kind === 'question') {
      throw refused(
        'open-question',
        `a gate cannot be signed over an open question. ${step.on.summary}`,
        commandLine(step.on.args),
      );
    }
    const holds = step.kind === 'wait' ? step.on.holds : [];
    requireSignable(holds, actor);
    if (stage.gate.status === 'approved' && !options.keepLater) passEditsOn(draft, stage);
    const overrode = holds.filter(({ label }) => label !== 'edited').map(({ label, text }) => `${label}: ${text}`);
    sign(draft, stage, {
      ...actor,
      signer: actor.via ? 'agent' : signer,
      note: options.note ?? '',
      overrode: overrode.length > 0 ? overrode : undefined,
    });
    return { stage: stage.id, changed: true, overrode };
  });
}

function requireSignable(holds: Hold[], actor: Actor): void {
  const invalid = holds.filter(({ label }) => label === 'invalid').map(({ text }) => text);
  if (invalid.length > 0) {
    throw new TldrxError('invalid-file', `a gate cannot be signed over an invalid file:\n${bullets(invalid)}`, {
      fix: 'correct the file, or send the stage back with tldrx reject --note',
    });
  }
  if (actor.via && holds.some(({ label }) => label === 'refusal')) {
    throw new TldrxError(
      'refusal',
      "an agent refused this gate, so only a person can sign it, and this is an agent's shell",
      {
        fix: 'type the same line in a terminal of your own',
        exitCode: EXIT.waiting,
      },
    );
  }
}

function passEditsOn(draft: Draft, stage: StageRow): void {
  markLaterStale(draft, stage.id, `The owner edited the approved ${stage.id} stage.\n${draft.describeEdits(stage)}`);
}
