// Git in a story's folder is confined, and can reach neither the owner's checkout nor their remote.
import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, fullTest, gitProject, machineProgram, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { BUILD, changedOn, work } from '../build/builds.js';
import { SHOP, withRun } from '../support/shop.js';
import { confinedShop } from './confined-shop.js';

function envWith(program: string, { skip }) {
  const env = cleanEnv();
  symlinkSync(machineProgram(program) ?? skip(`needs ${program}`), join(env.HOME, 'bin', program));
  return env;
}

/** Makes the shop a clone of `upstream`, with the run's base on a branch that it has never checked out. */
async function cloneInto(s, upstream, ...flags: string[]) {
  await s.git('remote', 'add', 'origin', `file://${upstream.dir}`);
  await s.git('fetch', '--quiet', ...flags, 'origin');
  await s.git('switch', '--quiet', '--create', 'elsewhere');
  await s.git('branch', '--force', 'main', 'origin/main');
}

async function builds(s, files = work('S1')) {
  s.agent.rescript({ developer: { files } });
  const r = await withRun(s, '--scope quick --base main');
  await r.tldrx(BUILD);
  expect(r.story('S1')).toMatchObject({ status: 'done', checks: [{ exit_code: 0, sandbox: 'on' }] });
  expect((await changedOn(r, r.epic)).sort()).toEqual(Object.keys(files).sort());
  return r;
}

fullTest.for(['blob:none', 'tree:0'])(
  'a partial clone (%s) gets its files through the owner',
  async (filter, context) => {
    const upstream = await gitProject({
      ...SHOP,
      'data/far.txt': 'far\n',
      'test/far.test.sh': 'grep -q far data/far.txt\n',
    });
    await upstream.git('config', 'uploadpack.allowFilter', 'true');
    const s = await confinedShop(context);
    await cloneInto(s, upstream, `--filter=${filter}`);
    await builds(s);
  },
);

fullTest('large files come from the remote and go back to the owner', async (context) => {
  const env = envWith('git-lfs', context);
  const upstream = await gitProject({ '.gitattributes': '*.bin filter=lfs -text\n' }, { env });
  await upstream.git('lfs', 'install');
  await upstream.commit({ ...SHOP, 'old.bin': 'old large\n', 'test/large.test.sh': 'grep -q "old large" old.bin\n' });
  const s = await confinedShop(context, { project: { env } });
  await cloneInto(s, upstream);
  await s.git('lfs', 'install');
  const r = await builds(s, work('S1', { 'new.bin': 'new large\n' }));
  expect(await r.git('show', `${r.epic}:new.bin`)).toContain('oid sha256');
  await r.git('checkout', '--quiet', r.epic, '--', '.gitattributes', 'new.bin');
  expect(r.read('new.bin')).toBe('new large\n');
});

fullTest('encrypted files are readable in the folder, and committed encrypted', async (context) => {
  const s = await confinedShop(context, { project: { env: envWith('git-crypt', context) } });
  await s.git('crypt', 'init');
  s.write({
    '.gitattributes': '*.enc filter=git-crypt\n',
    'old.enc': 'old text\n',
    'test/enc.test.sh': 'grep -q "old text" old.enc\n',
  });
  await s.git('add', '.gitattributes', 'old.enc', 'test');
  await s.git('commit', '-qm', 'Encrypt');
  const r = await builds(s, work('S1', { 'new.enc': 'new text\n' }));
  expect(await r.git('show', `${r.epic}:new.enc`)).toContain('GITCRYPT');
});

fullTest("submodules are there, and the remote's login is not", async (context) => {
  const s = await confinedShop(context);
  const lib = await gitProject({ 'lib.txt': 'lib\n' });
  await s.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--quiet', lib.dir, 'lib');
  s.write({
    'test/lib.test.sh': 'grep -q lib lib/lib.txt && git config remote.origin.url && ! git config --list | grep dummy\n',
  });
  await s.git('add', 'test');
  await s.git('commit', '-qm', 'Add lib');
  await s.git('config', 'remote.origin.url', 'https://owner:dummy-login@example.invalid/shop.git');
  await s.git('config', 'http.https://example.invalid/.extraheader', 'Authorization: basic dummy-header');
  await builds(s);
});

fullTest(
  'a commit in a submodule that no clone could get blocks the story, and its only copy stays',
  async (context) => {
    const developer = { files: work('S1'), shell: 'cd lib && echo more >> lib.txt && git commit -qam More' };
    const s = await confinedShop(context, { script: { developer } });
    await s.git(
      '-c',
      'protocol.file.allow=always',
      'submodule',
      'add',
      '--quiet',
      (await gitProject({ 'lib.txt': 'lib\n' })).dir,
      'lib',
    );
    await s.git('commit', '-qm', 'Add lib');
    const r = await withRun(s, '--scope quick');
    await r.launch(BUILD);
    expect(r.story('S1')).toMatchObject({ status: 'blocked', reason: expect.stringContaining("submodule's commit") });
    const lib = join(r.agent.calls('developer:S1')[0].cwd, 'lib');
    expect(await r.git('-C', lib, 'cat-file', '-t', await r.git('rev-parse', `story/${r.run}/S1:lib`))).toBe('commit');
  },
);

fullTest("an editable install in the owner's virtualenv leads to the story's code", async (context) => {
  const python = machineProgram('python3') ?? context.skip('needs Python');
  const files = { 'pyproject.toml': '', 'src/shop_lib.py': '', '.gitignore': '.venv\n__pycache__\n' };
  const s = await confinedShop(context, { files, repo: { commands: { test: ['python', '-c', 'import shop_lib'] } } });
  execFileSync(python, ['-m', 'venv', '--without-pip', '.venv'], { cwd: s.dir });
  const [version = ''] = readdirSync(join(s.dir, '.venv/lib'));
  s.write({ [`.venv/lib/${version}/site-packages/shop.pth`]: `${s.dir}/src\n` });
  const { checks } = JSON.parse((await s.launch('doctor --rehearse --json')).stdout);
  expect(checks).toContainEqual(expect.objectContaining({ message: 'shop: test passes in a fresh worktree' }));
});

test('a repo beside this one is there, at its relative path', async (context) => {
  const s = await confinedShop(context);
  const root = tempDir();
  await gitProject({ 'test.sh': 'grep -q 10 ../rates/rate.txt\n' }, { dir: join(root, 'shop'), env: s.env });
  await gitProject({ 'rate.txt': '10\n' }, { dir: join(root, 'rates'), env: s.env });
  const repos = '[{name: shop, path: shop, commands: {test: sh test.sh}}, {name: rates, path: rates}]';
  writeFiles(root, { '.tldrx/workspace.yml': `version: 1\nrepos: ${repos}\n` });
  const { checks } = JSON.parse((await s.launch('doctor --rehearse --json', { cwd: root })).stdout);
  expect(checks).toContainEqual(expect.objectContaining({ message: 'shop: test passes in a fresh worktree' }));
});
