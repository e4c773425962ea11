// The diff is read from the owner's repo, since a worktree's own can be made to show any commit otherwise.
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { hiddenFiles } from '@tldrx/agents/internal';
import { type ChangedFile, changedFiles } from '@tldrx/git';
import { filePatches, markedGenerated, writeDiff } from '@tldrx/git/internal';
import type { RunState } from '@tldrx/state-files';
import { listFirst, printable } from '@tldrx/utils';
import { repoCheckout, statePathsIn } from '../checkouts/branches.js';
import type { RunCheckout } from '../checkouts/checkout.js';
import { isState } from '../checkouts/state-in-commits.js';
import type { StoryRow } from '../core/row-types.js';
import { repoNamed } from '../core/rows.js';
import { isCode } from '../core/stories/file-kinds.js';
import type { RunOptions } from '../store/options.js';
import { agentSetup } from './agent-setup.js';
import { fitDiff } from './prompts/fit-diff.js';
import type { PromptInputs } from './prompts/inputs.js';

const MAX_DIFF_BYTES = 120_000;
const MAX_READ_AS_TEXT = 20;
/** In the reviewer's folder, where every sandbox lets it read and no commit can have a file. */
const WHOLE_DIFF = '.git/story.diff';
/** Git is asked, because the git folder is moved aside for a confined turn of Claude Code. */
export const READ_WHOLE_DIFF = 'cat "$(git rev-parse --git-dir)/story.diff"';

/** A file that was moved has the same contents under both names. */
function hiddenAmong(files: ChangedFile[], isHidden: (path: string) => boolean): string[] {
  return files
    .map(({ from, path }) => (from ? [from, path] : [path]))
    .flatMap((names) => (names.some(isHidden) ? names : []));
}

export async function diffForPrompt(
  options: RunOptions,
  state: RunState,
  row: StoryRow,
): Promise<PromptInputs['diff']> {
  const { base, commit } = row;
  if (!base || !commit) return undefined;
  const repo = repoNamed(state, row.repo ?? '');
  const owner = repoCheckout(repo, options);
  const statePaths = statePathsIn(repo, options);
  const all = await filePatches(owner, base, commit, { maxBytes: MAX_DIFF_BYTES });
  const hidden = new Set(hiddenAmong(all, hiddenFiles(agentSetup(options, state), owner.dir)));
  const patches = all.filter(({ path }) => !hidden.has(path) && !isState(path, statePaths));
  const names = patches.flatMap(({ path, from }) => (from ? [from, path] : [path]));
  const marked = await markedGenerated(owner, names);
  // One NUL in a comment makes git call a source file binary. An encrypted one is no UTF-8 from its first line on.
  const disguised = patches.filter(({ path, binary }) => binary && isCode(path) && !marked.has(path));
  for (const file of disguised.slice(0, MAX_READ_AS_TEXT)) {
    const [read] = await filePatches(owner, base, commit, { maxBytes: MAX_DIFF_BYTES, asText: file });
    if (read && read.text.split('\uFFFD').length < read.text.length / 10)
      Object.assign(file, read, { text: printable(read.text) });
  }
  return { ...fitDiff(patches, marked, MAX_DIFF_BYTES), hidden: listFirst([...hidden], 30) };
}

export async function putWholeDiff(
  { owner, worktree, scratch, statePaths }: RunCheckout,
  options: RunOptions,
  state: RunState,
  { base, commit }: StoryRow,
): Promise<void> {
  if (!base || !commit) return;
  const isHidden = hiddenFiles(agentSetup(options, state), owner.dir);
  const except = [...statePaths, ...hiddenAmong(await changedFiles(owner, base, commit), isHidden)];
  const [file, place] = [join(scratch, 'story.diff'), join(worktree.dir, WHOLE_DIFF)];
  await writeDiff(owner, base, commit, { file, except });
  // Moved in, since the developer may have left a link there.
  rmSync(place, { recursive: true, force: true });
  renameSync(file, place);
}
