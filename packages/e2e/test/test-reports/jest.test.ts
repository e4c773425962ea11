import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { javascriptProject, SEES_NOTHING, withoutFigures } from './javascript-project.js';

const passing = "test('works', () => {});";
const CART = `
jest.retryTimes(1);
let tries = 0;
describe('cart', () => {
  test('adds', () => { ${SEES_NOTHING} });
  test('rounds', () => { throw new Error('off by one'); });
  test('at the second try', () => expect(++tries).toBe(2));
  test.skip('later', () => {});
  test.todo('soon');
  test.failing('known bug', () => expect(1).toBe(2));
});`;

test('Jest gives a result for each test, whatever NODE_OPTIONS and --bail say', async () => {
  const run = await javascriptProject('NODE_OPTIONS=--experimental-vm-modules jest --bail -i', {
    'cart.test.js': CART,
    'missing.test.js': "require('./gone.js');",
    'hook.test.js': `afterAll(() => { throw new Error('teardown'); }); ${passing}`,
  }).captured();
  expect(run.tests).toEqual([
    'cart.test.js > cart > adds: passed',
    'cart.test.js > cart > at the second try: passed',
    'cart.test.js > cart > known bug: passed',
    'cart.test.js > cart > later: skipped',
    'cart.test.js > cart > rounds: failed',
    'cart.test.js > cart > soon: skipped',
    'hook.test.js > works: passed',
  ]);
  expect(run).toMatchObject({ exitCode: 1, problems: ['hook.test.js: broken', 'missing.test.js: broken'] });
  for (const said of ['off by one', 'gone.js', 'teardown']) expect(run.messages).toContain(said);
});

fullTest('its output is as without tldrx', async () => {
  const project = javascriptProject('jest --coverage', { 'a.test.js': passing });
  const lines = (output: string) =>
    withoutFigures(output)
      .replace(/^Time:.*/m, '')
      .split('\n')
      .sort();
  expect(lines((await project.captured()).output)).toEqual(lines((await project.plain()).all));
});

fullTest.each(['-i', '--maxWorkers=2 --no-cache'])('with %s, an exit gives the results so far', async (flags) => {
  const run = await javascriptProject(`jest ${flags}`, {
    'exits.test.js': `${passing} test('exits', async () => { await new Promise((go) => setTimeout(go, 50)); process.exit(0); });`,
    'other.test.js': passing,
  }).captured();
  expect(run.tests).toContain('exits.test.js > works: passed');
  expect(run.problems).toEqual(['exits.test.js: cut off']);
});

fullTest('`only` narrows what the script names, and finding none is no error', async () => {
  const files = Object.fromEntries(
    ['unit/a', 'unit/b', 'slow/c', 'other/d'].map((name) => [`${name}.test.js`, passing]),
  );
  const run = await javascriptProject('jest slow/ && jest unit/', files).captured({
    only: ['unit/a.test.js', 'other/d.test.js'],
  });
  expect(run).toMatchObject({ exitCode: 0, tests: ['unit/a.test.js > works: passed'], problems: [] });
});

fullTest('a config that does not load breaks the run', async () => {
  const run = await javascriptProject('jest', { 'jest.config.js': "throw new Error('bad config');" }).captured();
  expect(run.problems).toEqual(['.: broken']);
  expect(run.messages).toContain('bad config');
});
