import { workspaceAround } from '@tldrx/state-files/internal';
import { quietly } from '@tldrx/utils';

/** The workspace of a folder, for what needs none. */
export function rootOf(cwd: string): string | undefined {
  return quietly(() => workspaceAround(cwd));
}
