import { join } from 'node:path';
import { fullRows, fullTest, gitProject } from '@tldrx/testkit';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { machine, sharedShop } from '../ci/remote.js';
import { puppet, SHOP } from '../support/shop.js';
import { work } from './builds.js';

const NEW = 'run new bulk --brief "10% off" --scope quick';

test.each([
  ['at the top', '.', 'git merge -q --no-edit main'],
  ...fullRows([['below the top', 'ops', 'git add -A && git commit -qm wip && git merge -q --no-edit -s ours main']]),
])(
  'state %s that is committed on main is untouched when a developer adds to it and merges main',
  async (_, folder, shell) => {
    const project = await gitProject(SHOP);
    const agent = puppet({
      developer: {
        files: work('S1', { [join(folder, '.tldrx/memory/note.md')]: 'x', [join(folder, 'tldrx-work/note.md')]: 'x' }),
        shell,
      },
    });
    const repos = [{ name: 'shop', path: folder === '.' ? '.' : '..', commands: { test: 'sh test.sh' } }];
    project.write({ [`${folder}/.tldrx/workspace.yml`]: JSON.stringify({ version: 1, repos, ...agent.settings }) });
    const here = machine(join(project.dir, folder), project.env);
    expect((await here.tldrx(NEW)).stderr).toBe('');
    await here.tldrx('init');
    const { run } = await here.status();
    await here.git('add', '.tldrx', 'tldrx-work');
    await here.git('commit', '--quiet', '--message', 'Save the state');
    await here.tldrx('run auto');
    expect(here.files(run).story('S1').landed.changed).toEqual(['src/S1.txt', 'test/S1.test.sh']);
    expect(agent.calls('reviewer:S1')[0].prompt).not.toContain('events.jsonl');
    await here.tldrx('ship');

    await here.commit();
    await here.git('merge', '--no-edit', `epic/${run}`);
    expect(await project.git('diff', '--name-only', 'HEAD^', 'HEAD')).toBe('src/S1.txt\ntest/S1.test.sh');
  },
);

fullTest('ship refuses an epic that would delete or undo state, and its fix mends that', async () => {
  const { laptop, remote } = await sharedShop();
  const { run, base } = await laptop.json(NEW);
  await laptop.tldrx('run auto');
  laptop.write({ '.tldrx/workspace.yml': `${laptop.read('.tldrx/workspace.yml')}# Later.\n` });
  await laptop.commit();
  const before = await laptop.git('rev-parse', 'main');
  // As release 0.1.0 left an epic whose developer had merged main.
  await laptop.git('switch', '--quiet', `epic/${run}`);
  await laptop.git('merge', '--no-commit', 'main');
  await laptop.git('restore', '--staged', '--worktree', `--source=${base.shop}`, '.tldrx', 'tldrx-work');
  await laptop.git('commit', '--no-edit');
  await laptop.git('switch', '--quiet', 'main');

  const { error } = await laptop.json('ship', 2);
  expect(error).toMatchObject({ code: 'deletes-state', message: expect.stringContaining(`tldrx-work/${run}/`) });
  expect(await remote.git('branch', '--list', 'epic/*')).toBe('');
  await execa('sh', ['-c', error.fix.slice(error.fix.indexOf('git '))], { env: laptop.env, extendEnv: false });
  await laptop.tldrx('ship');
  await laptop.git('merge', '--no-edit', `origin/epic/${run}`);
  expect(await laptop.git('diff', '--name-only', before, 'main')).toBe('src/S1.txt\ntest/S1.test.sh');
});
