import { join } from 'node:path';
import { cleanEnv, gitProject, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { cliIn, filesOf } from '../support/cli.js';
import { puppet, SHOP, saveWhole, story } from '../support/shop.js';
import { worktrees } from '../support/worktrees.js';
import { changedOn, statuses, work } from './builds.js';

test('three stories in two repos, with a weakened test and an edit of the design', async () => {
  const [root, env] = [tempDir(), cleanEnv()];
  const api = await gitProject(SHOP, { dir: join(root, 'api'), env });
  const web = await gitProject(
    { ...SHOP, 'test/old.test.sh': 'test -d src\n' },
    { dir: join(root, 'web'), env, branch: 'trunk' },
  );
  const plan = (last: object = {}) => [
    story('S1', { repo: 'api' }),
    story('S2', { repo: 'web', depends_on: ['S1'] }),
    story('S3', { repo: 'web', depends_on: ['S2'], ...last }),
  ];
  const claims = [{ text: 'The total is in one place.', basis: 'measured', sources: ['api:src/cart.js:1'] }];
  const agent = puppet({
    all: { cost: 0.1 },
    author: { result: { claims } },
    plan: [
      { result: { claims, stories: plan() } },
      { result: { claims, stories: plan({ description: 'Show the rate.' }) } },
    ],
    'developer:S2': { files: work('S2', { 'test/old.test.sh': null }), signal: 'S2', waitFor: 'edited' },
  });
  const repos = ['api', 'web'].map((name) => ({ name, path: name, commands: { test: 'sh test.sh' } }));
  writeFiles(root, { '.tldrx/workspace.yml': stringify({ version: 1, repos, ...agent.settings }) });
  const { launch, tldrx, json, status } = cliIn(root, env);
  const { run } = await json('run new bulk --brief "10% off" --gates none');
  const [files, epic] = [filesOf(root, run), `epic/${run}`];

  const running = launch('run auto');
  await agent.raised('S2');
  saveWhole(files.path('02-how/design.md'), `${files.text('02-how/design.md')}Show the rate.\n`);
  agent.raise('edited');
  expect(await running).toMatchObject({ exitCode: 4, stdout: expect.stringContaining('awaiting human gate (edited)') });
  expect(statuses(files)).toEqual({ S1: 'done', S2: 'in_progress', S3: 'todo' });

  const before = agent.keys().length;
  await tldrx('approve');
  await tldrx('run auto', 4);
  expect(agent.keys().slice(before)).toEqual(['plan', 'reviewer:S2', 'developer:S3', 'reviewer:S3']);
  expect(agent.calls('reviewer:S2')[0].prompt).toContain('Show the rate.');
  expect((await status()).waiting.details).toEqual([expect.stringMatching(/^tests: S2: .*test\/old.test.sh/)]);
  await tldrx('approve --note "the old test was obsolete"');
  await tldrx('run auto');

  expect(await status()).toMatchObject({ outcome: 'delivered', spend: { usd: 1.1, unmetered_turns: 0 } });
  const sources = (paths: string[]) => paths.filter((path) => path.startsWith('src/')).join(' ');
  expect(sources(await changedOn(api, epic))).toBe('src/S1.txt');
  expect(sources(await changedOn(web, epic, 'trunk'))).toBe('src/S2.txt src/S3.txt');
  for (const repo of [api, web]) expect([await repo.git('status', '--short'), worktrees(repo)]).toEqual(['', []]);
  const shipped = await json('ship');
  expect(shipped.repos.map(({ repo }) => repo)).toEqual(['api', 'web']);
  expect(shipped.body).toContain('signed over tests: S2: ');

  expect((await json('reject --stage build --note "The api rounds down"')).carried_by).toEqual(['S4']);
  expect(files.story('S4').repo).toBe('api');
});
