import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { javascriptProject, SEES_NOTHING, withoutFigures } from './javascript-project.js';

const VITEST = 'vitest run --globals';
const passing = "test('works', () => {});";
const CART = `
let tries = 0;
describe('cart', () => {
  test('rounds', () => { throw new Error('off by one'); });
  test('adds', () => { ${SEES_NOTHING} });
  test('at the second try', () => expect(++tries).toBe(2));
  test('later', ({ skip }) => skip());
  test.todo('soon');
  test.fails('known bug', () => expect(1).toBe(2));
});
describe.skip('tax', () => { test('abroad', () => {}); });`;

test('Vitest gives a result for each test, whatever --bail says', async () => {
  const run = await javascriptProject(`${VITEST} --bail 1 --retry 1`, {
    'cart.test.js': CART,
    'missing.test.js': "import './gone.js';",
    'hook.test.js': `afterAll(() => { throw new Error('teardown'); }); ${passing}`,
  }).captured();
  expect(run.tests).toEqual([
    'cart.test.js > cart > adds: passed',
    'cart.test.js > cart > at the second try: passed',
    'cart.test.js > cart > known bug: passed',
    'cart.test.js > cart > later: skipped',
    'cart.test.js > cart > rounds: failed',
    'cart.test.js > cart > soon: skipped',
    'cart.test.js > tax > abroad: skipped',
    'hook.test.js > works: passed',
  ]);
  expect(run).toMatchObject({ exitCode: 1, problems: ['hook.test.js: broken', 'missing.test.js: broken'] });
  for (const said of ['off by one', 'gone.js', 'teardown']) expect(run.messages).toContain(said);
});

fullTest("the project's own reporter gives the output", async () => {
  const project = javascriptProject(VITEST, {
    'vitest.config.mjs': "export default { test: { reporters: ['tap'] } };",
    'a.test.js': passing,
  });
  const run = await project.captured();
  expect(run.tests).toEqual(['a.test.js > works: passed']);
  expect(withoutFigures(run.output)).toBe(withoutFigures((await project.plain()).all));
});

fullTest('a worker that dies is cut off, and an error outside any test breaks its file', async () => {
  const run = await javascriptProject(`${VITEST} --pool forks late; ${VITEST} --pool forks killed`, {
    'killed.test.js': "test('dies', () => process.kill(process.pid, 'SIGKILL'));",
    'late.test.js':
      "test('a', async () => { Promise.reject(new Error('lost')); await new Promise((go) => setTimeout(go, 50)); });",
  }).captured();
  expect(run.problems).toEqual(expect.arrayContaining(['killed.test.js: cut off', 'late.test.js: broken']));
});

fullTest('`only` narrows each run, in each folder, and finding none is no error', async () => {
  const names = ['slow/a', 'web/unit/a', 'web/unit/b', 'web/other/c'];
  const files = Object.fromEntries(names.map((name) => [`${name}.test.js`, passing]));
  const run = await javascriptProject(`${VITEST} slow/ && cd web && ${VITEST} unit/`, files).captured({
    only: ['web/unit/a.test.js', 'web/other/c.test.js'],
  });
  expect(run).toMatchObject({ exitCode: 0, tests: ['web/unit/a.test.js > works: passed'], problems: [] });
});
