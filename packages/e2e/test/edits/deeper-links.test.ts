import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { shop, shopRun } from '../support/shop.js';

const OUTSIDE = 'leads outside the workspace';

fullTest('the copy of a signed document is not read through a link out of the workspace', async () => {
  const [run, elsewhere] = [await shopRun('--gates what,how'), tempDir()];
  await run.tldrx('next', 4);
  await run.tldrx('approve --continue', 4);
  writeFiles(elsewhere, { 'private.md': 'Not for an agent.\n' });
  const copy = run.path(`.agent/signed/${run.stage('what').gate.files?.['01-what/intent.md']}`);
  rmSync(copy);
  symlinkSync(join(elsewhere, 'private.md'), copy);
  run.edit('01-what/intent.md', (text) => `${text}\nNot for guests.\n`);
  expect((await run.json('approve', 1)).error.message).toContain(OUTSIDE);
  rmSync(copy);
  await run.tldrx('approve');
  expect(run.stage('how').notes?.join()).toContain('01-what/intent.md changed.');
});

test('the workflow is not installed through a link out of the repo', async () => {
  const [project, elsewhere] = [await shop(), tempDir()];
  symlinkSync(elsewhere, join(project.dir, '.github'));
  expect((await project.json('install github', 1)).error.message).toContain(OUTSIDE);
  expect(readdirSync(elsewhere)).toEqual([]);
});
