import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, tempDir } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { story } from '../support/shop.js';
import { BUILD, executable, fromPlan, quick, work } from './builds.js';

const NEEDS_PATCH = { 'test/S1.test.sh': 'grep -q patched node_modules/dep/index.js\n' };

function installing(more = '') {
  const log = join(tempDir(), 'installs');
  return {
    files: {
      '.gitignore': 'node_modules/\ndist/\n',
      'install.sh': `echo "$PWD" >> '${log}'; mkdir -p node_modules/dep; echo original > node_modules/dep/index.js; ${more}\n`,
    },
    repo: { commands: { install: 'sh install.sh', test: 'sh test.sh' } },
    installsInRoom: () => readFileSync(log, 'utf8').match(/clean-/g)?.length,
  };
}

test('a dependency that the developer patched is not what the checks see', async () => {
  const developer = { files: work('S1', NEEDS_PATCH), shell: 'echo patched > node_modules/dep/index.js' };
  const s = await quick({ ...installing(), script: { developer } });
  await s.tldrx('run auto', 4);
  expect(s.story('S1')).toMatchObject({ status: 'blocked', reason: expect.stringContaining('test failed') });
  expect(s.agent.calls('developer:S1')[1].prompt).toContain('in a clean checkout');
});

fullTest.each([
  ['a dependency that it patched', 'node_modules/dep/index.js'],
  ['an ignored file that it left', 'dist/out.js'],
])("one attempt's check cannot leave the next %s", async (_, path) => {
  const first = { files: work('S1', { 'test/S1.test.sh': `mkdir -p dist; echo patched > ${path}; exit 1\n` }) };
  const second = { files: { 'test/S1.test.sh': `grep -q patched ${path}\n` } };
  const s = await quick({ ...installing(), script: { developer: [first, second] } });
  await s.tldrx('run auto', 4);
  expect(s.story('S1').status).toBe('blocked');
});

fullTest('the room keeps its install from story to story, until a manifest changes', async () => {
  const shop = installing();
  const repo = { commands: { install: 'pnpm install', test: 'sh test.sh' } };
  const script = { 'developer:S3': { files: work('S3', { 'package.json': '{}\n' }) } };
  const s = await fromPlan([story('S1'), story('S2'), story('S3')], { ...shop, repo, script });
  executable(s.env.HOME, 'bin/pnpm', 'sh install.sh');
  await s.tldrx(`${BUILD} --parallel 1`);
  // The first, one for the new manifest, and one for the proof on the old manifest.
  expect(shop.installsInRoom()).toBe(3);
});

fullTest.each(['dist', 'node_modules/dep'])(
  'what an install builds from the code, in %s, is built again',
  async (place) => {
    const files = work('S1', { 'test/S1.test.sh': `test -f ${place}/S1.txt\n` });
    const s = await quick({ ...installing(`rm -rf ${place}; cp -r src ${place}`), script: { developer: { files } } });
    await s.tldrx('run auto');
    expect(s.story('S1')).toMatchObject({ verification: 'tested', proof: 'proved' });
  },
);

fullTest("a fix that is a dependency's new version is proved on the old dependencies", async () => {
  const shop = installing('cp package.json node_modules/dep/');
  const files = { 'package.json': '{"dep": "2"}\n', 'test/dep.test.sh': 'grep -q 2 node_modules/dep/package.json\n' };
  const s = await quick({
    ...shop,
    files: { ...shop.files, 'package.json': '{"dep": "1"}\n' },
    script: { developer: { files } },
  });
  await s.tldrx('run auto');
  expect(s.story('S1').proof).toBe('proved');
});

fullTest('a copied link to a package of the repo leads to the commit, and a copied file is fresh', async () => {
  const s = await quick({
    files: {
      '.gitignore': 'node_modules/\n.env\n',
      'packages/tax/rate': '20\n',
      'test/tax.test.sh': 'grep -q 20 node_modules/tax/rate\n',
    },
    repo: { copy_to_worktree: ['node_modules', '.env'] },
    script: {
      developer: [
        { files: work('S1', { 'packages/tax/rate': null }) },
        { files: { 'packages/tax/rate': '20\n', '.env': 'MODE=mine\n', 'test/env.test.sh': 'grep -q mine .env\n' } },
      ],
    },
  });
  s.write({ '.env': 'MODE=owner\n' });
  mkdirSync(join(s.dir, 'node_modules'));
  symlinkSync('../packages/tax', join(s.dir, 'node_modules/tax'));
  await s.tldrx('run auto', 4);
  expect(s.events('check.failed').map(({ payload }) => payload.on)).toEqual(['story', 'story']);
});
