import { changedFiles, readObjects, resetTo } from '@tldrx/git';
import { overlayFiles } from '@tldrx/git/internal';
import { commandSteps } from '@tldrx/run-command';
import type { Proof } from '@tldrx/schemas';
import type { RunState } from '@tldrx/state-files';
import { type FileChange, findWeakening, isTestPath } from '@tldrx/test-analysis';
import { mayWeaken, proofFiles, taskFilesOf } from '@tldrx/test-analysis/internal';
import { isRed, offeredChecks } from '../../core/stories/checks.js';
import type { RunCheckout } from '../checkout.js';
import { dropIgnored } from '../ignored-files.js';
import { isState } from '../state-in-commits.js';
import type { Worker } from '../worker.js';
import { type CheckTarget, runChecks } from './run-checks.js';

interface Inspection {
  changed: string[];
  weakened: string[];
  /** The new and changed tests. */
  testFiles: string[];
  deletedTests: string[];
}

/** Read from the owner's repo, since a worktree's own can be made to show any commit otherwise. */
export async function inspectDiff(
  { repo, owner, statePaths }: RunCheckout,
  base: string,
  commit: string,
): Promise<Inspection> {
  const commands = Object.fromEntries(
    offeredChecks(repo).map((name) => [name, commandSteps(repo.commands[name] ?? [])]),
  );
  const folders = Object.fromEntries(
    Object.entries(repo.commands).map(([name, command]) => [
      name,
      command && typeof command === 'object' && 'steps' in command ? command.cwd : undefined,
    ]),
  );
  const files = (await changedFiles(owner, base, commit)).filter(({ path }) => !isState(path, statePaths));
  const changed = files.flatMap(({ path, from }) => (from ? [from, path] : [path]));
  const relevant = files.filter(({ path, from }) =>
    [path, from ?? path].some((name) => isTestPath(name) || mayWeaken(name, commands, folders)),
  );
  const tasks = taskFilesOf(commands, folders).filter((path) => !changed.includes(path));
  const [before, after] = await Promise.all([
    readObjects(owner, base, [...relevant.map(({ path, from }) => from ?? path), ...tasks]),
    readObjects(
      owner,
      commit,
      relevant.map(({ path }) => path),
    ),
  ]);
  const textIn = (objects: typeof before, path: string): string | null => {
    const object = objects.get(path);
    return object?.kind === 'file' ? object.text : null;
  };
  const changes = relevant.map(
    ({ path, from }): FileChange => ({ path, from, before: textIn(before, from ?? path), after: textIn(after, path) }),
  );
  const unchanged = tasks.flatMap((path): FileChange[] => {
    const text = textIn(before, path);
    return text === null ? [] : [{ path, before: text, after: text }];
  });
  return {
    changed,
    weakened: findWeakening([...changes, ...unchanged], commands, folders),
    testFiles: proofFiles(changes),
    deletedTests: files.filter(({ path, status }) => status === 'deleted' && isTestPath(path)).map(({ path }) => path),
  };
}

/** Puts a story's tests on the code that it started from, where they should fail. Leaves the worktree detached. */
export async function prove(
  worker: Worker,
  { run }: RunState,
  target: CheckTarget,
  base: string,
  { testFiles, deletedTests, weakened }: Inspection,
): Promise<Proof> {
  const { checkout, commit } = target;
  const wasRed = run.baseline?.[checkout.repo.name]?.checks.some(
    (check) => check.name === 'test' && check.commit === base && isRed(check),
  );
  // A test that was failing before the work and passes after it is the same proof, unless it was made to pass.
  if (testFiles.length === 0) return wasRed && weakened.length === 0 ? 'proved' : 'no new tests';
  // A compiler leaves the output of a new file in place, and its test would pass on that.
  await dropIgnored(checkout);
  await resetTo(checkout.worktree, { commit: base });
  await overlayFiles(checkout.worktree, commit, wasRed ? [...testFiles, ...deletedTests] : testFiles);
  const runs = await runChecks(['test'], { ...target, commit: base }, worker);
  return runs.some(({ row }) => isRed(row)) ? 'proved' : 'passes without the change';
}
