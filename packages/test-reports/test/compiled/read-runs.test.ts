import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { readRuns } from '../../src/compiled/read-runs.js';
import { COMPILED_RUNNERS } from '../../src/compiled/runners.js';

const PASSED = { suite: 'a', name: 'b', status: 'passed' };
const WHOLE = `${JSON.stringify({ ...PASSED, file: '../outside' })}\nend\n`;

function runs(files) {
  const folder = tempDir();
  writeFiles(folder, files);
  return folder;
}

test('runs add up, and name no file outside the repo', () => {
  expect(readRuns(runs({ 1: WHOLE, 2: WHOLE }))).toEqual({
    kind: 'report',
    report: { tests: [PASSED, PASSED], problems: [] },
  });
});

test.each(['', WHOLE.slice(0, -4), WHOLE.slice(0, 9), `${WHOLE}more`, 'null\nend\n', '{"suite":"a"}\nend\n'])(
  'one torn run spoils the report: %j',
  (text) => expect(readRuns(runs({ 1: WHOLE, 2: text }))).toMatchObject({ kind: 'unreadable' }),
);

test('a link, a FIFO and a huge file are refused', () => {
  const [linked, piped, huge] = [tempDir(), tempDir(), runs({ 1: WHOLE })];
  symlinkSync(join(runs({ 1: WHOLE }), '1'), join(linked, '1'));
  execFileSync('mkfifo', [join(piped, '1')]);
  truncateSync(join(huge, '1'), 2 ** 25 + 1);
  for (const folder of [linked, piped]) expect(readRuns(folder).kind).toBe('unreadable');
  expect(readRuns(huge)).toEqual({ kind: 'unreadable', why: expect.stringContaining('32 MiB') });
});

test('a machine with neither tool gets no shim', async () => {
  const root = tempDir();
  const capture = await COMPILED_RUNNERS[0]({ root, cwd: root, folder: tempDir(), env: cleanEnv(), steps: [] });
  expect([capture.env, await capture.read()]).toEqual([{}, { kind: 'none' }]);
});
