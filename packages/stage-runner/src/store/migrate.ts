// The one place that knows how release 0.1.0 stored things otherwise. Nothing else reads data out of tldrx's sentences.
import type { DeveloperResult, Run, StageRow, StoryRow, TaskRow } from '@tldrx/schemas';
import { storedStages } from '@tldrx/schemas/internal';
import { ROLE_RULES, roleOf } from '../core/role-rules.js';

const ANSWER = /^(Q\d+) was answered \((F\d+), /;
const SUBJECT_LINE = /^Subject: *(\S.*)\s*/;

/** An answer was a plain note, which began with its question and its fact. */
function nameAnswers(row: StageRow | StoryRow): void {
  for (const text of row.notes ?? []) {
    const [, question, fact] = ANSWER.exec(text) ?? [];
    if (question && fact && !row.answer_notes?.some((known) => known.text === text))
      row.answer_notes = [...(row.answer_notes ?? []), { text, question, fact }];
  }
}

/** A commit's subject was the first line of the developer's summary: in a row, and in a result that is still out. */
export function takeSubject(work: StoryRow | DeveloperResult): void {
  const [line, subject] = SUBJECT_LINE.exec(work.summary ?? '') ?? [];
  if (line && !work.subject) Object.assign(work, { subject, summary: work.summary?.slice(line.length) });
}

/** A repair did not name its turn. Turns that were cut off or met an outage may have followed that one. */
function nameRepairedTurn(row: StageRow | StoryRow, tasks: TaskRow[]): void {
  if (!row.repairing || row.repair_of !== undefined) return;
  const repaired = tasks.findLast((task) => ROLE_RULES[roleOf(task)].repairs.includes(task.failure ?? ''));
  if (repaired) row.repair_of = repaired.id;
}

/** Brings a run's rows to today's form, in place. The next transaction saves that. */
export function migrate(run: Run): void {
  const stages = storedStages(run);
  const tasks = stages.flatMap((stage) => stage.tasks);
  for (const row of [...stages, ...run.stories]) nameAnswers(row);
  for (const stage of stages)
    nameRepairedTurn(
      stage,
      stage.tasks.filter(({ story }) => !story),
    );
  for (const row of run.stories) {
    takeSubject(row);
    nameRepairedTurn(
      row,
      tasks.filter(({ story }) => story === row.id),
    );
  }
}
