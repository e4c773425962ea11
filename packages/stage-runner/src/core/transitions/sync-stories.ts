import { BUILD_STAGE, PLAN_STAGE } from '@tldrx/schemas/internal';
import type { Draft } from '../draft.js';
import type { StoryRow } from '../row-types.js';
import { openQuestions, pendingTurns, reposOf, stageRow, stagesOf } from '../rows.js';
import { offeredChecks } from '../stories/checks.js';
import { planProblems } from '../stories/plan.js';
import { needsSync, storyDigest } from '../stories/story-digest.js';
import { headline } from '../text.js';
import { changeStage, changeStory } from './change-row.js';

const USUAL_CHECKS = ['test', 'lint', 'typecheck'];

/** Gives each story file a row. A finished story is built again only when its file has changed. */
export function syncStories(draft: Draft): void {
  const { run } = draft;
  if (draft.brief === null || pendingTurns(run).length > 0 || !needsSync(draft) || planProblems(draft).length > 0)
    return;
  const stage = stageRow(run, BUILD_STAGE);
  if (!draft.scope.gates[PLAN_STAGE]) deriveStory(draft, stage.notes ?? []);
  for (const story of draft.stories) {
    const digest = storyDigest(story);
    const row = run.stories.find(({ id }) => id === story.id);
    if (!row) run.stories.push({ id: story.id, status: 'todo', repo: story.repo, digest });
    else if (row.digest !== digest) {
      rebuild(draft, row, 'The story changed.');
      changeStory(row, { type: 'file-changed', repo: story.repo, digest });
    }
  }
  for (const row of run.stories.filter(
    ({ id, status }) => status !== 'done' && !draft.stories.some((story) => story.id === id),
  )) {
    if (row.status === 'todo' && !row.base && !row.landed) run.stories.splice(run.stories.indexOf(row), 1);
    else giveUp(draft, row, 'its file was removed from the plan');
    changeStory(row, { type: 'file-removed' });
  }
  changeStage(stage, { type: 'stories-synced' });
}

function rebuild(draft: Draft, row: StoryRow, why: string): void {
  if (row.status === 'todo' && !row.base && !row.landed) return;
  const note = `${why} Your folder holds what was built for its earlier version; bring that in line.`;
  changeStory(row, { type: 'reopened', notes: [note], develop: true });
  withdrawQuestionsOf(draft, row);
  draft.emit('story.reopened', { stage: BUILD_STAGE, payload: { story: row.id, note: headline(why) } });
}

export function withdrawQuestionsOf(draft: Draft, row: StoryRow): void {
  for (const question of openQuestions(draft)) if (question.story === row.id) draft.withdrawQuestion(question.id);
}

export function giveUp(draft: Draft, row: StoryRow, reason: string): void {
  withdrawQuestionsOf(draft, row);
  changeStory(row, { type: 'dropped', reason });
}

export function usualChecks(draft: Draft, repoName: string): string[] {
  const repo = reposOf(draft).find(({ name }) => name === repoName);
  return repo ? USUAL_CHECKS.filter((name) => offeredChecks(repo).includes(name)) : [];
}

/** A scope without a plan has one story: the brief, as the earlier stages refined it. */
function deriveStory(draft: Draft, changes: string[]): void {
  const built = draft.run.stories.find(({ id }) => id === 'S1');
  if (built && changes.length > 0) rebuild(draft, built, `${changes.join('\n\n')}\n`);
  if (draft.stories.length > 0) return;
  const repo = reposOf(draft)[0]?.name ?? '';
  const earlier = stagesOf(draft.run).flatMap((stage) => stage.outputs.filter((path) => !path.endsWith('handoff.md')));
  draft.putStory({
    id: 'S1',
    title: draft.run.title ?? headline(draft.brief ?? '', 72),
    repo,
    description: `${draft.brief?.trim()}${earlier.length > 0 ? `\n\nBuild it as approved in ${earlier.join(' and ')}.` : ''}`,
    depends_on: [],
    touches: [],
    acceptance: [],
    checks: usualChecks(draft, repo),
    stakes: draft.run.scope === 'security-patch' ? 'security' : 'correctness',
  });
}
