import { trackedTexts } from '@tldrx/git/internal';
import type { Workspace } from '@tldrx/schemas';
import { type Secret, secretsOf, settingsOf } from '@tldrx/secrets';
import { readRun } from '@tldrx/state-files';
import { valueDigest, workspaceSecrets } from '@tldrx/state-files/internal';
import type { RunOptions, WorkspaceOptions } from '../../store/options.js';
import { repoCheckout, statePathsIn } from '../branches.js';
import type { RunCheckout } from '../checkout.js';
import { type Fingerprint, readFingerprints } from './fingerprints.js';

/** For a step that has no snapshot. State that cannot be read is reported by the next change of it. */
export function knownSecrets({ root, run, env }: RunOptions): Promise<Secret[]> {
  return readRun(root, run).then(
    (state) => workspaceSecrets(state, env),
    () => secretsOf(settingsOf(env)),
  );
}

/** The secrets that a worktree was given. Its copy of a file keeps one that the owner has since changed or deleted. */
export async function notedSecrets(checkout: RunCheckout, { root, run }: RunOptions): Promise<Fingerprint[]> {
  const state = await readRun(root, run).catch(() => null);
  return readFingerprints(checkout).filter(({ name }) => !state?.workspace.false_alarms?.includes(name));
}

/** The digests of the secret-looking values that the code at a run's base holds. They go on its record. */
export async function trackedValues(
  workspace: Workspace,
  base: Record<string, string>,
  options: WorkspaceOptions,
): Promise<string[] | undefined> {
  const values = workspaceSecrets({ root: options.root, workspace }, options.env).map(({ value }) => value);
  const lines = values.filter((value) => !value.includes('\n'));
  const tracked = new Set<string>();
  for (const repo of workspace.repos) {
    const commit = base[repo.name];
    const found = await trackedTexts(
      repoCheckout(repo, options),
      commit ? [commit] : [],
      lines,
      statePathsIn(repo, options),
    );
    for (const value of found) tracked.add(valueDigest(value));
  }
  return tracked.size > 0 ? [...tracked] : undefined;
}
