// An install is the slow part of a clean room, so it is kept from one commit to the next, as long as a new one would
// give the same. Everything else that git does not track goes.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { changedFiles } from '@tldrx/git';
import { despiteReadOnly, ignoredPaths, readRecord } from '@tldrx/git/internal';
import { commandSteps } from '@tldrx/run-command';
import { isManifest } from '@tldrx/test-analysis/internal';
import { leadsInside, quietly, replaceFile } from '@tldrx/utils';
import type { RunCheckout } from '../checkout.js';
import { findsAny } from '../finds-any.js';
import { copiedPaths, forgetCopies } from './copy-files.js';
import { installsOwnCode } from './own-install.js';
import { installAgain } from './prepare-checkout.js';

/** What a package manager leaves. The rest of what an install leaves was built from the code of one commit. */
const DEPENDENCIES =
  /(?:^|\/)(?:node_modules|vendor|deps|\.?venv|\.bundle|\.yarn|\.pnp\.[^/]+|\.husky|[^/]+\.egg-info)(?:\/|$)/;
const INSTALL_SETTINGS =
  /(?:^|\/)(?:\.npmrc|\.yarnrc(?:\.yml)?|\.pnpmfile\.cjs|(?:uv|bunfig)\.toml|(?:GNU)?[Mm]akefile|\.gitmodules|\.gitattributes)$|(?:^|\/)patches\//;
/** Where tools keep what they worked out from the code, among the dependencies. */
const CACHES = ['.cache', '.tmp', '.vite', '.vite-temp', '.vitest'];

export interface KeptInstall {
  commit: string;
  /** The install command, and what is copied. */
  terms: string;
  /** What the install left, from the top of the worktree. */
  paths: string[];
}

const noteFile = ({ scratch }: RunCheckout): string => join(scratch, 'kept-install');
const termsOf = ({ repo }: RunCheckout): string => JSON.stringify([repo.commands.install, repo.copy_to_worktree]);
const isDependency = (path: string): boolean => DEPENDENCIES.test(path) || isManifest(path);
const installWords = ({ repo }: RunCheckout): string[][] =>
  repo.commands.install ? commandSteps(repo.commands.install) : [];

/** All that git does not track, less the copied files, the repos inside this one and Cargo's cache, which is never stale. */
async function untracked(checkout: RunCheckout): Promise<string[]> {
  const { worktree } = checkout;
  const copied = new Set(copiedPaths(checkout));
  const holds = (path: string, name: string): boolean => existsSync(join(worktree.dir, path, name));
  const local = (readRecord(worktree.dir)?.local ?? []).filter((path) => holds(path, '') && !holds(path, '.git'));
  return [...(await ignoredPaths(worktree)), ...local].filter(
    (path) => !copied.has(path) && !holds(path, '.rustc_info.json'),
  );
}

/** Call it when the room is ready, before anything runs in it. */
export async function keepInstall(checkout: RunCheckout, commit: string, unchanged?: KeptInstall): Promise<void> {
  const paths = unchanged?.paths ?? (checkout.repo.commands.install ? await untracked(checkout) : []);
  replaceFile(noteFile(checkout), JSON.stringify({ commit, terms: termsOf(checkout), paths } satisfies KeptInstall));
}

async function wasChanged(checkout: RunCheckout, { paths }: KeptInstall): Promise<boolean> {
  const watched = [...paths.map((path) => join(checkout.worktree.dir, path)), join(checkout.scratch, 'venv')];
  const there = watched.filter((path) => existsSync(path));
  if (there.length < paths.length) return true;
  if (there.length === 0) return false;
  const caches = [...CACHES, '__pycache__'].flatMap((name, index) => [...(index > 0 ? ['-o'] : []), '-name', name]);
  const isNewer = ['!', '-type', 'd', '-newer', noteFile(checkout)];
  return findsAny(there, ['(', ...caches, ')', '-prune', '-o', ...isNewer], checkout.folder);
}

/** The install that the room has, if it is fit for this commit. It is forgotten until `keepInstall`, in case of a kill. */
export async function takeKeptInstall(checkout: RunCheckout, commit: string): Promise<KeptInstall | undefined> {
  const kept = quietly(() => JSON.parse(readFileSync(noteFile(checkout), 'utf8')) as KeptInstall);
  const isIntact = kept?.terms === termsOf(checkout) && !(await wasChanged(checkout, kept));
  rmSync(noteFile(checkout), { force: true });
  if (!kept || !isIntact) return undefined;
  if (kept.commit === commit) return kept;
  const named = new Set(installWords(checkout).flatMap((step) => step.map((word) => posix.basename(word))));
  const bears = (path: string): boolean =>
    isManifest(path) || INSTALL_SETTINGS.test(path) || named.has(posix.basename(path));
  // The commit may be one that a person has since taken away.
  const changed = await changedFiles(checkout.owner, kept.commit, commit).catch(() => null);
  return changed?.every(({ path, from = path }) => !bears(path) && !bears(from)) ? kept : undefined;
}

/** Leaves the worktree with the commit and what of the install still holds for it. */
export async function sweep(checkout: RunCheckout, commit: string, kept: KeptInstall): Promise<void> {
  const { dir } = checkout.worktree;
  const copied = copiedPaths(checkout);
  const isMoved = kept.commit !== commit && checkout.repo.commands.install;
  const isStale =
    copied.some(isDependency) ||
    (isMoved &&
      (!kept.paths.every(isDependency) || (await installsOwnCode(checkout.owner, commit, installWords(checkout)))));
  const staying = new Set(isStale ? kept.paths.filter(isDependency) : kept.paths);
  const caches = [...staying].flatMap((path) =>
    path.endsWith('node_modules') ? CACHES.map((name) => `${path}/${name}`) : [],
  );
  for (const path of [...(await untracked(checkout)).filter((one) => !staying.has(one)), ...caches, ...copied]) {
    const place = join(dir, path);
    if (leadsInside(dir, dirname(place)))
      await despiteReadOnly(dir, () => rmSync(place, { recursive: true, force: true }));
  }
  forgetCopies(checkout);
  if (isStale) installAgain(checkout);
}
