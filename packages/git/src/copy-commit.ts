import { standInIdentity, unwritten } from './commit-settings.js';
import { type Checkout, git, trySlowGit } from './git.js';

/** A commit with the same author and message, which the hooks have seen already. */
export async function copyCommit(
  at: Checkout,
  commit: string,
  { tree, parents, sign = false }: { tree: string; parents: string[]; sign?: boolean },
): Promise<string> {
  const format = ['--format=format:%an%x00%ae%x00%ad%x00%B', '--date=raw', '--encoding=UTF-8', '--no-show-signature'];
  const [facts, identity] = await Promise.all([git(at, ['log', '-1', ...format, commit, '--']), standInIdentity(at)]);
  const [GIT_AUTHOR_NAME, GIT_AUTHOR_EMAIL, date, message] = facts.split('\0');
  const args = ['commit-tree', ...(sign ? ['-S'] : []), ...parents.flatMap((one) => ['-p', one]), tree];
  // Signing may wait for a key, and must not ask for it on the terminal.
  const { exitCode, output } = await trySlowGit(at, args, {
    input: `${message}\n`,
    config: [...identity, 'i18n.commitEncoding=UTF-8'],
    env: { GIT_AUTHOR_NAME, GIT_AUTHOR_EMAIL, GIT_AUTHOR_DATE: `@${date}` },
  });
  const copy = /^[\da-f]{40,}$/m.exec(output)?.[0];
  if (exitCode !== 0 || !copy) throw unwritten(output);
  return copy;
}
