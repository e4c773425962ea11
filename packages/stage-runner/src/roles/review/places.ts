// Looks up what a reviewer points at, however it writes a path.
import { posix } from 'node:path';
import { type GitObject, readObjects } from '@tldrx/git';
import { pluralize } from '@tldrx/utils';
import { repoCheckout } from '../../checkouts/branches.js';
import type { StoryRow } from '../../core/row-types.js';
import { repoNamed } from '../../core/rows.js';
import type { RunSnapshot } from '../../core/snapshot.js';
import type { RunOptions } from '../../store/options.js';

const MAX_CHARACTERS = 1000;
const MAX_WORDS = 12;
const LINE = /(?::L?|#L|,? lines? )(\d+)(?:[-–:,] ?L?\d+)*$/;

interface Place {
  path: string;
  line: number | null;
}

type Story = Pick<StoryRow, 'id' | 'repo' | 'changed'>;

/** What a path is in the story's commit, and in the one that it started from. */
export type Lookup = (path: string) => GitObject[];

/** The paths that this may mean: it may be absolute, have its repo or a line, or stand among other words. */
export function placesIn(written: string, { repo, changed = [] }: Story): Place[] {
  const whole = written.slice(0, MAX_CHARACTERS).trim();
  const words = LINE.test(whole) && / lines? /.test(whole) ? [] : whole.split(/[\s,;]+/).slice(0, MAX_WORDS);
  return [...new Set([whole, ...words])].flatMap((word) => {
    const bare = word.replace(/^[`'"(]+|[`'").:]+$/g, '').replace(`${repo}:`, '');
    const found = LINE.exec(bare);
    const path = posix.normalize(bare.slice(0, found?.index).replaceAll('`', '')).replace(/\/$/, '');
    // Among other words, `test` is no folder.
    if (path === '.' || path === '' || (word !== whole && !/[./]/.test(path) && !found)) return [];
    const steps = path.split('/');
    const tails = steps.slice(1).map((_, index) => steps.slice(index + 1).join('/'));
    const inRepo = posix.isAbsolute(path)
      ? tails
      : [path, ...(['a', 'b', repo].includes(steps[0]) ? tails.slice(0, 1) : [])];
    const longer = changed.filter((name) => name.endsWith(`/${path}`));
    return [...inRepo, ...longer].map((one) => ({ path: one, line: found ? Number(found[1]) : null }));
  });
}

/** Why a finding's source is nothing that exists, or null. */
export function sourceProblem(source: string | null, story: Story, lookUp: Lookup): string | null {
  if (!source?.trim()) return 'has no source';
  const [first = ''] = source
    .toLowerCase()
    .replace(/^\W*(?:the )?/, '')
    .split(/[\s:,#`]/);
  const isStory = ['story', 'brief', 'acceptance', story.id.toLowerCase()].includes(first);
  if (isStory || first.endsWith(`stories/${story.id.toLowerCase()}.md`)) return null;
  let problem = 'names no file of the commit, and none that it deleted';
  for (const { path, line } of placesIn(source, story)) {
    const versions = lookUp(path);
    if (versions.length === 0) continue;
    const lines = Math.max(
      ...versions.map((one) => (one.kind === 'file' ? one.text.replace(/\n$/, '').split('\n').length : 0)),
    );
    if (line === null || line <= lines) return null;
    problem = `is past the end of ${path}, which has ${pluralize(lines, 'line')}`;
  }
  return problem;
}

export async function lookUpAll(
  written: string[],
  { snapshot, row }: { snapshot: RunSnapshot; row: StoryRow },
  options: RunOptions,
): Promise<Lookup> {
  const paths = written.flatMap((text) => placesIn(text, row)).map(({ path }) => path);
  const owner = repoCheckout(repoNamed(snapshot, row.repo ?? ''), options);
  const commits = paths.length > 0 ? [...new Set([row.commit ?? [], row.base ?? []].flat())] : [];
  const versions = await Promise.all(commits.map((commit) => readObjects(owner, commit, paths)));
  return (path) => versions.flatMap((objects) => objects.get(path) ?? []);
}
