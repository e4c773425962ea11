import { changedFiles, readObjects } from '@tldrx/git';
import { filesHolding } from '@tldrx/git/internal';
import { MASKED } from '@tldrx/secrets';
import type { RunCheckout } from '../checkout.js';

/** The files in which a secret was masked to keep the work around it, and that nobody has mended since. */
export async function stillMasked({ owner }: RunCheckout, base: string, commit: string): Promise<string[]> {
  const changed = new Set((await changedFiles(owner, base, commit)).map(({ path }) => path));
  const paths = (await filesHolding(owner, commit, '', MASKED)).filter((path) => changed.has(path));
  const [before, after] = await Promise.all([readObjects(owner, base, paths), readObjects(owner, commit, paths)]);
  const marks = (objects: typeof before, path: string): number => {
    const object = objects.get(path);
    return object?.kind === 'file' ? object.text.split(MASKED).length - 1 : 0;
  };
  return paths.filter((path) => marks(after, path) > marks(before, path));
}
