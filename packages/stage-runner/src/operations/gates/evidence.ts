import { type Evidence, EXIT, type StageId, TldrxError } from '@tldrx/schemas';
import { phaseOf } from '@tldrx/schemas/internal';
import { readDataFile, renderHandoff } from '@tldrx/state-files/internal';
import { judgeClaims } from '../../checkouts/check-claims.js';
import { gateDigest } from '../../core/digest.js';
import type { Draft } from '../../core/draft.js';
import type { StageRow } from '../../core/row-types.js';
import type { RunSnapshot } from '../../core/snapshot.js';
import { bullets, headline } from '../../core/text.js';
import type { RunOptions } from '../../store/options.js';

/** A blank evidence form. It does not validate until it is filled in. */
export function gateTemplate(): string {
  return `# Evidence for: tldrx approve --as-agent --evidence <this file>
verdict:        # sign or refuse
by:             # who checked, such as "driver (claude/opus)"
checks:         # to sign, at least one is measured and has a source that resolves
  - text:       # what you checked and what you saw
    basis:      # measured, inferred or assumed
    sources: [] # [repo:]path[:line[-line]], 01-what/intent.md, 04-build/log/S1.md, F012, Q3, brief, absent:path#text
    quote:      # words from a cited file; without them, a check of a file is recorded as inferred
`;
}

export async function readEvidence(
  snapshot: RunSnapshot,
  stage: StageId,
  options: RunOptions & { evidence: string | Evidence },
): Promise<Evidence> {
  const name = typeof options.evidence === 'string' ? options.evidence : 'the evidence';
  const evidence = typeof options.evidence === 'string' ? readDataFile('evidence', options.evidence) : options.evidence;
  const { problems, recorded } = await judgeClaims(evidence.checks, stage, snapshot, options, 'checks');
  // A web address is never fetched, so it cannot be what a signature rests on.
  const measured = evidence.checks.some(
    ({ basis, sources }) => basis === 'measured' && sources.some((source) => !source.startsWith('https://')),
  );
  if (evidence.verdict === 'sign' && !measured)
    problems.push('checks has no measured check with a source that tldrx can look up');
  if (problems.length === 0) return { ...evidence, checks: recorded };
  throw new TldrxError('invalid-evidence', `${name} cannot be accepted:\n${bullets(problems)}`, {
    fix: 'correct the file and run the same line again',
    exitCode: EXIT.invalid,
  });
}

export function saveEvidence(draft: Draft, stage: StageRow, evidence: Evidence): string {
  const path = `${phaseOf(stage.id)}/gate-evidence/${stage.id}.md`;
  const summary = `Verdict: ${evidence.verdict}. By ${headline(evidence.by)}, an agent, at ${draft.at}, on ${stage.id}@${gateDigest(draft, stage)}.`;
  draft.appendFile(
    path,
    `${renderHandoff({ title: `Evidence for the ${stage.id} gate`, summary, claims: evidence.checks })}\n`,
  );
  return path;
}
