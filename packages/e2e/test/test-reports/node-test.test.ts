import { readdirSync } from 'node:fs';
import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { javascriptProject, SEES_NOTHING, withoutFigures } from './javascript-project.js';

const file = (body: string) => `const { test, describe, it, before, after, run } = require('node:test');\n${body}\n`;
const passing = file("test('works', () => {});");
const CART = file(`
describe('cart', () => {
  it('adds', () => {});
  it('rounds', () => { throw new Error('off by one'); });
  it.skip('later', () => {});
  it('soon', { todo: true }, () => { throw new Error('not yet'); });
});
test('tax', async (t) => { await t.test('abroad', (t) => t.skip()); });
test('reads ' + __filename, () => { ${SEES_NOTHING} });`);
const CART_RESULTS = [
  'test/cart.js > cart > adds: passed',
  'test/cart.js > cart > later: skipped',
  'test/cart.js > cart > rounds: failed',
  'test/cart.js > cart > soon: skipped',
  'test/cart.js > reads test/cart.js: passed',
  'test/cart.js > tax > abroad: skipped',
  'test/cart.js > tax: passed',
];

test.each(['node --test', 'node test/cart'])('`%s` gives a result for each test', async (script) => {
  const run = await javascriptProject(script, { 'test/cart.js': CART }).captured();
  expect(run).toMatchObject({ exitCode: 1, tests: CART_RESULTS, problems: [] });
  expect(run.messages).toContain('off by one');
});

test('so does an npm script with its own NODE_OPTIONS and reporter', async () => {
  const script = 'NODE_OPTIONS=--no-deprecation node --test --test-reporter=dot';
  const run = await javascriptProject(script, { 'test/cart.js': CART }).captured({ step: ['npm', 'test'] });
  expect(run).toMatchObject({ exitCode: 1, tests: CART_RESULTS, problems: [] });
});

fullTest('the output, its coverage and the checkout are as without tldrx', async () => {
  const project = javascriptProject('node --test --experimental-test-coverage', { 'test/cart.js': CART });
  expect(withoutFigures((await project.captured()).output)).toBe(withoutFigures((await project.plain()).all));
  expect(readdirSync(project.root, { recursive: true, encoding: 'utf8' }).sort()).toEqual([
    'package.json',
    'test',
    'test/cart.js',
  ]);
});

test('a file that does not load or end is a problem, and no failed test', async () => {
  const run = await javascriptProject('node --test', {
    'test/missing.mjs': "import { test } from 'node:test'; import './gone.js';",
    'test/throws.js': file("test('a', () => {}); throw new Error('at the top');"),
    'test/exits.js': file(
      "test('a', () => {}); test('b', async () => { await new Promise(setImmediate); process.exit(0); }); test('c', () => {});",
    ),
    'test/exits-first.js': `process.exit(0);${passing}`,
    'test/killed.js': file("test('a', () => process.kill(process.pid, 'SIGKILL'));"),
    'test/group-hook.js': file(
      "describe('g', () => { after(() => { throw new Error('teardown'); }); it('a', () => {}); });",
    ),
    'test/top-hook.js': file("after(() => { throw new Error('last hook'); }); test('a', () => {});"),
    'test/late.js': file("test('a', () => { setTimeout(() => { throw new Error('too late'); }, 50); });"),
  }).captured();
  expect([...new Set(run.problems)]).toEqual([
    'test/exits-first.js: cut off',
    'test/exits.js: cut off',
    'test/group-hook.js: broken',
    'test/killed.js: cut off',
    'test/late.js: broken',
    'test/missing.mjs: broken',
    'test/throws.js: broken',
    'test/top-hook.js: broken',
  ]);
  expect(run.tests).toContain('test/exits.js > a: passed');
  expect(run.tests.filter((line) => line.endsWith('failed'))).toEqual([]);
  for (const said of ['gone.js', 'at the top', 'teardown', 'last hook', 'too late'])
    expect(run.messages).toContain(said);
});

test('where Node can run all files in one process, each is still a suite', async () => {
  const flag = '--experimental-test-isolation';
  const script = `node --test ${Number.parseInt(process.versions.node, 10) >= 22 ? `${flag}=none` : ''}`;
  const files = { 'test/a.js': passing, 'test/b.js': "require('./gone.js');", 'test/c.js': passing };
  expect(await javascriptProject(script, files).captured()).toMatchObject({
    tests: ['test/a.js > works: passed', 'test/c.js > works: passed'],
    problems: ['test/b.js: broken'],
  });
});

test('a script that only asserts is one test, and a helper is none', async () => {
  const run = await javascriptProject('node --test', {
    'test/good.js': "require('assert').equal(1, 1);",
    'test/bad.js': "require('assert').equal(1, 2);",
    'test/helper.js': 'exports.price = 5;',
  }).captured();
  expect(run.tests).toEqual(['test/bad.js > the whole file: failed', 'test/good.js > the whole file: passed']);
  expect(run.problems).toEqual([]);
});

test('`only` keeps to the files that each runner of the command would have run', async () => {
  const run = await javascriptProject('node --test test/c.js && node --test test/[ab].js && cd web && node all.js', {
    ...Object.fromEntries(['test/a', 'test/d', 'web/e'].map((name) => [`${name}.js`, passing])),
    ...Object.fromEntries(['test/b', 'test/c', 'web/f'].map((name) => [`${name}.js`, 'process.exit(1);'])),
    'web/all.js': file("run({ files: ['e.js', 'f.js'] }).on('test:fail', () => process.exit(1)).resume();"),
  }).captured({ only: ['test/a.js', 'test/d.js', 'web/e.js'] });
  expect(run).toMatchObject({
    exitCode: 0,
    tests: ['test/a.js > works: passed', 'web/e.js > works: passed'],
    problems: [],
  });
});

test('a runner that a test starts is not reported', async () => {
  const run = await javascriptProject('node --test test/cli.js && node test/cli.js', {
    'fixture.js': passing,
    'test/cli.js': file(
      "test('cli', () => { require('child_process').execSync('env -u NODE_TEST_CONTEXT node --test fixture.js'); });",
    ),
  }).captured();
  expect(run.tests).toEqual(['test/cli.js > cli: passed', 'test/cli.js > cli: passed']);
});

test('a command with no runner has no report', async () => {
  const run = await javascriptProject('node -p "process.argv[1]" "a  b" && exit 3', {}).captured();
  expect(run).toMatchObject({ exitCode: 3, output: 'a  b', outcome: { kind: 'none' } });
});
