import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Claim, StageRow } from '@tldrx/schemas';
import { storedStages } from '@tldrx/schemas/internal';
import { phaseIn } from '@tldrx/stage-runner/internal';
import { digestOf, parseHandoff, readText } from '@tldrx/state-files/internal';
import { textOf, textsOf } from '../log/fields.js';
import type { Moment } from '../log/history.js';
import type { RunRecord } from '../run-record.js';
import { joined, NOT_RECORDED } from '../text.js';

function describeClaim({ basis, text, sources }: Claim): string {
  return `${basis}: ${text}${sources.length > 0 ? ` [${sources.join(', ')}]` : ''}`;
}

/** What a signature rested on: the documents with their claims, an agent's evidence, and what was signed over. */
export function groundsOf(moment: Moment, { state }: RunRecord): string[] {
  const digest = textOf(moment.payload.digest);
  const stage = storedStages(state.run).find(({ id }) => id === moment.stage);
  const overrode = textsOf(moment.payload.overrode).map((hold) => `Signed in spite of ${hold}`);
  if (!digest || !stage) return [`Which documents were signed is ${NOT_RECORDED}.`, ...overrode];
  const evidence = moment.payload.evidence ? evidenceOf(state, stage, digest) : [];
  if (stage.gate.digest !== digest) {
    return [
      `It rested on ${stage.id}@${digest}; that signature was later taken back or replaced.`,
      ...evidence,
      ...overrode,
    ];
  }
  const signed = Object.entries(stage.gate.files ?? {});
  const unchanged = signed
    .filter(([path, was]) => digestOf(state.documents[path] ?? '').startsWith(was))
    .map(([path]) => path);
  const names = signed.map(([path]) => joined(' ', path, !unchanged.includes(path) && '(changed since)'));
  const handoff = `${phaseIn(state.run, stage.id)?.id}/handoff.md`;
  const claims = unchanged.includes(handoff) ? parseHandoff(state.documents[handoff] ?? '') : [];
  return [
    joined(': ', `It rested on ${stage.id}@${digest}`, names.join(', ')),
    ...claims.map((claim) => `Claim, ${describeClaim(claim)}`),
    ...evidence,
    ...overrode,
  ];
}

// The file keeps each verdict that was given on the gate, and each names the digest that it is about. None follows a signature.
function evidenceOf({ root, dir, run }: RunRecord['state'], { id }: StageRow, digest: string): string[] {
  const path = `${phaseIn(run, id)?.id}/gate-evidence/${id}.md`;
  const verdicts = existsSync(join(dir, path)) ? readText(join(dir, path), { root }).split(/^(?=# )/m) : [];
  const signing = verdicts.findLast((text) => text.includes(`@${digest}`));
  if (!signing) return [`The agent's evidence is no longer in ${path}.`];
  return parseHandoff(signing).map((check) => `The agent's evidence, ${describeClaim(check)}`);
}
