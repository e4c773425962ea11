import type { Repo, Story } from '@tldrx/schemas';
import { PLAN_STAGE, STORIES_FOLDER } from '@tldrx/schemas/internal';
import type { RunState } from '@tldrx/state-files';
import { reposOf } from '../rows.js';
import type { RunSnapshot } from '../snapshot.js';
import { leavesRepo } from '../sources.js';
import { headline } from '../text.js';
import { offeredChecks } from './checks.js';
import { isTooIntricate } from './touches.js';

/** What is wrong with the story files on disk. */
export function planProblems(snapshot: RunSnapshot): string[] {
  const unreadable = snapshot.problems
    .filter(({ path }) => path.startsWith(`${STORIES_FOLDER}/`))
    .map(({ message }) => message);
  if (unreadable.length > 0) return unreadable;
  // A scope without a plan gets its one story when the build starts.
  if (snapshot.stories.length === 0 && !snapshot.scope.gates[PLAN_STAGE]) return [];
  return storyProblems(snapshot.stories, snapshot);
}

export function storyProblems(stories: readonly Story[], state: RunState): string[] {
  if (stories.length === 0) return ['the plan has no story'];
  const repos = reposOf(state);
  // A finished story can still be depended on after its file is gone.
  const ids = new Set([...stories, ...state.run.stories.filter((row) => row.status === 'done')].map(({ id }) => id));
  const seen = new Set<string>();
  const problems = stories.flatMap((story) => {
    // Ids name files and branches, and some file systems ignore case.
    const repeated = seen.has(story.id.toLowerCase());
    seen.add(story.id.toLowerCase());
    return [
      ...(repeated ? ['has the same id as another story'] : []),
      ...story.depends_on.filter((id) => !ids.has(id)).map((id) => `depends on ${id}, which is not in the plan`),
      ...story.touches
        .filter(leavesRepo)
        .map((path) => `touches ${path}, which is not a path from the root of its repo`),
      ...story.touches
        .filter(isTooIntricate)
        .map((path) => `touches ${headline(path, 80)}, which is too intricate to match; name its folder`),
      ...repoProblems(story, repos),
    ].map((problem) => `story ${story.id} ${problem}`);
  });
  const circular = inCircles(stories);
  return circular.length > 0
    ? [...problems, `these stories can never start, because their dependencies form a circle: ${circular.join(', ')}`]
    : problems;
}

function repoProblems(story: Story, repos: Repo[]): string[] {
  const repo = repos.find(({ name }) => name === story.repo);
  if (!repo) return [`is for repo "${story.repo}"; expected ${repos.map(({ name }) => name).join(' or ')}`];
  const offered = offeredChecks(repo);
  const harmless = (name: string): boolean =>
    ['test', 'install', 'format'].includes(name) || repo.commands[name] === null;
  return story.checks
    .filter((name) => !offered.includes(name) && !harmless(name))
    .map(
      (name) =>
        `has the check "${name}", but ${repo.name} declares ${offered.length > 0 ? `only ${offered.join(', ')}` : 'none'}`,
    );
}

function inCircles(stories: readonly Story[]): string[] {
  const waiting = new Map(stories.map((story) => [story.id, story.depends_on]));
  for (let before = Infinity; waiting.size < before; ) {
    before = waiting.size;
    for (const [id, dependencies] of waiting) if (!dependencies.some((other) => waiting.has(other))) waiting.delete(id);
  }
  return [...waiting.keys()];
}
