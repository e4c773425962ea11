import type { Proof } from '@tldrx/schemas';
import { isTestPath, testId } from '@tldrx/test-analysis';
import { isImportError, proofFiles, provingTests, reportedIn } from '@tldrx/test-analysis/internal';
import type { RunSnapshot } from '../../core/snapshot.js';
import type { CheckRun } from '../../core/stories/check-runs.js';
import { baseCheck, isRed } from '../../core/stories/checks.js';
import { lacksProof } from '../../core/stories/proof.js';
import { type CleanRoom, runTrial, upTo } from './clean-room.js';
import { inspectDiff, type StoryDiff } from './inspect-diff.js';
import type { Verdict } from './judge-commit.js';
import { filesToRun, inlineChanges, layTests } from './swap-tests.js';

const MAX_NAMES = 10;

export interface ProofResult {
  /** Undefined when the old code could not be tried. */
  proof?: Proof;
  by?: string[];
}

interface Evidence {
  /** Something ran and failed on the old code. */
  failing?: string[];
  /** Something could not be loaded there. */
  unloaded?: string[];
}

const newTestFiles = (diff: StoryDiff): string[] => [
  ...proofFiles(diff.changes),
  ...inlineChanges(diff).flatMap(({ path, after }) => (after === null ? [] : path)),
];

function byExitCode({ row, output }: CheckRun): Evidence {
  if (!isRed(row)) return {};
  return isImportError(output) ? { unloaded: [] } : { failing: [] };
}

/** Puts a story's tests on old code, with the old dependencies. Null when that cannot be run. */
async function tryOnOldCode(
  room: CleanRoom,
  diff: StoryDiff,
  check: CheckRun,
  verdict: Verdict,
  wasRed: boolean,
): Promise<Evidence | null> {
  const { row, report: now } = check;
  const files = newTestFiles(diff);
  const deleted = diff.changes.flatMap(({ path, after }) => (after === null && isTestPath(path) ? path : []));
  // With only an exit code to go by, a command that misses a deleted file would pass for a proof.
  const paths = now ? undefined : [...proofFiles(diff.changes), ...(wasRed ? deleted : [])];
  const only = now && filesToRun(diff, 'after', now);
  const trial = { commit: diff.base, names: upTo(row.name, verdict.runs), only };
  const run = (await runTrial(room, { ...trial, overlay: (at) => layTests(at, diff, 'after', paths) })).runs.at(-1);
  if (!run || run.unreadable) return null;
  if (!now) return byExitCode(run);
  if (!run.report) return isRed(run.row) ? { unloaded: [] } : {};
  const { failing, unloaded } = provingTests({ base: verdict.onBase.get(row.name), now, newOnOld: run.report });
  const steady = failing.filter((test) => !row.flaky?.includes(test));
  if (steady.length > 0) return { failing: steady };
  if (unloaded.length > 0) return { unloaded };
  // Tests inside a new source file have no place in the old code.
  if (inlineChanges(diff).some(({ before }) => before === null)) return { unloaded: [] };
  // The command may also start a runner that gives no report, and the story's tests may be that one's.
  const isElsewhere = !files.some(reportedIn([now])) && !isRed(row) && !run.row.failed;
  return isElsewhere && !wasRed ? byExitCode(run) : {};
}

/** A test that failed before the work and passes after it, unchanged, is a proof too. */
function mended({ changed }: StoryDiff, { runs, onBase }: Verdict): string[] {
  return runs.flatMap(({ row, report }) => {
    const passing = new Set(report?.tests.filter(({ status }) => status === 'passed').map(testId));
    return (onBase.get(row.name)?.tests ?? [])
      .filter((test) => test.status === 'failed' && !changed.includes(test.file ?? test.suite))
      .map(testId)
      .filter((test) => passing.has(test));
  });
}

/** Whether a story's tests fail without its change. In a scope that needs a proof, they have to run to count. */
export async function prove(
  room: CleanRoom,
  snapshot: RunSnapshot,
  { story, diff, verdict, isWeakened }: { story: string; diff: StoryDiff; verdict: Verdict; isWeakened: boolean },
): Promise<ProofResult> {
  const { run, scope } = snapshot;
  const { repo } = room.checkout;
  const proved = (by: string[]): ProofResult => ({ proof: 'proved', by: [...new Set(by)].slice(0, MAX_NAMES) });
  const onBase = baseCheck(run, repo.name, 'test');
  const wasRed = onBase?.commit === diff.base && isRed(onBase);
  const files = newTestFiles(diff);
  const holdsThem = verdict.runs.filter(({ report }) => report && files.some(reportedIn([report])));
  const test = verdict.runs.filter(({ row, report }) => row.name === 'test' && (report || !isRed(row)));
  const isTurnedGreen = wasRed && !isWeakened && test.some(({ row }) => !isRed(row));
  const turnedGreen = isWeakened || !wasRed ? [] : mended(diff, verdict);
  if (files.length === 0)
    return turnedGreen.length > 0 || isTurnedGreen ? proved(turnedGreen) : { proof: 'no new tests' };

  const tryOn = async (old: StoryDiff): Promise<Evidence | null> => {
    let best: Evidence | null = null;
    for (const check of holdsThem.length > 0 ? holdsThem : test) {
      const found = await tryOnOldCode(room, old, check, verdict, wasRed);
      if (found?.failing) return found;
      if (!best?.unloaded) best = found ?? best;
    }
    return best;
  };
  let evidence = await tryOn(diff);
  const start = run.base[repo.name];
  // An earlier story may have made the fix that this one tests.
  if (!evidence?.failing && lacksProof(snapshot, story) && start && start !== diff.base) {
    const earlier = await tryOn(await inspectDiff(room.checkout, start, diff.commit));
    if (earlier?.failing) evidence = earlier;
  }
  if (evidence?.failing || turnedGreen.length > 0) return proved([...(evidence?.failing ?? []), ...turnedGreen]);
  if (!evidence) return {};
  if (!evidence.unloaded) return { proof: 'passes without the change' };
  return scope.needs_proof ? { proof: 'does not load without the change' } : proved(evidence.unloaded);
}
