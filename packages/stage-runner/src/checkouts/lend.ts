// An author and a reviewer may run anything in their folder, and nothing of it may last. A reset would leave what git
// ignores, such as the dependencies, so a folder in which anything has changed is made again.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runProcess } from '@tldrx/run-command';
import { replaceFile } from '@tldrx/utils';
import { type RunCheckout, removeCheckout } from './checkout.js';
import { writableIn } from './sandbox/policy.js';

const markOf = ({ folder }: RunCheckout): string => join(folder, '.lent');

/** Call it last, when the folder is ready for the turn. */
export function lend(checkout: RunCheckout): void {
  replaceFile(markOf(checkout), '');
}

/** Throws away a folder that was changed since it was lent. The checkouts share that folder. */
export async function takeBack(checkouts: RunCheckout[]): Promise<void> {
  const [first] = checkouts;
  if (!first || !existsSync(markOf(first))) return;
  const { exitCode, output } = await runProcess({
    // The time of a file's last change, unlike that of its contents, cannot be set back.
    argv: ['find', ...writableIn(first.folder), '-cnewer', markOf(first), '-print', '-quit'],
    cwd: first.folder,
    env: { PATH: `/usr/bin:/bin:${first.owner.env.PATH ?? ''}` },
  });
  if (exitCode !== 0 || output !== '') for (const one of checkouts) await removeCheckout(one, { discard: true });
  rmSync(markOf(first), { force: true });
}
