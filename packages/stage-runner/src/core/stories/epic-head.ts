import type { EpicHead, Run } from '@tldrx/schemas';
import type { StoryRow } from '../row-types.js';
import type { RunSnapshot } from '../snapshot.js';
import { shortCommit } from '../text.js';
import { describeVerification, verificationOf } from './verification.js';

export type EpicState = Pick<RunSnapshot, 'run' | 'moved'>;

/** Where the record has a repo's epic. */
export function recordedHead(run: Run, repo: string): string | undefined {
  return run.epic_heads?.[repo]?.commit ?? run.epics?.[repo] ?? run.base[repo];
}

/** The heads that someone else has moved, of the repos that have something to deliver. */
export function deliveredHeads({ epic_heads = {}, stories }: Run): [repo: string, head: EpicHead][] {
  return Object.entries(epic_heads).filter(([repo]) => stories.some((row) => row.repo === repo && row.landed));
}

export function uncheckedEpics(run: Run): string[] {
  return deliveredHeads(run).flatMap(([repo, { unchecked }]) => (unchecked ? [repo] : []));
}

/** Whether the build's handoff and its signature are about other commits than the epics have now. */
export function hasUncheckedEpic({ run, moved }: EpicState): boolean {
  return moved.length > 0 || uncheckedEpics(run).length > 0;
}

/** Why the checks of the stories say nothing of the epic's head; null when they do, or it has passed its own. */
export function doubtAboutHead({ run, moved }: EpicState, repo: string): string | null {
  const head = run.epic_heads?.[repo];
  if (moved.includes(repo) || head?.unchecked) return 'has moved, and has not been checked since';
  if (!head?.checks) return null;
  if (head.failure) return `is red at ${shortCommit(head.commit)}: ${head.failure}`;
  const isKnown = verificationOf(head.checks) === 'known failure';
  return isKnown ? `has a test command that is known to fail at ${shortCommit(head.commit)}` : null;
}

/** What a merged story rests on, with the epic as it is now. */
export function describeMerged(state: EpicState, row: StoryRow): string {
  const doubt = doubtAboutHead(state, row.repo ?? '');
  return doubt ? `reviewed, but the epic ${doubt}` : describeVerification(row);
}
