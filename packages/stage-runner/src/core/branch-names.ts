import { type BranchNames, type Run, TldrxError } from '@tldrx/schemas';

type Named = Pick<Run, 'run' | 'branches'>;

const USUAL = { epic: 'epic/{run}', story: 'story/{run}/{story}' };

const templatesOf = (names: BranchNames | undefined): typeof USUAL => ({
  epic: names?.epic ?? USUAL.epic,
  story: names?.story ?? USUAL.story,
});

export function epicBranch({ run, branches }: Named): string {
  return templatesOf(branches).epic.replaceAll('{run}', run);
}

export function storyBranch({ run, branches }: Named, story: string): string {
  return templatesOf(branches).story.replaceAll('{run}', run).replaceAll('{story}', story);
}

/** The story whose branch has this name, in this run. */
export function storyOfBranch(run: Named, branch: string): string | undefined {
  const [before = '', after = ''] = storyBranch(run, '\0').split('\0');
  const story = branch.slice(before.length, branch.length - after.length);
  return story && storyBranch(run, story) === branch ? story : undefined;
}

/** Matches the end of a ref that is named like a branch of any run, and captures the run's id. */
export function runBranchPatterns(names: BranchNames | undefined): RegExp[] {
  const own = Object.values(templatesOf(names)).map((template) => {
    const source = template.replaceAll('.', '\\.').replaceAll('{run}', '(\\d{6}-[^/]+)').replaceAll('{story}', '[^/]+');
    return new RegExp(`/${source}$`);
  });
  return [/\/(?:epic|story|tldrx-rescue)\/([^/]+)/, ...own];
}

function problemWith({ epic, story }: typeof USUAL): string | undefined {
  if (!epic.includes('{run}') || epic.includes('{story}')) return 'epic needs {run}, and cannot have {story}';
  if (!story.includes('{run}') || !story.includes('{story}')) return 'story needs {run} and {story}';
  if (story.startsWith(`${epic}/`)) return `git cannot have a branch ${epic} and branches below it`;
  const invalid = [epic, story].find((name) => /^[-/.]|\/[/.]|\.\.|[/.]$|\.lock(?:\/|$)/.test(name));
  return invalid && `git does not take ${invalid} as the name of a branch`;
}

/** The names that workspace.yml sets, for a run to keep. Undefined for the usual ones. */
export function chosenBranchNames(names: BranchNames | undefined): BranchNames | undefined {
  const chosen = templatesOf(names);
  const problem = problemWith(chosen);
  if (!problem) return chosen.epic === USUAL.epic && chosen.story === USUAL.story ? undefined : chosen;
  throw new TldrxError('invalid-file', `.tldrx/workspace.yml: in branches, ${problem}`, {
    fix: `write it like ${NAMES_EXAMPLE}`,
  });
}

export const NAMES_EXAMPLE = 'branches: {epic: "feature/{run}", story: "feature/{run}-{story}"}';

export const STATE_FOLDERS = ['.tldrx', 'tldrx-work'];
