import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, fullTest, tempDir } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { cliIn } from '../support/cli.js';
import { shopRun } from '../support/shop.js';

test('the top help says where to begin, and "version" leads to the flag', async () => {
  const { tldrx } = cliIn(tempDir(), cleanEnv());
  expect((await tldrx('--help')).stdout).toMatch(/TO BEGIN\n {2}\$ tldrx demo\n/);
  expect((await tldrx('run --help')).stdout).not.toContain('TO BEGIN');
  expect((await tldrx('version', 1)).stderr).toMatch(/\nFix: tldrx --version$/);
});

fullTest('an early signature, a discarded bundle and a refused result are each told in a whole sentence', async () => {
  const s = await shopRun('', { script: { what: [{ raw: '{"summary": "Nothing."}' }, {}] } });
  expect((await s.tldrx('approve', 2)).stderr).toContain('the what stage has not finished');
  await s.tldrx('next --prepare');
  expect((await s.tldrx('next --discard-pending')).stdout).toMatch(/^Discarded .*\nNext: tldrx run auto/);
  expect((await s.tldrx('next', 4)).stderr).toMatch(/for 2 errors: documents has no intent\.md; claims is empty/);
});

fullTest('a signature with no git identity does not read as a name', async () => {
  const s = await shopRun('');
  await s.tldrx('next', 4);
  writeFileSync(join(s.env.HOME, '.gitconfig'), '');
  await s.tldrx('approve');
  expect((await s.tldrx('run status')).stdout).toContain('approved by someone (name not recorded)');
});

fullTest('try and ship point away from a cancelled run that was taken for being the latest', async () => {
  const s = await shopRun('--scope quick');
  expect((await s.json('try', 2)).error.fix).toBe(`tldrx run status --run ${s.run}`);
  await s.tldrx('run auto');
  expect((await s.tldrx([])).stdout).toContain(`tldrx run status --run ${s.run}`);
  expect((await s.tldrx('try')).stdout).toMatch(new RegExp(`tldrx ship --run ${s.run}$`));
  await s.open('', 'other');
  await s.tldrx('run cancel --note mistake');
  for (const line of ['try', 'ship']) expect((await s.json(line, 2)).error.fix).toMatch(/--run; see tldrx run list$/);
});

test('asking for documents that are not there never leads to a signature', async () => {
  const s = await shopRun('--scope hotfix --gates all');
  await s.tldrx('next', 4);
  const next = 'Next: tldrx run status';
  expect((await s.tldrx('show how', 2)).stderr).toBe(`tldrx: this run skips the how stage\n${next}`);
  expect((await s.tldrx('show watch', 2)).stderr).toBe(`tldrx: the watch stage has no document yet\n${next}`);
});

test('a doctor that found problems ends with the line that checks again', async () => {
  const s = await shopRun('', { repo: { commands: { test: 'no-such-program' } } });
  expect((await s.tldrx('doctor --ci', 1)).stdout).toMatch(/\nAfter the fixes: tldrx doctor --ci$/);
});
