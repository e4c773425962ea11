import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, tempDir } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { eventually } from '../support/cli.js';
import { shop, story } from '../support/shop.js';
import { BUILD, changedOn, executable, fromPlan, work } from './builds.js';

test('two stories that start with $6 left are promised at most that, with room for their reviews', async () => {
  const s = await fromPlan(
    [story('S1'), story('S2'), story('S3')],
    { script: { all: { cost: 0 }, developer: { waitFor: 'never' } } },
    '--budget 6',
  );
  s.edit('budget.yml', (text) => text.replace(/per_agent_max_usd: .*/, 'per_agent_max_usd: 6'));
  const running = s.launch(BUILD);
  const developers = () => s.agent.calls().filter(({ role }) => role === 'developer');
  await eventually(() => expect(developers()).toHaveLength(2));
  expect(developers().map(({ max_usd }) => max_usd)).toEqual([2.4, 2.4]);
  expect(s.yaml().stories.map(({ review_usd }) => review_usd)).toEqual([0.6, 0.6, undefined]);
  await s.tldrx('run cancel --note "seen enough"');
  expect((await running).exitCode).toBe(2);
});

fullTest('two runs with a story S1 each do not collide, and their checks take turns', async () => {
  const trace = join(tempDir(), 'trace');
  const s = await shop({
    files: { 'test/port.test.sh': `echo open >> '${trace}'; sleep 0.5; echo close >> '${trace}'\n` },
    script: { developer: { waitFor: 'go' } },
  });
  const runs = [await s.open('--scope quick', 'one'), await s.open('--scope quick', 'two')];
  const running = runs.map(({ run }) => s.launch(`run auto ${run}`));
  await eventually(() => expect(s.agent.calls('developer:S1')).toHaveLength(2));
  s.agent.raise('go');
  for (const ended of await Promise.all(running)) expect(ended.exitCode, ended.all).toBe(0);
  expect(readFileSync(trace, 'utf8')).toMatch(/^(open\nclose\n){4,}$/);
  expect(new Set(s.agent.calls('developer:S1').map(({ cwd }) => cwd)).size).toBe(2);
  for (const { run, epic } of runs)
    expect(await s.git('log', '--format=%b', `main..${epic}`)).toContain(`Story: ${run}/S1`);
});

fullTest(
  'with parallel_checks, the checks of two stories run together, and their merge is checked and passes a hook',
  async () => {
    const flags = tempDir();
    // Each passes only once it has seen the other one start.
    const meeting = (id: string, other: string) => ({
      files: work(id, {
        [`test/meet-${id}.test.sh`]: `touch '${flags}/${id}'; until test -f '${flags}/${other}'; do sleep 0.05; done\n`,
      }),
      result: { subject: 'feat: add a part', summary: 'Added.' },
    });
    const s = await fromPlan([story('S1'), story('S2')], {
      repo: { parallel_checks: true, commands: { test: { steps: ['sh test.sh'], timeout_s: 60 } } },
      script: { 'developer:S1': meeting('S1', 'S2'), 'developer:S2': meeting('S2', 'S1') },
    });
    executable(s.dir, '.git/hooks/commit-msg', `sed 1q "$1" | grep -q '^feat: '`);
    await s.tldrx(BUILD);
    expect(s.events('check.failed')).toEqual([]);
    expect(s.agent.calls().filter(({ role }) => role === 'developer')).toHaveLength(2);
    expect(await changedOn(s, s.epic)).toHaveLength(6);
    const [{ payload }] = s.events('check.passed').filter((event) => event.payload.on === 'merge');
    expect(payload.commit).toBe(s.story(payload.story).merged);
    expect(await s.git('log', '--merges', '--format=%b', s.epic)).toContain(`Merge ${payload.story}`);
  },
);
