import { fullRows, fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { javascriptProject, SEES_NOTHING, withoutFigures } from './javascript-project.js';

const passing = "it('works', () => {});";
const CART = `
let tries = 0;
describe('cart', () => {
  it('rounds', () => { throw new Error('off by one'); });
  it('adds', () => { ${SEES_NOTHING} });
  it('at the second try', function () { this.retries(1); if (++tries < 2) throw new Error('flake'); });
  it('later', function () { this.skip(); });
  it('soon');
});
describe('tax', () => {
  before(() => { throw new Error('setup'); });
  it('never runs', () => {});
});`;

test.each(['mocha --bail', ...fullRows(['mocha --parallel --jobs 2', 'mocha --expose-gc --check-leaks'])])(
  '`%s` gives a result for each test',
  async (script) => {
    const run = await javascriptProject(script, { 'test/cart.js': CART }).captured();
    expect(run.tests).toEqual([
      'test/cart.js > cart > adds: passed',
      'test/cart.js > cart > at the second try: passed',
      'test/cart.js > cart > later: skipped',
      'test/cart.js > cart > rounds: failed',
      'test/cart.js > cart > soon: skipped',
    ]);
    expect(run).toMatchObject({ exitCode: 2, problems: ['test/cart.js: broken'] });
    for (const said of ['off by one', 'setup']) expect(run.messages).toContain(said);
  },
);

fullTest('its output is as without tldrx', async () => {
  const project = javascriptProject('mocha --reporter tap', { 'test/cart.js': CART });
  expect(withoutFigures((await project.captured()).output)).toBe(withoutFigures((await project.plain()).all));
});

fullTest.each(['mocha', 'mocha --parallel --jobs 2'])('`%s` names the file that does not load', async (script) => {
  const run = await javascriptProject(script, {
    'test/a.js': passing,
    'test/b.js': "require('./gone.js');",
  }).captured();
  expect(run.problems).toEqual(['test/b.js: broken']);
  expect(run.messages).toContain('gone.js');
});

fullTest('an exit gives the results so far', async () => {
  const files = { 'test/a.js': passing, 'test/b.js': `it('exits', () => process.exit(0)); ${passing}` };
  const run = await javascriptProject('mocha', files).captured();
  expect(run).toMatchObject({ exitCode: 0, tests: ['test/a.js > works: passed'], problems: ['test/b.js: cut off'] });
});

fullTest('`only` keeps the files that set up, and finding none is no error', async () => {
  const run = await javascriptProject("mocha --fail-zero slow && mocha 'test/*.js'", {
    'slow/a.js': passing,
    'test/_globals.js': 'globalThis.price = 5;',
    'test/a.js': `before(() => { globalThis.tax = 1; });\n${passing}`,
    'test/b.js': "it('totals', () => require('assert').equal(price + tax, 6));",
    'test/c.js': `require('./gone.js');\n${passing}`,
  }).captured({ only: ['test/b.js'] });
  expect(run).toMatchObject({ exitCode: 0, tests: ['test/b.js > totals: passed'], problems: [] });
});

fullTest('a Mocha that a test starts, in its process or another, is not reported', async () => {
  const run = await javascriptProject('mocha --timeout 0', {
    'fixture.js': passing,
    'test/plugin.js': `
      it('inside', function (done) {
        const Mocha = Object.values(require.cache).find(({ id }) => /lib.mocha\\.c?js$/.test(id)).exports;
        new Mocha({ reporter: function () {} }).addFile('fixture.js').run(done);
      });
      it('outside', () => { require('child_process').execSync('mocha fixture.js'); });`,
  }).captured();
  expect(run).toMatchObject({
    tests: ['test/plugin.js > inside: passed', 'test/plugin.js > outside: passed'],
    problems: [],
  });
});
