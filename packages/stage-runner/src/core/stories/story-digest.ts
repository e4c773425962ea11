import type { Story } from '@tldrx/schemas';
import { BUILD_STAGE } from '@tldrx/schemas/internal';
import type { RunState } from '@tldrx/state-files';
import { shortDigest } from '../digest.js';
import { stageRow } from '../rows.js';

/** Of what is to be built. A story's paths, order and stakes can change without its work being done again. */
export function storyDigest({ title, repo, description, acceptance, checks }: Story): string {
  return shortDigest(JSON.stringify([title.trim(), repo, description.trim(), acceptance, checks.toSorted()]));
}

/** Whether the rows in run.yml lag behind the story files. */
export function needsSync(state: RunState): boolean {
  const { run, stories } = state;
  const digests = new Map(stories.map((story) => [story.id, storyDigest(story)]));
  const rows = new Set(run.stories.map(({ id }) => id));
  return (
    stageRow(run, BUILD_STAGE).due === true ||
    stories.some(({ id }) => !rows.has(id)) ||
    run.stories.some((row) => row.digest !== digests.get(row.id) && (row.status !== 'done' || digests.has(row.id)))
  );
}
