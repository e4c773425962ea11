import { expect, test } from 'vitest';
import { bulk, nodeShop } from '../build/node-shop.js';
import { confinedRun } from './confined-shop.js';

test('a confined check gives a result for each test', async (context) => {
  const s = await confinedRun(context, nodeShop({ script: { developer: { files: bulk() } } }));
  await s.tldrx('run auto');
  expect(s.story('S1')).toMatchObject({
    checks: [{ sandbox: 'on', tests: { passed: 3 } }],
    proved_by: ['test/bulk.test.js > ten units are cheaper'],
  });
});
