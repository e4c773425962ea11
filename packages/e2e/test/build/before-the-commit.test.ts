import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { eventually } from '../support/cli.js';
import { story } from '../support/shop.js';
import { BUILD, changedOn, fromPlan, quick, work } from './builds.js';

const IGNORES = { '.gitignore': '.env*\nlogs\n*.log\ndist\ncoverage\nnode_modules\n' };
const BY_PRODUCTS = {
  'debug.log': '',
  'dist/cart.js': '',
  'coverage/sorter.js': '',
  'node_modules/left/index.js': '',
  '.env.local': '',
};

test('files that an ignore rule would lose are named to the developer once, with no attempt used', async () => {
  const files = work('S1', { '.env.example': 'PORT=\n', 'src/admin/logs/page.js': 'page();\n', ...BY_PRODUCTS });
  const s = await quick({
    files: IGNORES,
    script: {
      developer: [
        { files, result: { left_undone: ['No logo.'] } },
        { shell: 'git add --force .env.example', result: { summary: 'Added the example.', left_undone: [] } },
      ],
      reviewer: { shell: 'test -f .env.example && test ! -e src/admin/logs && test ! -e dist' },
    },
  });
  await s.tldrx(BUILD);
  expect(s.agent.keys()).toEqual(['developer:S1', 'developer:S1', 'reviewer:S1']);
  expect(s.agent.calls('developer:S1')[1].prompt).toContain('lacks them: .env.example, src/admin/logs/page.js\n');
  expect(s.story('S1')).toMatchObject({
    attempts: 1,
    left_undone: ['No logo.'],
    summary: 'Added S1.\n\nAdded the example.',
  });
  expect(await changedOn(s, s.epic)).toEqual(['.env.example', 'src/S1.txt', 'test/S1.test.sh']);
  expect(s.text('04-build/log/S1.md')).toContain('since git ignores them: src/admin/logs/page.js, ');
});

fullTest('by-products, and what the install left, cost no turn', async () => {
  const install = ['sh', '-c', 'mkdir -p src/logs && touch src/logs/made.js'];
  const s = await quick({
    files: IGNORES,
    repo: { commands: { install, test: 'sh test.sh' } },
    script: { developer: { files: work('S1', BY_PRODUCTS) } },
  });
  await s.tldrx(BUILD);
  expect(s.agent.keys()).toEqual(['developer:S1', 'reviewer:S1']);
});

const SHOUTS = 'for f in src/*; do tr a-z A-Z < "$f" > up && mv up "$f"; done; touch src/new.bak; rm README.md';
const formatted = (formatter: string, developer: object) =>
  quick({
    files: { 'README.md': 'Shop\n', 'format.sh': formatter },
    repo: { commands: { test: 'sh test.sh', format: 'sh format.sh' } },
    script: { developer: { files: work('S1', { 'src/S1.txt': 'quiet\n' }), ...developer } },
  });

fullTest.each([
  ['left its work uncommitted', {}],
  ['committed', { shell: 'git add --all && git commit -qm Mine' }],
])('of what the formatter does, only the story’s files keep anything, when the developer %s', async (_, developer) => {
  const s = await formatted(`${SHOUTS}; git add --all; touch stray`, developer);
  await s.tldrx(BUILD);
  expect(await changedOn(s, s.epic)).toEqual(['src/S1.txt', 'test/S1.test.sh']);
  expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('QUIET');
  expect(s.text('04-build/log/S1.md')).toContain('changed src/S1.txt; its changes to 2 other files were undone');
});

fullTest('a formatter that fails is logged, and loses nothing', async () => {
  const s = await formatted(`${SHOUTS}; : > src/S1.txt; echo "cannot parse"; exit 2`, {});
  await s.tldrx(BUILD);
  expect(await changedOn(s, s.epic)).toEqual(['src/S1.txt', 'test/S1.test.sh']);
  expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('quiet');
  expect(s.text('04-build/log/S1.md')).toMatch(/`sh format.sh` exited 2.*cannot parse/s);
});

fullTest('what a formatter did before tldrx was killed is undone', async () => {
  const once = `if [ ! -e .git/begun ]; then ${SHOUTS}; : > src/S1.txt; touch .git/begun; sleep 999; fi`;
  const s = await formatted(once, {});
  const engine = s.start(BUILD);
  await eventually(() => readFileSync(join(s.agent.calls()[0].cwd, '.git/begun')));
  engine.kill('SIGKILL');
  await engine;
  await s.tldrx(BUILD);
  expect(s.agent.keys()).toEqual(['developer:S1', 'reviewer:S1']);
  expect(await changedOn(s, s.epic)).toEqual(['src/S1.txt', 'test/S1.test.sh']);
  expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('quiet');
});

fullTest('the formatter does not run over conflict markers', async () => {
  const both = (id: string) => ({ files: work(id, { 'src/both.txt': `${id}\n` }) });
  const s = await fromPlan([story('S1'), story('S2')], {
    repo: {
      commands: { test: 'sh test.sh', format: ['sh', '-c', "tr -d '<>' < src/both.txt > up && mv up src/both.txt"] },
    },
    script: { 'developer:S1': [both('S1'), { files: {} }], 'developer:S2': [both('S2'), { files: {} }] },
  });
  expect((await s.tldrx(BUILD, 4)).stdout).toContain('it still conflicts with the epic in src/both.txt');
  expect(await s.git('show', `${s.epic}:src/both.txt`)).toMatch(/^S\d$/);
});
