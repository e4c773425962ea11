import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellLine } from '@tldrx/run-command';
import { leadsInside } from '@tldrx/utils';
import { type Checkout, git, gitList, slowGit } from './git.js';
import { gitDirOf } from './own-worktree.js';
import { literal } from './paths.js';
import { resolveCommit } from './repo.js';

async function submodulesOf(at: Checkout): Promise<{ name: string; path: string }[]> {
  if (!existsSync(join(at.dir, '.gitmodules'))) return [];
  const args = ['config', '-z', '--file', '.gitmodules', '--get-regexp', '^submodule\\..*\\.path$'];
  // It cannot be read while it has conflict markers.
  const declared = (await gitList(at, args, { answers: [1, 128] })).map((entry) => {
    const [key = '', path = ''] = entry.split('\n');
    return { name: key.slice('submodule.'.length, -'.path'.length), path };
  });
  if (declared.length === 0) return [];
  const staged = await gitList(at, ['ls-files', '-z', '--stage', '--', ...declared.map(({ path }) => literal(path))]);
  const links = new Set(staged.map((entry) => /^160000 \w+ 0\t(.*)/s.exec(entry)?.[1]));
  return declared.filter(({ path }) => links.has(path) && leadsInside(at.dir, join(at.dir, path, '.git')));
}

/** The git folder of the owner's copy. A story may call any path a submodule, also one where they keep another repo. */
async function sourceOf(owner: Checkout, path: string): Promise<string | null> {
  const gitDir = gitDirOf(join(owner.dir, path));
  if (gitDir !== join(owner.dir, path, '.git')) return gitDir;
  return (await git(owner, ['ls-files', '--stage', '--', literal(path)])).startsWith('160000') ? gitDir : null;
}

/** Puts each submodule, at any depth, on its recorded commit. `forced` also drops what was changed inside it. */
export async function checkOutSubmodules(at: Checkout, owner: string, forced: boolean): Promise<void> {
  for (const { name, path } of await submodulesOf(at)) {
    const ownersCopy = join(owner, path);
    const update = ['submodule', 'update', ...(forced ? ['--force'] : [])];
    const fix = shellLine(['git', '-C', owner, 'submodule', 'update', '--init', '--recursive']);
    const source = await sourceOf({ ...at, dir: owner }, path);
    if (source) {
      const config = [`submodule.${name}.url=${source}`, `submodule.${name}.active=true`, 'protocol.file.allow=always'];
      await slowGit(at, [...update, '--checkout', '--', literal(path)], { config, fix, readable: [source] });
    } else {
      await slowGit(at, [...update, '--init', '--', literal(path)], { fix });
    }
    const inside = { ...at, dir: join(at.dir, path) };
    if (!gitDirOf(inside.dir)) continue;
    if (forced) await git(inside, ['clean', '-ffdq']);
    await checkOutSubmodules(inside, ownersCopy, forced);
  }
}

/** A submodule and its git folder name each other by relative paths, which break when the repo or the worktree moves. */
export async function relinkSubmodules(at: Checkout): Promise<void> {
  for (const { name, path } of await submodulesOf(at)) {
    const inside = { ...at, dir: join(at.dir, path) };
    const [linked, gitDir] = [gitDirOf(inside.dir), join(gitDirOf(at.dir) ?? '', 'modules', name)];
    if (!linked || linked === join(inside.dir, '.git') || !existsSync(gitDir)) continue;
    if (linked !== gitDir) {
      await git(at, ['config', '--file', join(gitDir, 'config'), 'core.worktree', inside.dir]);
      writeFileSync(join(inside.dir, '.git'), `gitdir: ${gitDir}\n`);
    }
    await relinkSubmodules(inside);
  }
}

/** A worktree's submodules are stored with it, so a commit made in one would go when it goes. */
export async function hasOwnSubmoduleCommits(at: Checkout, owner: string): Promise<boolean> {
  for (const { path } of await submodulesOf(at)) {
    const inside = { ...at, dir: join(at.dir, path) };
    const ownersCopy = { ...at, dir: join(owner, path) };
    if (!gitDirOf(inside.dir)) continue;
    const unpushed = await git(inside, ['rev-list', '-1', 'HEAD', '--not', '--remotes', '--']);
    if (unpushed && !(gitDirOf(ownersCopy.dir) && (await resolveCommit(ownersCopy, unpushed)))) return true;
    if (await hasOwnSubmoduleCommits(inside, ownersCopy.dir)) return true;
  }
  return false;
}
