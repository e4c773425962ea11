import type { Run } from '@tldrx/schemas';
import { workOf } from '@tldrx/schemas/internal';
import type { QuestionEntry, StateEdit } from '@tldrx/state-files';
import { describeEdit } from '@tldrx/state-files/internal';
import { pluralize } from '@tldrx/utils';
import { argsFor, resumeArgs } from '../command-lines.js';
import { gateToken } from '../digest.js';
import { describeDelivery } from '../outcome.js';
import type { StageRow } from '../row-types.js';
import { pendingTurns, policyOf } from '../rows.js';
import type { RunSnapshot } from '../snapshot.js';
import type { Hold, Waiting } from '../step.js';
import { headline } from '../text.js';

export function answerArgs(run: Run, question: QuestionEntry, choice?: string, decider = 'owner'): string[] {
  const answer = choice ?? question.recommended ?? (question.options.length > 0 ? '<letter>' : '<your answer>');
  return argsFor(run, 'answer', question.id, answer, '--decided-by', decider);
}

export function waitForQuestions({ run }: RunSnapshot, questions: QuestionEntry[]): Waiting {
  const holds = questions.map(
    (question): Hold => ({ label: 'questions', text: `${question.id} is open: ${question.title}` }),
  );
  const [first] = questions as [QuestionEntry];
  const others = questions.length > 1 ? ` (and ${pluralize(questions.length - 1, 'more question')})` : '';
  const lead = workOf(first.stage) === 'build' && run.stories.length > 0 ? `${describeDelivery(run)}. ` : '';
  return {
    kind: 'question',
    summary: `${lead}${first.id}: ${first.title}${others}`,
    args: answerArgs(run, first),
    holds,
  };
}

export function waitForGate(snapshot: RunSnapshot, stage: StageRow, holds: Hold[]): Waiting {
  const { run } = snapshot;
  const lead = workOf(stage.id) === 'build' ? `${describeDelivery(run)}. ` : '';
  const signer = policyOf(run, stage.id) === 'agent' && holds.length === 0 ? "an agent's or a person's" : "a person's";
  const why = holds.length > 0 ? `: ${holds.map((hold) => headline(hold.text, 300)).join('; ')}` : '';
  const invalid = holds.some(({ label }) => label === 'invalid');
  return {
    kind: 'gate',
    summary: `${lead}The ${stage.id} gate waits for ${invalid ? 'a file to be corrected' : `${signer} signature`}${why}`,
    args: invalid ? resumeArgs(run) : argsFor(run, 'approve', '--gate', gateToken(snapshot, stage)),
    holds,
  };
}

export function waitForHost({ run }: RunSnapshot): Waiting {
  const turns = pendingTurns(run).map(({ stage, task }) => `${task.id} (${task.role} of ${task.story ?? stage.id})`);
  return {
    kind: 'host',
    summary: `${turns.length === 1 ? 'The bundle of' : 'The bundles of'} ${turns.join(', ')} ${turns.length === 1 ? 'is' : 'are'} out with a host`,
    args: argsFor(run, 'next --commit'),
    holds: [],
  };
}

const PAUSE_CAUSES = {
  outage: 'is overloaded or cannot be reached',
  'rate-limit': 'is rate-limited',
  quota: 'is out of quota or credit',
  'refused-key': 'refused the key',
};

export function describePause({ limits }: Run, { model, resumes_at }: NonNullable<Run['paused']>): string {
  const { cause = 'rate-limit', stated } = limits?.[model] ?? {};
  const state = `${model} ${PAUSE_CAUSES[cause]}${stated ? ` until ${resumes_at}` : ''}, and no other model is usable`;
  return stated ? state : `${state}; the next try is due at ${resumes_at}`;
}

export function waitForLimit(run: Run, paused: NonNullable<Run['paused']>): Waiting {
  return { kind: 'limit', summary: describePause(run, paused), args: resumeArgs(run), holds: [] };
}

/** On an attended run, work that is due is for the host or for CI to pick up. */
export function waitForAttendant({ run }: RunSnapshot): Waiting {
  return {
    kind: 'host',
    summary:
      run.attended_by === 'ci'
        ? 'The run is handed to CI, which goes on once .tldrx/ and tldrx-work/ are committed and pushed'
        : "The run is attended, and the next step is the host's",
    args: resumeArgs(run),
    holds: [],
  };
}

export function waitForState(run: Run, edit: StateEdit): Waiting {
  return {
    kind: 'state',
    summary: `${describeEdit(edit)}. Nothing is launched or overwritten until a person has looked (state-edited)`,
    args: argsFor(run, 'run state restore'),
    holds: edit.files.map(({ path }) => ({ label: 'state-edited', text: `${path} is not as tldrx wrote it` })),
  };
}
