import { posix } from 'node:path';
import { hiddenFiles } from '@tldrx/agents/internal';
import { changedFiles, diffText } from '@tldrx/git';
import { type Finding, type ReviewerResult, validate } from '@tldrx/schemas';
import { BUILD_STAGE } from '@tldrx/schemas/internal';
import { listFirst } from '@tldrx/utils';
import { repoCheckout, statePathsIn } from '../checkouts/branches.js';
import { prepareCheckout } from '../checkouts/build/prepare-checkout.js';
import { findStory, headOf } from '../checkouts/build/story-checkout.js';
import { checkOut } from '../checkouts/checkout.js';
import { lend } from '../checkouts/lend.js';
import type { Draft } from '../core/draft.js';
import { repoNamed, storyRow } from '../core/rows.js';
import { isRed } from '../core/stories/checks.js';
import { attemptsLeft } from '../core/stories/progress.js';
import { outsideTouches } from '../core/stories/touches.js';
import { describeCheck } from '../core/stories/verification.js';
import { bullets, headline, truncate } from '../core/text.js';
import { failAttempt } from '../core/transitions/attempts.js';
import { changeStory } from '../core/transitions/change-row.js';
import { log } from '../core/transitions/story-log.js';
import { agentSetup } from './agent-setup.js';
import { folderOf } from './folder.js';
import { storyView } from './prompts/story.js';
import type { Judgement, RoleDefinition, TurnResult } from './role.js';

const MAX_SUMMARY_CHARACTERS = 1000;
/** For run.yml. The story's log has them all. */
const MAX_FINDINGS = 50;
const MAX_DIFF_BYTES = 120_000;

/** Judges a story's commit, in a folder whose changes are thrown away. */
export const REVIEWER: RoleDefinition = {
  async setUp(worker, state, turn) {
    const row = storyRow(state.run, turn.story ?? '');
    const checkout = await findStory(state, row, worker);
    // Detached, so that no commit of the reviewer's is taken for the story's.
    await checkOut(checkout, { commit: row.commit ?? `refs/heads/${checkout.branch}` });
    const { env } = await prepareCheckout(checkout, await headOf(checkout), worker);
    await lend(checkout);
    return { env: { ...env, CI: '1' }, rights: { kind: 'read' }, ...folderOf([checkout], worker, state) };
  },

  async gather(options, state, turn) {
    const { base, commit, repo: name = '' } = storyRow(state.run, turn.story ?? '');
    if (!base || !commit) return {};
    const repo = repoNamed(state, name);
    const checkout = repoCheckout(repo, options);
    const isHidden = hiddenFiles(agentSetup(options, state), checkout.dir);
    // A file that was moved has the same contents under both names.
    const hidden = (await changedFiles(checkout, base, commit))
      .map(({ from, path }) => (from ? [from, path] : [path]))
      .flatMap((names) => (names.some(isHidden) ? names : []));
    const except = [...statePathsIn(repo, options), ...hidden];
    const diff = await diffText(checkout, base, commit, { maxBytes: MAX_DIFF_BYTES, except });
    return { diff: { ...diff, hidden: listFirst(hidden, 30) } };
  },

  view(snapshot, turn, inputs) {
    const { story, row, shared } = storyView(snapshot, turn, inputs);
    const changed = row.changed ?? [];
    return {
      ...shared,
      checks: (row.checks ?? []).map(
        (check) => describeCheck(check) + (isRed(check) ? ' (a known failure, accepted by the owner)' : ''),
      ),
      // Where a scope asks for other tests than the usual, the lack of a proof is no finding.
      proof: snapshot.scope.tests && row.proof !== 'proved' ? undefined : row.proof,
      weakened: row.weakened ?? [],
      outside: story.touches.length > 0 ? outsideTouches(changed, story.touches) : [],
      denied: row.denied ?? [],
      changed,
      summary: row.summary,
      diff: inputs.diff,
      findings: row.findings ?? [],
      isLast: attemptsLeft(row) === 0,
    };
  },

  judge: judgeReviewer,
};

function judgeReviewer(given: TurnResult): Judgement {
  const checked = validate('reviewer-result', given.result);
  if (!checked.ok) return { problems: checked.violations.map(({ message }) => message) };
  const review = checked.value;
  const row = storyRow(given.snapshot.run, given.task.story ?? '');
  const changed = row.changed ?? [];
  if (
    review.verdict === 'approve' &&
    !review.reviewed.some((written) => changed.some((path) => names(written, path, row.repo)))
  ) {
    return {
      problems: [`an approval has to name, in reviewed, the changed files that were read: ${listFirst(changed, 30)}`],
    };
  }
  return { accept: () => Promise.resolve((draft) => recordReview(draft, given, review)) };
}

/** Whether a reviewer's way of writing a path (absolute, with its repo, with a line) means this file. */
function names(written: string, path: string, repo: string | undefined): boolean {
  const bare = posix.normalize(
    written
      .trim()
      .replace(`${repo}:`, '')
      .replace(/:\d+(?:-\d+)?$/, ''),
  );
  return bare === path || (posix.isAbsolute(bare) && bare.endsWith(`/${path}`));
}

function describeFinding({ text, source, blocking }: Finding): string {
  return `${blocking ? 'Blocking' : 'Not blocking'}: ${text}${source ? ` (${source})` : ''}`;
}

function recordReview(draft: Draft, { task }: TurnResult, review: ReviewerResult): void {
  const row = storyRow(draft.run, task.story ?? '');
  const { summary, findings, reviewed } = review;
  const blocking = findings.find((finding) => finding.blocking);
  // An approval beside a blocking finding contradicts itself, and the finding is the safer half.
  const verdict = blocking ? 'changes' : review.verdict;
  const details = [summary, bullets(findings.map(describeFinding))].filter(Boolean).join('\n');
  const listed =
    verdict === 'changes'
      ? findings.filter((finding) => finding.blocking).map(describeFinding)
      : findings.map(({ text }) => text);
  const kept = listed.slice(0, MAX_FINDINGS).map((text) => headline(text, 400));
  changeStory(row, {
    type: 'reviewed',
    verdict,
    summary: truncate(summary.trim(), MAX_SUMMARY_CHARACTERS),
    findings: kept,
  });
  log(draft, row, `Review (${task.id}): ${verdict}. ${details}`);
  draft.emit('story.reviewed', {
    stage: BUILD_STAGE,
    actor: 'reviewer',
    payload: { story: row.id, task: task.id, commit: row.commit, verdict, summary, reviewed, findings },
  });
  if (verdict === 'changes')
    return failAttempt(draft, row, {
      reason: `the reviewer asked for changes: ${headline(blocking?.text ?? summary)}`,
      details,
    });
}
