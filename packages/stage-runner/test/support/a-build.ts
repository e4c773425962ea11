import { storyDigest } from '../../src/core/stories/story-digest.js';
import { aRun, aStoryFile } from './a-run.js';

const PASSED = { status: 'done', due: undefined, gate: { status: 'n-a' } };

export const aCheck = (name = 'test', exit_code: number | null = 0, commit = 'base') => ({
  name,
  command: `npm run ${name}`,
  exit_code,
  commit,
});

/** The `run` of a build whose base gave these checks. */
export const withBase = (checks: object[], output = '') => ({ baseline: { shop: { commit: 'base', checks, output } } });

/**
 * A run in its build, on a green base. Each story is what differs in its row, with what differs in its file as `file`.
 * They are named S1, S2 and so on.
 */
export function aBuild(given: object[], { run = {}, tasks = [], commands = {}, ...more } = {}) {
  const stories = given.map(({ file }, index) => aStoryFile(`S${index + 1}`, file));
  const rows = given.map(({ file: _, ...row }, index) => {
    const { id, repo } = stories[index];
    return { id, repo, status: 'todo', digest: storyDigest(stories[index]), ...row };
  });
  const snapshot = aRun({
    stories,
    run: { status: 'running', stories: rows, ...withBase([aCheck()]), ...run },
    stages: { what: PASSED, how: PASSED, plan: PASSED, build: { status: 'running', due: undefined, tasks } },
    ...more,
  });
  Object.assign(snapshot.workspace.repos[0].commands, commands);
  return snapshot;
}
