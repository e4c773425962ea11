import { BUILD_STAGE, PLAN_STAGE } from '@tldrx/schemas/internal';
import { loadStages } from '@tldrx/stage-runner/internal';
import { clip } from '@tldrx/utils';
import type { Lesson } from '@tldrx/workspace';
import { textOf } from '../log/fields.js';
import { ofType } from '../log/history.js';
import { runFile } from '../log/run-log.js';
import type { RunRecord } from '../run-record.js';
import type { Setbacks } from './setbacks.js';

// Each lesson goes into later prompts, so a long text is cut; its source has the whole.
const MAX_QUOTE_CHARACTERS = 400;

const quote = (text: string): string => `"${clip(text, MAX_QUOTE_CHARACTERS)}"`;

/** Lessons quote what was said and hold no count, so that each reads the same however the run goes on. */
export function lessonsOf(
  { view, state, moments }: RunRecord,
  { rejections, check_failures, findings }: Setbacks,
): Lesson[] {
  // A project may give a stage an expert of its own, and then no other is loaded for it.
  const experts = new Map<string | null, string>(
    Object.entries(loadStages(state.root)).map(([id, { expert }]) => [id, expert]),
  );
  const lessons = new Map<string, Lesson>();
  const propose = (expert: string | undefined, line: number, text: string): void => {
    const source = `${runFile(view.run, 'events.jsonl')}:${line}`;
    if (expert && !lessons.has(expert + text)) lessons.set(expert + text, { expert, text, source });
  };

  for (const { stage, story, note, line } of rejections) {
    if (note)
      propose(
        experts.get(stage),
        line,
        `An earlier ${story ? 'story' : `${stage} stage`} was sent back with: ${quote(note)}`,
      );
  }
  for (const { check, repo, stage, command, count, on_base, line } of check_failures) {
    const isKnownRed = on_base > 0 && state.run.accepted_red?.some((red) => red.check === check);
    if (count - on_base < 2 || isKnownRed) continue;
    const where = repo ? ` in ${repo}` : '';
    propose(
      experts.get(stage),
      line,
      `The ${check} check${where} has failed repeatedly on work that was handed in: ${command ? `run ${quote(command)}` : 'satisfy it'} before you finish.`,
    );
  }
  for (const { text, source, blocking, line } of findings) {
    const lead = blocking ? 'A reviewer sent an earlier story back for' : 'A reviewer noted, without blocking';
    propose(experts.get(BUILD_STAGE), line, `${lead}: ${quote(text)}${source ? ` at ${clip(source, 200)}` : ''}`);
  }
  for (const { turn, payload, line } of moments) {
    const error = turn?.failure === 'invalid' && textOf(payload.error);
    const expert = turn?.role === 'reviewer' ? 'reviewer' : experts.get(turn?.stage ?? null);
    if (error) propose(expert, line, `An earlier result had to be repaired: ${quote(error)}`);
  }
  for (const { id, status, title } of view.stories) {
    const blocked = ofType(moments, 'story.blocked').findLast(({ payload }) => payload.story === id);
    const reason = textOf(blocked?.payload.reason);
    if (blocked && reason && (status === 'blocked' || status === 'dropped')) {
      propose(
        experts.get(PLAN_STAGE),
        blocked.line,
        `The story ${quote(textOf(title) ?? id)} could not be finished as planned: ${quote(reason)}`,
      );
    }
  }
  return [...lessons.values()];
}
