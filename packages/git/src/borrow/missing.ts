// Git in a sandbox has neither the remote's address nor its login. So what it would download, the owner's repo does.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { catFile } from '../cat-file.js';
import { type Checkout, git, slowGit, trySlowGit } from '../git.js';
import { type OwnWorktree, ownerOf } from '../own-worktree.js';
import { commonDir, configValue, remotes, resolveCommit } from '../repo.js';

/** A clone that lacks trees gets them in one round, and their files in the next. */
const ROUNDS = 3;

async function promisorOf(owner: Checkout): Promise<string | null> {
  for (const remote of await remotes(owner))
    if ((await configValue(owner, `remote.${remote}.promisor`, '--type=bool')) === 'true') return remote;
  return configValue(owner, 'extensions.partialClone');
}

async function fetchPromised(owner: Checkout, commit: string): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) {
    const listing = await git(owner, ['rev-list', '--objects', '--no-walk', '--missing=print', commit, '--']);
    const missing = listing.match(/(?<=^\?)[\da-f]+$/gm);
    const remote = missing && (await promisorOf(owner));
    if (!remote) return;
    const flags = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--filter=blob:none'];
    await slowGit(owner, ['fetch', ...flags, '--stdin', '--', remote], {
      input: `${missing.join('\n')}\n`,
      config: ['fetch.negotiationAlgorithm=noop'],
    });
  }
}

/** Gets the files of a commit that a partial clone or Git LFS has left on the remote. */
export async function fetchMissing(worktree: OwnWorktree, commit: string): Promise<void> {
  if (!worktree.sandbox?.(worktree.dir)) return;
  const owner = ownerOf(worktree);
  const common = await commonDir(owner);
  const packs = join(common, 'objects/pack');
  const isPartial = existsSync(packs) && readdirSync(packs).some((name) => name.endsWith('.promisor'));
  if (!(await resolveCommit(owner, commit))) return;
  if (isPartial) await fetchPromised(owner, commit);
  const attributes = await catFile(owner, [`${commit}:.gitattributes`]);
  const usesLfs =
    (existsSync(join(common, 'lfs')) || attributes.includes('filter=lfs')) && !owner.env.GIT_LFS_SKIP_SMUDGE;
  const [remote] = usesLfs ? await remotes(owner) : [];
  // The checkout that follows names a file that could not be had.
  if (remote) await trySlowGit(owner, ['lfs', 'fetch', remote, commit]);
}
