import { chmodSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gitProject } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { filePatches } from '../src/internal.js';

test('each file has its own patch, whatever was done to it', async () => {
  const project = await gitProject({ link: 'a\n', mode: 'b\n', old: 'c\nd\ne\n', 'z "é"': '-- one\n' });
  const at = (name) => join(project.dir, name);
  for (const name of ['link', 'old']) rmSync(at(name));
  symlinkSync('mode', at('link'));
  chmodSync(at('mode'), 0o755);
  project.write({
    binary: '\0',
    empty: '',
    long: `${'x'.repeat(200_000)}\ndiff --git a/x b/x\n`,
    many: 'line\n'.repeat(5000),
    new: 'c\nd\ne\n',
    'z "é"': '++ two\n',
  });
  await project.git('add', '--all');
  await project.git('commit', '--message', 'Change');
  const patches = await filePatches(project, 'HEAD~', 'HEAD', { maxBytes: 3000 });
  expect(
    patches.map(({ path, insertions, deletions, cut, binary }) => [path, insertions, deletions, cut, binary]),
  ).toEqual([
    ['binary', 0, 0, false, true],
    ['empty', 0, 0, false, false],
    ['link', 1, 1, false, false],
    ['long', 2, 0, true, false],
    ['many', 5000, 0, true, false],
    ['mode', 0, 0, false, false],
    ['new', 0, 0, false, false],
    ['z "é"', 1, 1, false, false],
  ]);
  expect(patches[3].text).toMatch(/x \[cut: the line has 200001 bytes\]\n\+diff --git a\/x b\/x\n$/);
  expect(patches[4].text.length).toBeLessThanOrEqual(3000);
});
