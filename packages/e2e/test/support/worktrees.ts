import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The folders of the worktrees that tldrx keeps in this home. */
export function worktrees({ env }: { env: Record<string, string> }) {
  const all = join(env.TLDRX_HOME, 'worktrees');
  const paths = existsSync(all) ? readdirSync(all, { recursive: true, encoding: 'utf8' }) : [];
  return paths.filter((path) => basename(path) === '.git').map((path) => join(all, dirname(path)));
}
