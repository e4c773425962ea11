import { formatSpend, formatUsd } from '@tldrx/budget';
import { phaseOf } from '@tldrx/schemas/internal';
import type { RunState } from '@tldrx/state-files';
import { isPassed } from '../core/cursor.js';
import { describeFact } from '../core/facts/attribution.js';
import { describeDelivery } from '../core/outcome.js';
import type { StageRow, StoryRow } from '../core/row-types.js';
import { stagesOf } from '../core/rows.js';
import { spendOf } from '../core/spend.js';
import { describeSignature } from '../core/stage-line.js';
import { whyUnfinished } from '../core/stories/progress.js';
import { describeCheck, describeVerification } from '../core/stories/verification.js';
import { bullets, headline, truncate } from '../core/text.js';

// GitHub refuses a body of more than 65,536 characters.
const MAX_INTENT_CHARACTERS = 20_000;
const MAX_BODY_CHARACTERS = 60_000;

const CODE_OR_TAG = /^ {0,3}(`{3,}|~{3,})[^`\n]*\n[^]*?^ {0,3}\1|(?<!`)(`+)(?!`).*?(?<!`)\2(?!`)|\\.|<(?=[a-z/!?])/gim;

/** GitHub would drop the tag in `List<Item>`, and an open comment would hide all that follows it. */
function withoutHtml(markdown: string): string {
  return markdown.replace(CODE_OR_TAG, (found) => (found === '<' ? '\\<' : found));
}

export function pullRequestText(state: RunState): string {
  const { run, budget } = state;
  const intent = (state.documents[`${phaseOf('what')}/intent.md`] ?? state.brief ?? '').trim();
  const decisions = state.facts.filter((fact) => fact.source.run === run.run && fact.area !== 'brief');
  const known = (run.accepted_red ?? []).map(({ check, by, note }) => `${check}, accepted by ${by}: ${note}`);
  const sections: [string, string][] = [
    ['Intent', truncate(intent, MAX_INTENT_CHARACTERS)],
    ['Stories', bullets(run.stories.map((row) => storyEntry(state, row)))],
    ['Known failures', bullets(known)],
    [
      'Signatures',
      bullets(
        stagesOf(run)
          .filter(({ status }) => status !== 'skipped')
          .map((stage) => signatureEntry(state, stage)),
      ),
    ],
    ['Decisions', bullets(decisions.map(describeFact))],
    ['Cost', `${formatSpend(spendOf(run))}; the ceiling was ${formatUsd(budget.ceiling_usd)}.`],
  ];
  const body = sections
    .filter(([, text]) => text)
    .map(([heading, text]) => {
      // Quoted, so that the document's own headings cannot pass for sections of this text.
      const margin = heading === 'Intent' ? '> ' : '';
      return `## ${heading}\n\n${withoutHtml(text).replaceAll(/^/gm, margin)}`;
    });
  return `${truncate([`${describeDelivery(run)}, in tldrx run \`${run.run}\`.`, ...body].join('\n\n'), MAX_BODY_CHARACTERS)}\n`;
}

function storyEntry(state: RunState, row: StoryRow): string {
  const title = headline(state.stories.find(({ id }) => id === row.id)?.title ?? '');
  const subject = `**${row.id}** ${title}${state.run.repos.length > 1 ? ` (${row.repo})` : ''}`;
  if (row.status !== 'done') return `${subject}: ${whyUnfinished(state, row)}`;
  const details = [
    ...(row.checks ?? []).map(describeCheck),
    ...(row.landed?.weakened ?? []).map((text) => `weakens the tests: ${text}`),
  ];
  return [`${subject}: ${describeVerification(row)}`, bullets(details)].filter(Boolean).join('\n');
}

function signatureEntry(state: RunState, stage: StageRow): string {
  const { gate } = stage;
  if (!isPassed(state, stage)) return `${stage.id}: not signed`;
  const overrode = bullets((gate.overrode ?? []).map((text) => `signed over ${headline(text, 300)}`));
  return [`${stage.id}: ${describeSignature(gate)}, ${gate.at}${gate.note ? `: ${headline(gate.note)}` : ''}`, overrode]
    .filter(Boolean)
    .join('\n');
}
