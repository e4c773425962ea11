import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { readResults } from '../../src/javascript/read-results.js';

const lines = (...objects: unknown[]) => objects.map((object) => `${JSON.stringify(object)}\n`).join('');
const passed = { suite: 'a.js', name: 'adds', status: 'passed' };
const run = { pending: 1, suite: '.', isFolder: true, kind: 'cut off' };
const file = { pending: 2, suite: 'a.js', kind: 'cut off' };

function folderWith(text: string) {
  const folder = tempDir();
  writeFiles(folder, { 'one.jsonl': text });
  return folder;
}

test.each([
  ['a withdrawn problem does not count', [run, { withdraw: 1 }], []],
  ['one that is left counts', [run], [{ suite: '.', kind: 'cut off' }]],
  ['the last of an id counts', [file, { ...file, kind: 'broken' }], [{ suite: 'a.js', file: 'a.js', kind: 'broken' }]],
  ['a file speaks for its run', [run, file], [{ suite: 'a.js', file: 'a.js', kind: 'cut off' }]],
  [
    'a path out of the checkout is no file',
    [{ suite: '../a.js', kind: 'broken' }],
    [{ suite: '../a.js', kind: 'broken' }],
  ],
])('%s', (_, written, problems) => {
  expect(readResults(folderWith(lines(passed, ...written)))).toEqual({
    kind: 'report',
    report: { tests: [{ ...passed, file: 'a.js' }], problems },
  });
});

test.each([
  [`${lines(passed)}{"suite":"a.j`, 'ends in the middle of a line'],
  ['not JSON\n', 'is malformed'],
  ['null\n', 'is malformed'],
  [lines({ ...passed, status: 'fine' }), 'is malformed'],
])('%j is unreadable', (text, why) => {
  expect(readResults(folderWith(text))).toEqual({ kind: 'unreadable', why: expect.stringContaining(why) });
});

test.each([
  ['is larger than 64 MiB', (folder: string) => truncateSync(join(folder, 'one.jsonl'), 2 ** 26 + 1)],
  ['is not a plain file', (folder: string) => execFileSync('mkfifo', [join(folder, 'two.jsonl')])],
  ['cannot be opened', (folder: string) => symlinkSync(join(folder, 'one.jsonl'), join(folder, 'two.jsonl'))],
])('a report that %s is unreadable', (why, spoil) => {
  const folder = folderWith(lines(passed));
  spoil(folder);
  expect(readResults(folder)).toEqual({ kind: 'unreadable', why: expect.stringContaining(why) });
});

test('a link in place of the folder is not followed', () => {
  const link = join(tempDir(), 'results');
  symlinkSync(folderWith(lines(passed)), link);
  expect(readResults(link).kind).toBe('unreadable');
});
