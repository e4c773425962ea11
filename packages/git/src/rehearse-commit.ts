import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '@tldrx/utils';
import { prepareToCommit } from './commit-settings.js';
import { type Checkout, git, NO_HOOKS, trySlowGit } from './git.js';
import { inOwnWorktree, ownerOf } from './own-worktree.js';
import { currentBranch } from './repo.js';

const TRIAL_FILE = 'tldrx-rehearsal.txt';

/**
 * Makes an empty commit through the hooks, on a branch of this name that only the worktree has. Returns what the hooks
 * said if they would refuse any commit there, and otherwise null. Where the checks are red, a hook may fail for that, so
 * only the name counts. The worktree is fit only for removal afterwards.
 */
export function rehearseCommit(worktree: Checkout, branch: string, { isRed = false } = {}): Promise<string | null> {
  return inOwnWorktree(worktree, async (own) => {
    const [config, message, head] = await Promise.all([
      prepareToCommit(own),
      git(own, ['log', '-1', '--no-merges', '--no-show-signature', '--format=%B']),
      git(own, ['rev-parse', 'HEAD']),
    ]);
    // Git writes it once the pre-commit hook has passed.
    const messageFile = join(own.gitDir, 'COMMIT_EDITMSG');
    const refusalOn = async (name: string): Promise<string | null> => {
      rmSync(messageFile, { force: true });
      await git(own, ['update-ref', `refs/heads/${name}`, head], { config: [NO_HOOKS] });
      await git(own, ['symbolic-ref', 'HEAD', `refs/heads/${name}`], { config: [NO_HOOKS] });
      const args = ['commit', '--quiet', '--allow-empty', '--allow-empty-message', '--no-gpg-sign', '--file=-'];
      const { exitCode, output } = await trySlowGit(own, args, { config, input: message });
      return exitCode === 0 ? null : output || 'A git hook refused the commit and printed nothing.';
    };
    if ((await refusalOn(branch)) === null) return null;
    // Some hooks fail when nothing is staged, and one that rewrote files gets another try in a real commit too.
    replaceFile(join(own.dir, TRIAL_FILE), 'This commit is thrown away.\n');
    await git(own, ['add', '--force', TRIAL_FILE]);
    const refusal = await refusalOn(branch);
    if (refusal === null || (!existsSync(messageFile) && !isRed)) return refusal;
    // A developer can give a better message. The branch is at fault only if the same one passes on the owner's.
    const owners = await currentBranch(ownerOf(own));
    return owners !== null && (await refusalOn(owners)) === null ? refusal : null;
  });
}
