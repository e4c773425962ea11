import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { shopRun } from '../support/shop.js';
import { BUILD, changedOn, quick, work } from './builds.js';

const NOISE = 'i=0; while [ $i -lt 900 ]; do echo "ok $i - a passing case"; i=$((i + 1)); done';

fullTest('a red base is found before a developer is paid, with its failing lines, until it is accepted', async () => {
  const s = await quick({
    files: {
      'lint.sh': `${NOISE}; echo "FAIL: tabs in $PWD and $HOME/.lintrc"; ${NOISE}; echo "warning: harmless"; exit 1\n`,
    },
    repo: { commands: { test: 'sh test.sh', lint: 'sh lint.sh' } },
  });
  const { error } = await s.json('run auto', 2);
  expect(error).toMatchObject({ code: 'red-base', message: expect.stringContaining('FAIL: tabs in . and ~/.lintrc') });
  expect(error.fix).toContain('tldrx run accept-red lint');
  expect(s.agent.keys()).toEqual([]);
  expect(s.events('check.failed')[0].payload).toMatchObject({
    on: 'base',
    detail: expect.stringContaining('FAIL: tabs'),
  });
  for (const name of ['run.yml', 'events.jsonl']) expect(s.text(name)).not.toContain(s.env.HOME);

  await s.tldrx('run accept-red lnit --note x', 1);
  await s.tldrx('run accept-red lint --note "red since the upgrade"');
  await s.tldrx('run gates set build:human --note look');
  expect((await s.tldrx('run auto', 4)).stdout).toMatch(/lint is a known failure.*red since the upgrade/);
  expect(s.story('S1')).toMatchObject({ status: 'done', attempts: 1, verification: 'tested' });
});

fullTest('a check can be accepted as red after it has passed on the base', async () => {
  const outage = join(tempDir(), 'outage');
  const s = await quick({
    files: { 'test/service.test.sh': `! test -f '${outage}'\n` },
    script: { developer: { shell: `touch '${outage}'` } },
  });
  await s.tldrx('run auto', 4);
  await s.tldrx('run accept-red test --note "the service is down"');
  await s.tldrx('story reopen S1 --note "not its fault"');
  await s.tldrx('run auto', 4);
  expect(s.story('S1')).toMatchObject({ status: 'done', verification: 'known failure' });
  expect((await s.status()).waiting.reasons).toEqual(['untested']);
});

fullTest('install and copied files make a worktree work, never enter a commit, and follow the manifest', async () => {
  const outside = tempDir();
  const s = await quick({
    files: {
      '.gitignore': 'deps/\n',
      'package.json': '{"version": "1"}\n',
      'config/shared.txt': 'tracked\n',
      'install.sh': `cat '${outside}/registry' || exit 1; echo installed >> '${outside}/installs'; mkdir -p deps; cp package.json deps/; touch left-by-install\n`,
      'test/env.test.sh':
        'set -e; test "$CI" = 1; test -z "$(cat)"; test "$(cat deps/package.json)" = "$(cat package.json)"; cat .env.test config/local.txt\n',
    },
    repo: { commands: { install: 'sh install.sh', test: 'sh test.sh' }, copy_to_worktree: ['.env.*', 'config'] },
    script: {
      developer: {
        files: work('S1', { 'package.json': '{"version": "2"}\n' }),
        shell: 'cat deps/package.json .env.test && git add -A',
      },
    },
  });
  s.write({ '.env.test': 'KEY=1\n', 'config/local.txt': 'local\n' });
  expect((await s.json('run auto', 2)).error).toMatchObject({
    code: 'broken-environment',
    message: expect.stringContaining('registry: No such file'),
  });
  expect(s.agent.keys()).toEqual([]);

  writeFiles(outside, { registry: '' });
  await s.tldrx('run auto', 0, { input: 'typed at the terminal' });
  expect(await changedOn(s, s.epic)).toEqual(['package.json', 'src/S1.txt', 'test/S1.test.sh']);
  // The rehearsal, the developer, the checks, the proof on the old manifest, and the reviewer.
  expect(readFileSync(join(outside, 'installs'), 'utf8')).toBe('installed\n'.repeat(5));
  expect(existsSync(join(s.dir, 'deps'))).toBe(false);
});

fullTest('a hotfix starts on a red base, and turning it green is the proof', async () => {
  const s = await shopRun('--scope hotfix --gates none', {
    files: { 'test/bug.test.sh': 'test -f src/fix.txt || { echo FAIL: the bug; exit 1; }\n' },
    script: { developer: { files: { 'src/fix.txt': 'fixed\n' } } },
  });
  await s.tldrx(BUILD);
  expect(s.story('S1')).toMatchObject({ verification: 'tested', proof: 'proved' });
});

fullTest('even a hotfix pays no developer in a worktree that has no dependencies', async () => {
  const s = await shopRun('--scope hotfix --gates none', {
    files: { '.gitignore': 'node_modules\n', 'node_modules/left/index.js': '', 'test.js': "require('left');\n" },
    repo: { commands: { test: 'node test.js' } },
  });
  const { error } = await s.json(BUILD, 2);
  expect(error).toMatchObject({
    code: 'broken-environment',
    message: expect.stringContaining('declares no install command'),
  });
  expect(s.agent.keys()).toEqual(['what']);
});

test('when a worktree cannot be made, nothing runs in the checkout', async () => {
  const s = await quick();
  const state = s.env.TLDRX_HOME;
  rmSync(state, { recursive: true, force: true });
  writeFiles(s.env.HOME, { tldrx: 'a file where the folder should be' });
  const ended = await s.launch('run auto');
  expect(ended.exitCode, ended.all).toBe(2);
  expect(ended.stderr).toContain(state);
  expect(s.agent.keys()).toEqual([]);
  expect(await s.git('status', '--short')).toBe('?? .tldrx/\n?? tldrx-work/');
});
