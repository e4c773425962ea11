import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { TldrxError } from '@tldrx/schemas';
import { isBelow, leadsInside } from '@tldrx/utils';
import { copySettings } from './borrow/settings.js';
import { type Checkout, gitList, refusal } from './git.js';
import { addLocal } from './local-paths.js';
import { inOwnWorktree, type OwnWorktree } from './own-worktree.js';
import { ignorePattern, literal, repoPath } from './paths.js';
import { configValue } from './repo.js';

// Git looks for a relative core.hooksPath in each worktree, and skips a missing hook without a word. The files are
// copied, not pointed at, because a hook that changes to its own folder would then work on the owner's checkout.
// The path must be the owner's: one that was set in the worktree could name any of their untracked files.
async function bringHooks(worktree: OwnWorktree, hooksPath: string | null): Promise<void> {
  const { owner } = worktree.record;
  const folder = hooksPath ? repoPath(hooksPath) : null;
  if (folder === null || folder.split('/')[0] === '.git') return;
  const untracked = await gitList({ ...worktree, dir: owner }, ['ls-files', '-z', '--others', '--', literal(folder)]);
  const missing = untracked.filter((file) => {
    const place = join(worktree.dir, file);
    return !existsSync(place) && leadsInside(worktree.dir, place);
  });
  addLocal(worktree, missing);
  for (const file of missing) cpSync(join(owner, file), join(worktree.dir, file), { recursive: true });
}

// A hook that runs `git add .` must not pick up what is kept local.
async function hideLocalPaths(worktree: OwnWorktree): Promise<string[]> {
  const { env, gitDir, record } = worktree;
  if (record.local.length === 0) return [];
  const configured = await configValue(worktree, 'core.excludesFile', '--type=path');
  const theirs = resolve(worktree.dir, configured ?? join(env.XDG_CONFIG_HOME || `${env.HOME}/.config`, 'git/ignore'));
  const ours = join(gitDir, 'tldrx-excludes');
  const isReadable = existsSync(theirs) && (!isBelow(worktree.dir, theirs) || leadsInside(worktree.dir, theirs));
  const rules = [isReadable ? readFileSync(theirs, 'utf8') : '', ...record.local.map(ignorePattern)];
  writeFileSync(ours, `${rules.join('\n')}\n`);
  return [`core.excludesFile=${ours}`];
}

function standIns({ env }: Checkout, name?: string | null, email?: string | null): string[] {
  return [...(name ? [] : ['user.name=tldrx']), ...(email ? [] : [`user.email=${env.EMAIL || 'tldrx@localhost'}`])];
}

export async function standInIdentity(at: Checkout): Promise<string[]> {
  return standIns(at, ...(await Promise.all([configValue(at, 'user.name'), configValue(at, 'user.email')])));
}

/** A commit that git could not sign or store is no fault of the work, as one that a hook refused may be. */
export function refuseIfUnwritten(output: string): void {
  if (/^fatal: failed to write commit object/m.test(output)) throw unwritten(output);
}

export function unwritten(output: string): TldrxError {
  return refusal(
    'commit-failed',
    `Git could not write a commit:\n${output.trim()}`,
    'If commits are signed, unlock the key in its agent, since git has no terminal here. Then run again',
  );
}

/** Readies the repo's hooks in the worktree, and returns the settings to make a commit with. */
export async function prepareToCommit(worktree: OwnWorktree): Promise<string[]> {
  const { ownersHooks, values } = await copySettings(worktree);
  await bringHooks(worktree, ownersHooks);
  const identity = standIns(worktree, values.get('user.name'), values.get('user.email'));
  return [...identity, ...(await hideLocalPaths(worktree))];
}

/** For the commits that an agent makes itself. */
export function readyHooks(worktree: Checkout): Promise<void> {
  return inOwnWorktree(worktree, async (own) => bringHooks(own, (await copySettings(own)).ownersHooks));
}
