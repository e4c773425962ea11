import { formatSpend, formatUsd } from '@tldrx/budget';
import type { RunView } from '@tldrx/stage-runner';
import { commandBlock, list, literal } from './markdown.js';
import { joined } from './text.js';

function describeState({ outcome_text, status, cursor }: RunView): string {
  return outcome_text ?? joined(' in ', status.replace('_', ' '), cursor?.stage);
}

/** The opening line of a report, in Markdown. */
export function headline(view: RunView): string {
  const spent = `${formatSpend(view.spend)}, of a ${formatUsd(view.ceiling_usd)} ceiling`;
  return literal(`Run ${view.run} (${view.scope}) · ${describeState(view)}. Spent: ${spent}.`);
}

/** What holds a run and the line to type, in Markdown; empty when there is nothing to say. */
export function standing({ waiting, problem, questions, next, epic, read_only }: RunView): string {
  const open = waiting?.kind === 'question' ? [] : questions.map(({ id, title }) => `${id} is still open: ${title}`);
  return joined(
    '\n\n',
    waiting && literal(waiting.summary),
    problem && literal(joined(' ', problem.message, problem.fix && `(${problem.fix})`)),
    list(open),
    read_only && literal(`Read-only: ${read_only}.`),
    epic && literal(`The work is on branch ${epic}.`),
    next && `Next:\n\n${commandBlock(next)}`,
  );
}
