// A story's folder in a large repo, against a linked worktree of the same commit.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { largeRepo } from './large-repo.mjs';
import { benchEnv, scratch, sideBySide, timed } from './measure.mjs';

const GIT = pathToFileURL(join(import.meta.dirname, '../packages/git/dist/index.js'));
const MAKE = `const { ensureWorktree } = await import('${GIT.href}');
const start = performance.now();
await ensureWorktree({ dir: '.', env: process.env }, process.argv[1], { branch: 'story' });
console.log(performance.now() - start);`;

export default function bench() {
  const options = { cwd: scratch(), env: benchEnv() };
  largeRepo(options);
  timed(['git', 'branch', 'story'], options);
  const measure = (make) => () => {
    const dir = join(scratch(), 'shop');
    const ms = make(dir);
    if (!existsSync(join(dir, 'packages/p49/package.json'))) throw new Error(`${dir} was not checked out`);
    return ms;
  };
  const [ours, gits] = sideBySide(
    5,
    measure((dir) => Number(timed([process.execPath, '--input-type=module', '--eval', MAKE, dir], options).stdout)),
    measure((dir) => timed(['git', 'worktree', 'add', '--quiet', '--detach', dir], options).ms),
  );
  return [
    {
      work: "A story's folder of 100,000 files, against `git worktree add`",
      value: ours / gits,
      target: 1.3,
      unit: '×',
      detail: `${(ours / 1000).toFixed(1)} s against ${(gits / 1000).toFixed(1)} s`,
    },
  ];
}
