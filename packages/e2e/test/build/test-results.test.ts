import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, tempDir } from '@tldrx/testkit';
import { describe, expect, test } from 'vitest';
import { story } from '../support/shop.js';
import { BUILD, fromPlan } from './builds.js';
import { BULK, BULK_TEST, bulk, failsOnce, nodeRun, nodeShop, OLD_TESTS, suite } from './node-shop.js';

const BUGFIX = '--scope bugfix --gates none';
const withOld = (tests: Record<string, string>, top = '') => ({
  files: bulk({ 'test/price.test.js': suite(tests, top) }),
});

describe('tests that stopped running', () => {
  fullTest.each([
    [
      'is skipped in a way of its own',
      withOld({ ...OLD_TESTS, 'no units': "t['sk' + 'ip']()" }),
      '"no units" (skipped)',
    ],
    ['is deleted beside a new one', withOld({ 'one unit': OLD_TESTS['one unit'], ...BULK_TEST }), '"no units"'],
    ['is cut off by an exit', { files: bulk({ 'src/price.js': `${BULK}process.exit(0);\n` }) }, '"one unit"'],
  ])('one that %s holds the gate', async (_, developer, named) => {
    const s = await nodeRun({ script: { developer } });
    await s.tldrx('run auto', 4);
    const { waiting } = await s.status();
    expect(waiting.reasons).toContain('tests');
    expect(waiting.details.join('\n')).toContain(named);
  });

  fullTest('a rename, a split and a move do not', async () => {
    const files = bulk({
      'test/price.test.js': suite({ 'a single unit': OLD_TESTS['one unit'], two: 'assert.equal(price(2), 10)' }),
      'test/both.test.js': suite({ three: 'assert.equal(price(3), 15)', four: 'assert.equal(price(4), 20)' }),
      'test/empty.test.js': suite({ 'no units': OLD_TESTS['no units'] }),
    });
    const both = suite({ both: 'assert.equal(price(3), 15);\n  assert.equal(price(4), 20)' });
    const s = await nodeRun({ files: { 'test/both.test.js': both }, script: { developer: { files } } });
    await s.tldrx('run auto');
    expect(s.story('S1')).toMatchObject({ attempts: 1, landed: { weakened: [] } });
  });
});

describe('old tests on the new code', () => {
  const dearer = {
    'src/price.js': BULK.replace('* 5', '* 6'),
    'test/price.test.js': suite({ ...OLD_TESTS, 'one unit': 'assert.equal(price(1), 6)' }),
  };

  test('a changed expectation goes back until it has a reason, which the reviewer is shown', async () => {
    const result = { changed_tests: [{ test: 'One unit', why: 'The price has gone up.' }] };
    const s = await nodeRun({ script: { developer: [{ files: bulk(dearer) }, { files: {}, result }] } });
    await s.tldrx('run auto');
    expect(s.agent.calls('developer:S1')[1].prompt).toContain('no reason was given: test/price.test.js > one unit');
    expect(s.agent.calls('reviewer:S1')[0].prompt).toContain('The price has gone up.');
    expect(s.story('S1')).toMatchObject({
      checks: [{ tests: { passed: 3, failed: 0, skipped: 0 } }],
      proved_by: expect.arrayContaining(['test/bulk.test.js > ten units are cheaper']),
      landed: { changed_expectations: [{ test: 'test/price.test.js > one unit', why: 'The price has gone up.' }] },
    });
  });

  fullTest('a file that no longer loads is one change', async () => {
    const moved = (text: string) => text.replace('src/price.js', 'src/cost.js');
    const files = { 'src/price.js': null, 'src/cost.js': BULK, 'test/price.test.js': moved(suite(OLD_TESTS)) };
    const result = { changed_tests: [{ test: 'test/price.test.js', why: 'The module has a new name.' }] };
    const s = await nodeRun({ script: { developer: { files, result } } });
    await s.tldrx('run auto');
    expect(s.story('S1').landed.changed_expectations).toEqual([
      { test: 'test/price.test.js (as a whole)', why: 'The module has a new name.' },
    ]);
  });
});

describe('the proof of a bugfix', () => {
  const importsNewFile = {
    'src/discount.js': 'exports.rate = 4;\n',
    'test/discount.test.js': suite(
      { rate: 'assert.equal(rate, 4)' },
      "const { rate } = require('../src/discount.js');",
    ),
  };

  fullTest('a test that only fails to load goes back once; with a reason it merges, and the gate is held', async () => {
    const second = { files: {}, result: { no_test_because: 'It only shows in production.' } };
    const s = await nodeRun({ script: { developer: [{ files: importsNewFile }, second] } }, BUGFIX);
    await s.tldrx(BUILD, 4);
    expect(s.agent.calls('developer:S1')[1].prompt).toContain('only fail to load on the old code');
    expect(s.story('S1')).toMatchObject({ status: 'done', proof: 'does not load without the change' });
    expect((await s.status()).waiting.reasons).toEqual(['proof']);
  });

  fullTest('a new row in a fixture is one', async () => {
    const rows = "for (const [units, total] of require('./fixtures/rows.json')) assert.equal(price(units), total)";
    const s = await nodeRun(
      {
        files: { 'test/rows.test.js': suite({ rows }), 'test/fixtures/rows.json': '[[1, 5]]\n' },
        script: { developer: { files: { 'src/price.js': BULK, 'test/fixtures/rows.json': '[[1, 5], [10, 40]]\n' } } },
      },
      BUGFIX,
    );
    await s.tldrx(BUILD);
    expect(s.story('S1')).toMatchObject({ attempts: 1, proved_by: ['test/rows.test.js > rows'] });
  });

  fullTest("a follow-up that adds the test is proved on the run's base", async () => {
    const script = {
      'developer:S1': { files: { 'src/price.js': BULK }, result: { no_test_because: 'None came to mind.' } },
      'developer:S2': { files: { 'test/bulk.test.js': suite(BULK_TEST) } },
    };
    const s = await nodeRun({ script }, BUGFIX);
    await s.tldrx(BUILD, 4);
    await s.tldrx('reject --note "add the test"');
    await s.tldrx(BUILD);
    expect(s.story('S2')).toMatchObject({ attempts: 1, proof: 'proved' });
  });
});

fullTest('a known failure is accepted by name, and any other still counts', async () => {
  const s = await nodeRun({
    files: { 'test/old.test.js': suite({ 'long broken': 'assert.fail()' }) },
    script: { developer: [{ files: bulk({ 'src/price.js': BULK.replace('* 5', '* 6') }) }, { files: bulk() }] },
  });
  await s.tldrx('run auto', 2);
  await s.tldrx('run accept-red test --note "red for years"');
  expect(s.yaml().accepted_red[0].tests).toEqual(['test/old.test.js > long broken']);
  await s.tldrx('run auto', 4);
  expect(s.agent.calls('developer:S1')[1].prompt).toContain('(node --test): test/price.test.js > one unit\n');
  expect(s.story('S1')).toMatchObject({ status: 'done', attempts: 2, verification: 'known failure', proof: 'proved' });
});

describe('flakes', () => {
  fullTest('one on the base and one on a story are named, and cost nothing', async () => {
    const old = suite({ early: failsOnce(), late: failsOnce('price(10) === 40') });
    const s = await nodeRun({ files: { 'test/old.test.js': old }, script: { developer: { files: bulk() } } });
    await s.tldrx('run auto');
    expect(s.yaml().baseline.shop.checks[0].flaky).toEqual(['test/old.test.js > early']);
    expect(s.story('S1')).toMatchObject({ attempts: 1, verification: 'tested', flaky: ['test/old.test.js > late'] });
  });

  fullTest('a new test that fails and then passes goes back', async () => {
    const first = { files: bulk({ 'test/price.test.js': suite({ ...OLD_TESTS, racy: failsOnce() }) }) };
    const s = await nodeRun({ script: { developer: [first, withOld(OLD_TESTS)] } });
    await s.tldrx('run auto');
    expect(s.agent.calls('developer:S1')[1].prompt).toContain('is flaky: test/price.test.js > racy');
  });

  fullTest('an old test that passes only on what a first run left is red', async () => {
    const body =
      "const fs = require('node:fs'); if (price(10) === 40 && !fs.existsSync('made')) { fs.writeFileSync('made', ''); assert.fail(); }";
    const files = { '.gitignore': 'made\n', 'test/old.test.js': suite({ warm: body }) };
    const s = await nodeRun({ files, script: { developer: { files: bulk() } } });
    await s.tldrx('run auto', 4);
    expect(s.story('S1').status).toBe('blocked');
  });
});

describe('where the base gives a report', () => {
  const junit = (end: string) => `echo '<testsuite name="a"><testcase classname="a" name="one"/>${end}' > out.xml\n`;

  fullTest.each([
    ['missing', 'true\n', 'gave no report'],
    ['torn', junit(''), 'cannot be read'],
    ['red', junit('<testcase classname="a" name="two"><failure/></testcase></testsuite>'), 'hides that these failed'],
  ])('one that is %s is no pass, whatever the exit code', async (_, script, reason) => {
    const s = await nodeRun({
      files: { 'run.sh': junit('</testsuite>') },
      repo: { commands: { test: { steps: ['sh run.sh'], report: 'out.xml' } } },
      script: { developer: { files: { 'run.sh': script } } },
    });
    await s.tldrx('run auto', 4);
    expect(s.story('S1')).toMatchObject({ status: 'blocked', reason: expect.stringContaining(reason) });
  });
});

fullTest('three stories in a row run the whole suite four times', async () => {
  const log = join(tempDir(), 'runs');
  const ids = ['S1', 'S2', 'S3'];
  const stories = ids.map((id, index) => story(id, { depends_on: ids.slice(0, index) }));
  const part = (count: number) => {
    const tests = ids.slice(0, count).map((id) => [id, `require('node:fs').statSync('src/${id}.txt')`]);
    return { [`src/S${count}.txt`]: '', 'test/price.test.js': suite({ ...OLD_TESTS, ...Object.fromEntries(tests) }) };
  };
  const script = {
    plan: { result: { stories } },
    ...Object.fromEntries(ids.map((id, index) => [`developer:${id}`, { files: part(index + 1) }])),
  };
  const counter = suite({ counts: `require('node:fs').appendFileSync(${JSON.stringify(log)}, 'x')` });
  const s = await fromPlan(stories, nodeShop({ files: { 'test/counter.test.js': counter }, script }));
  await s.tldrx(BUILD);
  expect(s.yaml().stories.map(({ proof }: { proof: string }) => proof)).toEqual(['proved', 'proved', 'proved']);
  expect(readFileSync(log, 'utf8')).toBe('xxxx');
});
