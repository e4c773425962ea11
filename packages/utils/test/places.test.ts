import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { realPlace } from '../src/index.js';

function folderWith(links: Record<string, string>): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'tldrx-places-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'far'));
  writeFileSync(join(root, 'far/file'), '');
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  return root;
}

test.each([
  ['missing/../to-folder/file', 'far/file'],
  ['missing/../to-folder/new', 'far/new'],
  ['far/file/../../to-folder', 'far'],
  ['to-file/', 'far/file'],
  ['to-nothing/', 'far/new'],
  ['to-file/below', 'far/file/below'],
])('no link is left in the place of a link to %s', (target, place) => {
  const root = folderWith({ 'to-folder': 'far', 'to-file': 'far/file', 'to-nothing': 'far/new', link: target });
  expect(realPlace(join(root, 'link'))).toBe(join(root, place));
});

test.each(['link', 'missing/../link', 'missing/../link/below'])('a link to %s is a circle', (target) => {
  expect(() => realPlace(join(folderWith({ link: target }), 'link'))).toThrow('ELOOP');
});
