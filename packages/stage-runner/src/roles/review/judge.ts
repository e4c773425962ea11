import { type Finding, type ReviewerResult, validate } from '@tldrx/schemas';
import { readText } from '@tldrx/state-files/internal';
import { listFirst, quietly } from '@tldrx/utils';
import type { StoryRow } from '../../core/row-types.js';
import type { RunSnapshot } from '../../core/snapshot.js';
import { headline } from '../../core/text.js';
import { bundleFile } from '../../store/bundle.js';
import type { RunOptions } from '../../store/options.js';
import { type Lookup, lookUpAll, placesIn, sourceProblem } from './places.js';
import { refusedExpectations, undoneOf } from './rulings.js';

const HOW_TO_POINT =
  'Give each blocking finding a source that exists: path or path:line; for something missing, the file where it belongs, or "story". Keep every finding that is true, and withdraw only one that you find to be false.';

/** A review as it goes on the record. */
export interface Review extends Pick<ReviewerResult, 'verdict' | 'summary' | 'reviewed' | 'findings'> {
  undone: string[];
}

/** Whether its developer changed nothing, so that there is no diff to review. */
export function isUnchanged({ changed = [], commit, base }: StoryRow): boolean {
  return changed.length === 0 || (commit !== undefined && commit === base);
}

const blockingOf = (result: ReviewerResult | undefined): Finding[] =>
  result?.findings.filter(({ blocking }) => blocking) ?? [];

/** The result that this turn repairs, if it was well formed. */
function refusedResult(snapshot: RunSnapshot, { repair_of }: StoryRow): ReviewerResult | undefined {
  const text = repair_of && quietly(() => readText(bundleFile(snapshot, repair_of, 'result.json'), snapshot));
  const checked = text ? quietly(() => validate('reviewer-result', JSON.parse(text))) : undefined;
  return checked?.ok ? checked.value : undefined;
}

/** A repair cannot approve its way past a finding that pointed at something. One that did not stays on the record. */
function carriedOver(refused: ReviewerResult | undefined, row: StoryRow, lookUp: Lookup): Finding[] {
  return blockingOf(refused).map((finding) =>
    sourceProblem(finding.source, row, lookUp) === null
      ? finding
      : { ...finding, text: `Withdrawn, when asked where it is: ${finding.text}`, blocking: false },
  );
}

function approvalProblem({ reviewed }: ReviewerResult, row: StoryRow, lookUp: Lookup): string | null {
  const changed = new Set(row.changed);
  const named = (test: (path: string) => boolean): boolean =>
    reviewed.some((written) => changed.has(written) || placesIn(written, row).some(({ path }) => test(path)));
  if (isUnchanged(row)) {
    return named((path) => lookUp(path).some(({ kind }) => kind === 'file'))
      ? null
      : 'nothing was changed, so an approval has to name, in reviewed, the files that already satisfy the story';
  }
  return named((path) => changed.has(path))
    ? null
    : `an approval has to name, in reviewed, the changed files that were read: ${listFirst([...changed], 30)}`;
}

export async function judgeReview(
  result: ReviewerResult,
  about: { snapshot: RunSnapshot; row: StoryRow },
  options: RunOptions,
): Promise<{ problems: string[] } | Review> {
  const { snapshot, row } = about;
  const refused = refusedResult(snapshot, row);
  const sources = [...blockingOf(result), ...blockingOf(refused)].flatMap(({ source }) => source ?? []);
  const lookUp = await lookUpAll([...sources, ...(isUnchanged(row) ? result.reviewed : [])], about, options);
  const unplaced = result.findings.flatMap(({ text, source, blocking }, index) => {
    const problem = blocking && sourceProblem(source, row, lookUp);
    const cited = source?.trim() ? `its source, ${headline(source)},` : 'it';
    return problem ? [`findings[${index}] ("${headline(text, 80)}") is blocking, and ${cited} ${problem}`] : [];
  });
  if (unplaced.length > 0) return { problems: [HOW_TO_POINT, ...unplaced] };

  const tests = (row.changed_expectations ?? []).map(({ test }) => test);
  const own = [...result.findings, ...refusedExpectations(result, tests)];
  const approves = (findings: Finding[]): boolean =>
    result.verdict === 'approve' && !findings.some(({ blocking }) => blocking);
  const findings = approves(own)
    ? [...own, ...carriedOver(refused, row, lookUp), ...refusedExpectations(refused ?? {}, tests)]
    : own;
  // An approval beside a blocking finding contradicts itself, and the finding is the safer half.
  const verdict = approves(findings) ? 'approve' : 'changes';
  const problem = verdict === 'approve' && approvalProblem(result, row, lookUp);
  if (problem) return { problems: [problem] };
  const undone = undoneOf({ undone: result.undone ?? refused?.undone }, row.left_undone);
  return { verdict, summary: result.summary, reviewed: result.reviewed, findings, undone };
}
