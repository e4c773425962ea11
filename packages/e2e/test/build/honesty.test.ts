import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { shopRun, story } from '../support/shop.js';
import { BUILD, changedOn, fromPlan, quick, work } from './builds.js';

const SUITE = `import assert from 'node:assert';
import { test } from 'node:test';
test('adds', () => {
  assert.equal(1 + 1, 2);
});
`;
const manifest = (script: string) => JSON.stringify({ scripts: { test: script } });

fullTest(
  'a skipped test, a narrowed script and a stray path reach the reviewer and a person; a moved test does not',
  async () => {
    const files = work('S1', {
      'test/sum.test.mjs': SUITE.replace("test('", "test.skip('"),
      'package.json': manifest('sh test/cart.test.sh'),
      'docs/stray.md': 'Stray\n',
    });
    const s = await fromPlan([story('S1')], {
      files: {
        'test/sum.test.mjs': SUITE,
        'test/old.test.mjs': SUITE.replace('adds', 'still adds'),
        'package.json': manifest('sh test.sh && true'),
      },
      repo: { commands: { test: 'npm test' } },
      script: { developer: { files, shell: 'mv test/old.test.mjs test/new.test.mjs' } },
    });
    await s.tldrx(BUILD, 4);
    const [{ prompt }] = s.agent.calls('reviewer:S1');
    expect(prompt).toMatch(/Weakens the tests.*test\/sum.test.mjs/);
    expect(prompt).toMatch(/Weakens the tests.*package.json/);
    expect(prompt).toContain("Outside the story's paths: `docs/stray.md`");
    expect(prompt).toContain('without the change: proved');
    const { waiting } = await s.status();
    expect(waiting.reasons).toEqual(['tests', 'boundary']);
    expect(waiting.details.toSorted()).toEqual([
      "boundary: shop changed outside the stories' paths: docs/stray.md",
      expect.stringContaining('tests: S1: package.json'),
      expect.stringContaining('tests: S1: test/sum.test.mjs'),
    ]);
    await s.tldrx('approve');
    expect(s.stage('build').gate.overrode).toEqual(waiting.details);
  },
);

fullTest(
  'deleting the failing test of a red base proves nothing, and a bugfix with no proof falls to a person',
  async () => {
    const s = await shopRun('--scope bugfix --gates none', {
      files: { 'test/bug.test.sh': 'test -f src/fix.txt\n' },
      script: {
        developer: {
          files: { 'test/bug.test.sh': null, 'test/other.test.sh': 'grep -q export src/cart.js\n' },
          result: { no_test_because: 'It was wrong.' },
        },
      },
    });
    await s.tldrx(BUILD, 4);
    expect(s.story('S1').proof).toBe('passes without the change');
    expect(s.agent.calls('reviewer:S1')[0].prompt).toContain('without the change: passes without the change');
    expect((await s.status()).waiting.reasons).toEqual(['tests', 'proof']);
  },
);

fullTest(
  'the checks see the commit, not a file that git ignores or that they compiled, and run state stays out of it',
  async () => {
    const state = { '.tldrx/workspace.yml': 'version: 1\n', 'tldrx-work/note.md': 'Mine\n' };
    const s = await quick({
      files: { '.gitignore': '*.txt\ndist/\n', 'build.sh': 'mkdir -p dist && cp src/* dist/\n' },
      repo: { commands: { test: { steps: ['sh build.sh', 'sh test.sh'] } } },
      script: {
        developer: [
          { files: work('S1', { 'test/S1.test.sh': 'test -f dist/S1.txt\n', ...state }) },
          { files: { '.gitignore': '*.txt\ndist/\n!src/S1.txt\n' } },
        ],
      },
    });
    await s.tldrx('run auto');
    expect(s.agent.calls('developer:S1')[1].prompt).toMatch(/git ignores.*src\/S1.txt/);
    expect(await changedOn(s, s.epic)).toEqual(['.gitignore', 'src/S1.txt', 'test/S1.test.sh']);
    expect(s.story('S1').proof).toBe('proved');
  },
);

test('a story in a repo with no commands closes no gate by itself', async () => {
  const s = await quick({ repo: { commands: {} } });
  expect((await s.tldrx('run auto', 4)).stdout).toContain('untested: S1 is unverified');
  expect(s.story('S1')).toMatchObject({ status: 'done', verification: 'unverified' });
});

fullTest(
  "a script that an unchanged package.json runs, in the check's own folder, cannot be emptied unseen",
  async () => {
    const s = await quick({
      files: { 'web/package.json': manifest('sh scripts/all.sh'), 'web/scripts/all.sh': 'cd .. && sh test.sh\n' },
      repo: { commands: { test: { steps: ['npm test'], cwd: 'web' } } },
      script: { developer: { files: { 'src/S1.txt': 'S1\n', 'web/scripts/all.sh': 'true\n' } } },
    });
    await s.tldrx('run auto', 4);
    expect((await s.status()).waiting.details).toEqual([
      'tests: S1: web/scripts/all.sh: changed this file, which the test check runs',
    ]);
    expect(s.story('S1').proof).toBe('no new tests');
  },
);

fullTest("a replacement in the story's own repository does not hide a skipped test", async () => {
  const old = '$(git rev-parse HEAD:test/cart.test.js)';
  const shell = `git replace ${old} $(git hash-object -w test/cart.test.js)`;
  const developer = { files: work('S1', { 'test/cart.test.js': "test.skip('total', () => {});\n" }), shell };
  const s = await quick({ files: { 'test/cart.test.js': "test('total', () => {});\n" }, script: { developer } });
  await s.tldrx(BUILD, 4);
  expect(s.story('S1').landed.weakened).toEqual([expect.stringContaining('test/cart.test.js')]);
});
