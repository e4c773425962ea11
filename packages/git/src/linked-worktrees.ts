// Release 0.1.0 left stories in linked worktrees, with its record in their git folders. Each becomes a repository of
// its own when it is next used, with its files, its index and any unfinished merge as they are.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { quietly, realPlace } from '@tldrx/utils';
import { type Checkout, git } from './git.js';
import { gitDirOf, remember, type WorktreeRecord } from './own-worktree.js';
import { commonDir, resolveCommit } from './repo.js';

const ENTIRELY = { recursive: true, force: true };
const RECORD = 'tldrx.json';

interface Linked {
  gitDir: string;
  dir: string;
  record: Omit<WorktreeRecord, 'shared'>;
}

/** The worktree that a git folder is registered for. Undefined for the git folder of a repo or a submodule. */
function registeredFolder(gitDir: string): string | undefined {
  return quietly(() => dirname(resolve(gitDir, readFileSync(join(gitDir, 'gitdir'), 'utf8').trim())));
}

function linkedWorktrees(common: string): Linked[] {
  const all = join(common, 'worktrees');
  return (existsSync(all) ? readdirSync(all) : []).flatMap((name) => {
    const gitDir = join(all, name);
    const [dir, text] = [registeredFolder(gitDir), quietly(() => readFileSync(join(gitDir, RECORD), 'utf8'))];
    return dir && text ? [{ gitDir, dir, record: JSON.parse(text) as Linked['record'] }] : [];
  });
}

/** Whether `dir` was a linked worktree whose git folder is gone, or has since been given to another. */
export function isOrphan(dir: string): boolean {
  const former = gitDirOf(dir);
  return former !== null && (!existsSync(former) || (registeredFolder(former) ?? dir) !== dir);
}

/**
 * A repo that was moved or copied still lists the worktree that had the branch before. After a move that worktree comes
 * along to `dir`, with its files; after a copy it stays the original's, and the copy forgets it.
 */
function reclaim({ gitDir, dir: former }: Linked, dir: string): void {
  const link = gitDirOf(former);
  if (link === null || realPlace(link) === realPlace(gitDir)) return;
  if (!isOrphan(former) || existsSync(dir)) return rmSync(gitDir, ENTIRELY);
  mkdirSync(dirname(dir), { recursive: true });
  renameSync(former, dir);
  writeFileSync(join(gitDir, 'gitdir'), `${join(dir, '.git')}\n`);
}

async function convert(repo: Checkout, { gitDir, dir, record }: Linked): Promise<void> {
  const head = await git(repo, ['--git-dir', gitDir, 'rev-parse', '--quiet', '--verify', 'HEAD'], { answers: [1] });
  const shared = (record.branch && (await resolveCommit(repo, `refs/heads/${record.branch}`))) || head;
  const draft = `${dir}.converting`;
  rmSync(draft, ENTIRELY);
  cpSync(gitDir, draft, { recursive: true });
  // Refs that are kept in a table leave a stand-in for HEAD.
  if (existsSync(join(draft, 'reftable'))) writeFileSync(join(draft, 'HEAD'), `${head}\n`);
  for (const name of [RECORD, 'commondir', 'gitdir', 'locked', 'config.worktree', 'reftable', 'refs'])
    rmSync(join(draft, name), ENTIRELY);
  remember({ dir, record: { ...record, shared } }, {});
  rmSync(join(dir, '.git'), { force: true });
  renameSync(draft, join(dir, '.git'));
}

/** Converts the linked worktree at `dir`, if there is one. It can be repeated after a kill. */
export async function convertLinkedWorktree(repo: Checkout, dir: string, branch?: string): Promise<void> {
  const common = await commonDir(repo);
  for (const other of linkedWorktrees(common))
    if (other.dir !== dir && branch && other.record.branch === branch) reclaim(other, dir);
  const linked = linkedWorktrees(common).find((one) => one.dir === dir);
  if (!linked) return;
  if (existsSync(dir) && readdirSync(dir).length > 0 && gitDirOf(dir) !== join(dir, '.git'))
    await convert(repo, linked);
  rmSync(linked.gitDir, ENTIRELY);
}
