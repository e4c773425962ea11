import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, gitProject, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { shop, shopRun } from '../support/shop.js';

const OUTSIDE = 'leads outside the workspace';

function elsewhere() {
  const folder = tempDir();
  writeFiles(folder, { 'private.md': 'Not for an agent.\n' });
  return { folder, file: join(folder, 'private.md') };
}

test('a repo and its copied files are inside the workspace', async () => {
  const project = await shop();
  const other = await gitProject({ 'a.txt': 'a' }, { dir: join(project.dir, '../other') });
  symlinkSync(other.dir, join(project.dir, 'linked'));
  for (const [entry, message] of [
    ['path: ../other', `:4:11  the path of shop, "../other", ${OUTSIDE}`],
    [`path: ${other.dir}`, OUTSIDE],
    ['path: linked', OUTSIDE],
    ['copy_to_worktree: ["{a,..}/other/*"]', ':4:24  copy_to_worktree has'],
    ['copy_to_worktree: ["{a,/etc}/*"]', ':4:24  copy_to_worktree has'],
  ]) {
    project.write({ '.tldrx/workspace.yml': `version: 1\nrepos:\n  - name: shop\n    ${entry}\n` });
    expect((await project.json('run new a --brief b', 1)).error.message).toContain(message);
  }
});

fullTest('copy_to_worktree follows no link out of the workspace', async () => {
  const run = await shopRun('--scope quick', { repo: { copy_to_worktree: ['local'] } });
  run.write({ 'local/a.env': 'A=1\n' });
  symlinkSync(elsewhere().file, join(run.dir, 'local/b.env'));
  expect((await run.tldrx('run auto', 1)).stderr).toContain(`local/b.env ${OUTSIDE}`);
  expect(run.agent.keys()).toEqual([]);
  rmSync(join(run.dir, 'local/b.env'));
  symlinkSync('a.env', join(run.dir, 'local/b.env'));
  await run.tldrx('run auto');
});

fullTest('no link in a run or a pack has a file elsewhere read or written', async () => {
  const run = await shopRun('--attended-by host');
  const { folder, file } = elsewhere();
  const refusedWith = async (target: string, name: string, line: string) => {
    symlinkSync(target, run.path(name));
    expect((await run.json(line, 1)).error.message).toContain(`${name} ${OUTSIDE}`);
    rmSync(run.path(name));
  };
  await refusedWith(folder, '.agent', 'next --prepare');
  await refusedWith(file, 'retro.md', 'retro');
  await run.tldrx('next --prepare');
  await refusedWith(file, '.agent/t1/result.json', 'next --commit');
  expect(readdirSync(folder)).toEqual(['private.md']);

  run.write({ '.tldrx/stages/README.md': '' });
  symlinkSync(file, join(run.dir, '.tldrx/stages/how.yml'));
  expect((await run.json('run status', 1)).error.message).toContain(`stages/how.yml ${OUTSIDE}`);

  run.write({ '.tldrx/packs/a/pack.yml': 'version: 1\nname: a\ndescription: A.\ntriggers: [plum]' });
  symlinkSync(file, join(run.dir, '.tldrx/packs/a/context.md'));
  expect((await run.tldrx('packs list')).stderr).toContain(`context.md ${OUTSIDE}`);
});
