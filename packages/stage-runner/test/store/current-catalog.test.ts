import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { currentCatalog } from '../../src/store/current-catalog.js';

const STAGE = '.tldrx/stages/how.yml';
const SCOPE = '.tldrx/workflows/quick.yml';

test('the catalog is loaded once, and again whenever a file of the project is added, edited or removed', () => {
  const root = cleanEnv().HOME;
  const read = () => currentCatalog(root, 'quick');
  const first = read();
  expect(read().scope).toBe(first.scope);
  expect(read().definitions).toBe(first.definitions);

  writeFiles(root, { [STAGE]: 'version: 1\nguidance: Short.\n', [SCOPE]: 'version: 1\nbudget_usd: 3\n' });
  expect(read()).toMatchObject({ scope: { budget_usd: 3 }, definitions: { how: { guidance: 'Short.', weight: 6 } } });
  expect(currentCatalog(join(root, 'elsewhere'), 'quick')).toEqual(first);

  writeFiles(root, { [STAGE]: 'version: 1\nweight: heavy\n' });
  expect(read).toThrow(/how\.yml.*weight/);
  expect(read, 'what was loaded before must not come back').toThrow(/how\.yml.*weight/);

  for (const path of [STAGE, SCOPE]) rmSync(join(root, path));
  expect(read()).toEqual(first);
});
