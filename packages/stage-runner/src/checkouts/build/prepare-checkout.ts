import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { changedFiles } from '@tldrx/git';
import { keepLocal, readRecord, untrackedPaths } from '@tldrx/git/internal';
import { describeCommand, type Env } from '@tldrx/run-command';
import { TldrxError } from '@tldrx/schemas';
import { isManifest } from '@tldrx/test-analysis/internal';
import { isBelow, leadsInside } from '@tldrx/utils';
import type { CheckRun } from '../../core/stories/check-runs.js';
import { checkOut, type RunCheckout } from '../checkout.js';
import { noteInstalled } from '../ignored-files.js';
import { noteSecrets } from '../leaks/fingerprints.js';
import { knownSecrets } from '../leaks/known-secrets.js';
import type { Worker } from '../worker.js';
import { worktreeEnv } from '../worktree-env.js';
import { runDeclared } from './run-checks.js';
import { siblingsOf } from './siblings.js';

interface PreparedCheckout {
  /** For the commands and the developer of this worktree. */
  env: Env;
  /** Null when `install` did not have to run. */
  install: CheckRun | null;
}

/** Makes a worktree at `commit` ready for commands: the repos beside it, its copied files, its environment, its install. */
export async function prepareCheckout(
  checkout: RunCheckout,
  commit: string,
  worker: Worker,
  beforeInstall?: () => Promise<unknown>,
): Promise<PreparedCheckout> {
  await prepareSiblings(checkout, commit, worker, new Set([checkout.repo.name]));
  return prepareOne(checkout, commit, worker, beforeInstall);
}

/** A sibling's failed install is left for the checks to show, since the worktree may only read its files. */
async function prepareSiblings(needer: RunCheckout, at: string, worker: Worker, seen: Set<string>): Promise<void> {
  for (const { checkout, commit } of await siblingsOf(needer, at, worker)) {
    if (seen.has(checkout.repo.name)) continue;
    seen.add(checkout.repo.name);
    // Some package managers copy such a dependency, and some builds are part of its install.
    if (readRecord(checkout.worktree.dir)?.shared !== commit) for (const one of [needer, checkout]) installAgain(one);
    await checkOut(checkout, { commit });
    await prepareSiblings(checkout, commit, worker, seen);
    await prepareOne(checkout, commit, worker);
  }
}

async function prepareOne(
  checkout: RunCheckout,
  commit: string,
  worker: Worker,
  beforeInstall?: () => Promise<unknown>,
): Promise<PreparedCheckout> {
  mkdirSync(checkout.scratch, { recursive: true });
  noteSecrets(checkout, await knownSecrets(worker));
  await copyLocalFiles(checkout, worker.root);
  const { worktree, owner, scratch } = checkout;
  const env = await worktreeEnv({
    worktree: worktree.dir,
    ownerCheckout: owner.dir,
    env: worker.env,
    scratch,
    signal: worker.signal,
  });
  const command = checkout.repo.commands.install;
  if (!command) return { env, install: null };

  const stamp = installStamp(checkout);
  const line = describeCommand(command);
  const [installedAt, installedWith] = existsSync(stamp) ? readFileSync(stamp, 'utf8').split('\0') : [];
  if (installedAt && installedWith === line && !(await manifestsDiffer(checkout, installedAt, commit)))
    return { env, install: null };

  rmSync(stamp, { force: true });
  await beforeInstall?.();
  // Kept on disk, so that what an install left before it was cut short still counts as an install's.
  const list = join(scratch, 'before-install');
  if (!existsSync(list)) {
    const paths = await untrackedPaths(worktree);
    putWhole(checkout, list, (draft) => writeFileSync(draft, paths.join('\0')));
  }
  const before = new Set(readFileSync(list, 'utf8').split('\0'));
  const install = await runDeclared('install', { checkout, commit, env }, worker);
  // What an install leaves behind is not the story's work, even in a repo that does not ignore it.
  await keepLocal(
    worktree,
    (await untrackedPaths(worktree)).filter((path) => !before.has(path)),
  );
  rmSync(list);
  await noteInstalled(checkout);
  if (install.row.exit_code === 0) writeFileSync(stamp, `${commit}\0${line}`);
  return { env, install };
}

const installStamp = ({ scratch }: RunCheckout): string => join(scratch, 'installed');

/** Has the next `prepareCheckout` install, though no manifest has changed. */
export function installAgain(checkout: RunCheckout): void {
  rmSync(installStamp(checkout), { force: true });
}

async function manifestsDiffer(checkout: RunCheckout, from: string, to: string): Promise<boolean> {
  return from !== to && (await changedFiles(checkout.worktree, from, to)).some(({ path }) => isManifest(path));
}

/** Has a file or folder made aside and then moves it in, so that a kill leaves no half of it. */
function putWhole({ scratch }: RunCheckout, target: string, make: (draft: string) => void): void {
  const draft = join(scratch, 'draft');
  rmSync(draft, { recursive: true, force: true });
  make(draft);
  mkdirSync(dirname(target), { recursive: true });
  renameSync(draft, target);
}

async function copyLocalFiles(checkout: RunCheckout, root: string): Promise<void> {
  const { repo, owner, worktree, scratch } = checkout;
  const patterns = repo.copy_to_worktree;
  if (patterns.length === 0) return;
  const { default: fastGlob } = await import('fast-glob');
  const paths = patterns.flatMap((pattern) =>
    existsSync(join(owner.dir, pattern))
      ? [pattern.replace(/^\.\/|\/$/g, '')]
      : fastGlob.sync(pattern, { cwd: owner.dir, dot: true, followSymbolicLinks: false }),
  );
  // A folder that is partly tracked is filled once. After that, what is missing from it was deleted on purpose.
  const stamp = join(scratch, 'copied');
  const fresh = !existsSync(stamp);
  const lacking = (path: string): string[] => {
    if (!existsSync(join(worktree.dir, path))) return [path];
    if (!fresh || !lstatSync(join(owner.dir, path)).isDirectory()) return [];
    return readdirSync(join(owner.dir, path)).flatMap((name) => lacking(`${path}/${name}`));
  };
  const missing = paths.flatMap(lacking);
  const filter = (source: string): boolean => requireInside([root, owner.dir], source);
  await keepLocal(worktree, missing);
  // One path may be inside another.
  for (const path of missing.toSorted()) {
    const [from, to] = [join(owner.dir, path), join(worktree.dir, path)];
    if (!existsSync(to) && leadsInside(worktree.dir, dirname(to)))
      putWhole(checkout, to, (draft) => cpSync(from, draft, { recursive: true, dereference: true, filter }));
  }
  writeFileSync(stamp, '');
}

/** Links are copied as what they point to, which would hand an agent any file of this machine. */
function requireInside([root, repo]: [string, string], source: string): true {
  const holds = (folder: string): boolean => isBelow(realpathSync(folder), realpathSync(source));
  if (holds(root) || holds(repo)) return true;
  throw new TldrxError('outside-workspace', `copy_to_worktree: ${relative(root, source)} leads outside the workspace`, {
    fix: 'replace the link with the file or folder itself, or take it out of copy_to_worktree',
  });
}
