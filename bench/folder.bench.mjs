// A story's folder in a large repo, against a linked worktree of the same commit.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { worktreesFolder } from '../packages/state-files/dist/internal.js';
import { largeRepo } from './large-repo.mjs';
import { benchEnv, scratch, sideBySide, timed } from './measure.mjs';
import { writeAll } from './shop.mjs';

const built = (path) => pathToFileURL(join(import.meta.dirname, '../packages', path)).href;
const MAKE = `const { ensureWorktree } = await import('${built('git/dist/index.js')}');
const { checkoutAt } = await import('${built('stage-runner/dist/checkouts/worker.js')}');
const start = performance.now();
const repo = checkoutAt(process.cwd(), { root: process.cwd(), env: process.env });
await ensureWorktree(repo, process.argv[1], { branch: 'story' });
console.log(performance.now() - start);
if (!repo.sandbox(process.argv[1])) throw new Error('git was not confined');`;

export default function bench() {
  const options = { cwd: scratch(), env: benchEnv() };
  largeRepo(options);
  timed(['git', 'branch', 'story'], options);
  writeAll(options.cwd, { '.tldrx/workspace.yml': { version: 1, repos: [{ name: 'shop' }] } });
  const measure = (make) => () => {
    const dir = join(worktreesFolder(options.cwd, options.env), 'run', randomUUID(), 'shop');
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
