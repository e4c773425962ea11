import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { BUILD } from './builds.js';
import { BULK, BULK_TEST, bulk, nodeRun, OLD_TESTS, PRICE, suite } from './node-shop.js';

const BUGFIX = '--scope bugfix --gates none';
const script = (line: string) => JSON.stringify({ scripts: { test: line } });
const BY_NPM = { commands: { test: 'npm test' } };
const fromFile = (path: string) => suite({ total: `assert.equal(price(1), require('../${path}'))` });
const DEARER = PRICE.replace('5', '6');
const IN_ORDER = { commands: { test: 'node --test --test-concurrency=1' } };
const SEEDS = {
  '.gitignore': 'seed\n',
  'test/a.test.js': suite({ seeds: "require('node:fs').writeFileSync('seed', '')" }),
};
const READS_SEED = { reads: "require('node:fs').statSync('seed')" };

test('a test that is bent under a name which only its runner knows needs a reason', async () => {
  const old = suite({ one: 'assert.equal(price(1), 5)' });
  const files = { 'src/price.js': DEARER, 'src/price-test.js': old.replace('5', '6') };
  const s = await nodeRun({
    files: { 'src/price-test.js': old, 'test/price.test.js': '' },
    script: { developer: { files } },
  });
  await s.tldrx('run auto', 4);
  expect(s.story('S1').reason).toContain('no reason was given: src/price-test.js > one');
});

fullTest("a red test's fixture that is given the fault's value needs a reason, and proves nothing", async () => {
  const files = { 'fixtures/total.json': '5' };
  const result = { changed_tests: [{ test: 'total', why: 'It was wrong.' }] };
  const s = await nodeRun(
    {
      files: { 'test/total.test.js': fromFile('fixtures/total.json'), 'fixtures/total.json': '4' },
      script: { developer: [{ files }, { files, result }] },
    },
    BUGFIX,
  );
  await s.tldrx(BUILD, 4);
  expect(s.story('S1')).toMatchObject({ attempts: 2, status: 'done', proof: 'passes without the change' });
});

fullTest.each([
  [
    'a test moves, and the script follows',
    { 'package.json': script('node --test test/price.test.js') },
    {
      'package.json': script('node --test test/cost.test.js'),
      'test/price.test.js': null,
      'test/cost.test.js': suite(OLD_TESTS),
    },
    BY_NPM,
  ],
  [
    'the linter before the tests gets stricter',
    {
      'package.json': script('sh lint.sh && node --test'),
      'lint.sh': '! grep -q -f .lintrc test/*\n',
      '.lintrc': 'var\n',
    },
    { '.lintrc': 'var\nassert.equal\n', 'test/price.test.js': suite(OLD_TESTS).replace('.equal', '.strictEqual') },
    BY_NPM,
  ],
  [
    'a changed file needs what another sets up',
    { ...SEEDS, 'test/b.test.js': suite(READS_SEED) },
    { 'test/b.test.js': suite({ ...READS_SEED, more: "require('node:fs').readFileSync('seed')" }) },
    IN_ORDER,
  ],
])('nothing is blamed or proved when %s', async (_, files, changed, repo) => {
  const s = await nodeRun({ files, repo, script: { developer: { files: changed } } });
  await s.tldrx('run auto');
  expect(s.story('S1').attempts).toBe(1);
  expect(s.story('S1').proof).not.toBe('proved');
});

fullTest('a fix is proved by a test that it adds to the script, and stays so when it is reopened', async () => {
  const files = bulk({ 'package.json': script('node --test test/price.test.js test/bulk.test.js') });
  const s = await nodeRun(
    {
      files: { 'package.json': script('node --test test/price.test.js') },
      repo: BY_NPM,
      script: { developer: [{ files }, { files: { 'src/price.js': `// By the unit.\n${BULK}` } }] },
    },
    BUGFIX,
  );
  await s.tldrx(BUILD);
  await s.tldrx('story reopen S1 --note "add a comment"');
  await s.tldrx(BUILD);
  expect(s.story('S1')).toMatchObject({ attempts: 1, proved_by: [`test/bulk.test.js > ${Object.keys(BULK_TEST)[0]}`] });
});

fullTest('a failure behind an exit code of 0 goes back, with no credential on the record', async () => {
  const token = ['glpat', 'Zq7xK2mN9pR4tV8wY3bC'].join('-');
  const leak = suite({ leaks: `assert.fail(${JSON.stringify(token.split(''))}.join(''))` });
  const s = await nodeRun({
    files: { 'run.sh': 'node --test; echo done\n' },
    repo: { commands: { test: 'sh run.sh' } },
    script: { developer: { files: { 'test/leak.test.js': leak } } },
  });
  await s.tldrx('run auto', 4);
  expect(s.story('S1').reason).toContain('hides that these failed');
  expect(s.text('events.jsonl')).toContain('ERR_ASSERTION');
  for (const name of ['run.yml', 'events.jsonl', '04-build/log/S1.md']) expect(s.text(name)).not.toContain(token);
});
