import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runProcess } from '@tldrx/run-command';
import { cleanEnv, fullRows, tempDir, writeFiles } from '@tldrx/testkit';
import fastGlob from 'fast-glob';
import { expect, test } from 'vitest';
import { worktreeEnv } from '../../src/checkouts/worktree-env.js';

const probe = spawnSync('python3', ['-c', 'import venv, ensurepip, sys; print(sys.executable)'], { encoding: 'utf8' });
const python = probe.status === 0 ? probe.stdout.trim() : undefined;
const NO_PYTHON = 'python3 with its venv module is not installed';

// Builds an editable wheel in either of the two usual ways: a folder on the path, or an import hook.
const BACKEND = `
import os, zipfile
def build_editable(folder, config_settings=None, metadata_directory=None):
    here, name = os.getcwd(), "shop-1-py3-none-any.whl"
    hook = '''
import sys, importlib.util
class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        return importlib.util.spec_from_file_location(name, %r) if name == "shop" else None
sys.meta_path.append(Finder)
''' % os.path.join(here, "shop", "__init__.py")
    files = {"shop.pth": os.path.join(here, "src")} if os.path.isdir("src") else {"shop.pth": "import shop_hook", "shop_hook.py": hook}
    files["shop-1.dist-info/METADATA"] = "Metadata-Version: 2.1\\nName: shop\\nVersion: 1\\n"
    files["shop-1.dist-info/WHEEL"] = "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n"
    files["shop-1.dist-info/entry_points.txt"] = "[console_scripts]\\nshop = shop:main\\n"
    files["shop-1.dist-info/RECORD"] = "".join(path + ",,\\n" for path in files)
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)
    return name
`;

const project = (folder, who) => ({
  'pyproject.toml': '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
  'backend.py': BACKEND,
  [`${folder}/__init__.py`]: `WHO = "${who}"\ndef main():\n    import dependency\n    print(WHO)\n`,
  'tests/test_shop.py':
    'import unittest, shop, dependency\nclass Shop(unittest.TestCase):\n    def test_who(self):\n        self.assertEqual(shop.WHO, "worktree")\n',
});

async function run(env, cwd, ...argv) {
  const { exitCode, output } = await runProcess({ argv, cwd, env });
  expect(exitCode, output).toBe(0);
  return output.trim();
}

const contents = (cwd) =>
  fastGlob
    .sync('**', { cwd, dot: true, followSymbolicLinks: false, ignore: ['**/__pycache__'], stats: true })
    .map(({ path, stats }) => `${path} ${stats?.mtimeMs}`)
    .sort();

test.for([
  { layout: 'src', folder: 'src/shop', venvAt: 'my shop [1]/.venv' },
  ...fullRows([{ layout: 'flat', folder: 'shop', venvAt: 'envs/shop' }]),
])('a $layout layout imports the worktree, with and without an install', async ({ folder, venvAt }, { skip }) => {
  if (!python) return skip(NO_PYTHON);
  const root = tempDir();
  const [ownerCheckout, worktree, venv] = [join(root, 'my shop [1]'), join(root, 'story one'), join(root, venvAt)];
  writeFiles(ownerCheckout, project(folder, 'owner'));
  writeFiles(worktree, project(folder, 'worktree'));
  execFileSync(python, ['-m', 'venv', venv]);
  const owner = { ...cleanEnv([join(venv, 'bin')]), VIRTUAL_ENV: venv, PIP_NO_INDEX: '1' };
  await run(owner, ownerCheckout, 'pip', 'install', '-e', '.');
  const packages = await run(owner, root, 'python', '-c', 'import site; print(site.getsitepackages()[0])');
  writeFiles(packages, { 'dependency.py': '' });
  writeFiles(venv, { 'bin/native': '#!/bin/sh\necho native "$1"\n' });
  const untouched = contents(ownerCheckout).concat(contents(venv));

  const places = { worktree, ownerCheckout, env: owner, scratch: join(root, "it's scratch") };
  const [env, again] = await Promise.all([worktreeEnv(places), worktreeEnv(places)]);
  expect(again).toEqual(env);
  expect(env.UV_PROJECT_ENVIRONMENT).toBe(env.VIRTUAL_ENV);
  expect(env.PATH).not.toContain(venv);
  expect(await run(env, worktree, 'native', 'a b')).toBe('native a b');
  expect(await run(env, worktree, 'shop')).toBe('worktree');
  expect(await run(env, join(worktree, 'tests'), 'python', '-m', 'unittest')).toContain('Ran 1 test');

  expect(await run(env, worktree, 'pip', 'install', '-e', '.')).toContain('Successfully installed shop-1');
  const installed = contents(places.scratch);
  expect(await run(await worktreeEnv(places), worktree, 'shop')).toBe('worktree');
  expect(contents(places.scratch)).toEqual(installed);
  expect(await run(env, join(worktree, 'tests'), 'python3', '-m', 'unittest')).toContain('Ran 1 test');
  expect(await run(owner, worktree, 'shop')).toBe('owner');
  expect(contents(ownerCheckout).concat(contents(venv))).toEqual(untouched);
});

test('with no virtualenv, an install still lands in the scratch folder', async ({ skip }) => {
  if (!python) return skip(NO_PYTHON);
  const [ownerCheckout, worktree, scratch] = [tempDir(), tempDir(), tempDir()];
  writeFiles(worktree, { 'services/api/requirements.txt': '' });
  const env = await worktreeEnv({
    worktree,
    ownerCheckout,
    scratch,
    env: { ...cleanEnv([dirname(python)]), PIP_USER: '1' },
  });
  expect(await run(env, worktree, 'python', '-c', 'import sys; print(sys.prefix)')).toBe(join(scratch, 'venv'));
  expect(env).not.toHaveProperty('PIP_USER');
});

test('a Python that cannot make an environment is a refusal with its output', async () => {
  const [ownerCheckout, worktree, scratch, env] = [tempDir(), tempDir(), tempDir(), cleanEnv()];
  writeFiles(worktree, { 'app.py': '' });
  expect(await worktreeEnv({ worktree, ownerCheckout, scratch, env })).toEqual(env);
  writeFiles(env.HOME, { 'bin/python3': '#!/bin/sh\necho No module named venv; exit 1\n' });
  await expect(worktreeEnv({ worktree, ownerCheckout, scratch, env })).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringContaining('No module named venv'),
  });
});

test("a worktree does not borrow the programs of the owner's checkout, and starts no Python", async () => {
  const root = tempDir();
  const [ownerCheckout, worktree, scratch] = [join(root, 'shop'), join(root, 'shop-story'), join(root, 'scratch')];
  writeFiles(root, {
    'shop/node_modules/.bin/lint': '#!/bin/sh\necho owner\n',
    'shop-tools/python3': '#!/bin/sh\nexit 1\n',
    'shop-story/node_modules/gyp/setup.py': '',
  });
  symlinkSync(ownerCheckout, join(root, 'link'));
  const owner = cleanEnv(
    ['shop', 'link'].map((dir) => join(root, dir, 'node_modules/.bin')).concat(join(root, 'shop-tools')),
  );
  const env = await worktreeEnv({ worktree, ownerCheckout, scratch, env: owner });
  expect(await runProcess({ argv: ['lint'], cwd: worktree, env })).toMatchObject({ ending: 'not-started' });
  writeFiles(worktree, { 'node_modules/.bin/lint': '#!/bin/sh\necho worktree\n' });
  expect(await run(env, worktree, 'lint')).toBe('worktree');
  expect(env.PATH).toContain(join(root, 'shop-tools'));
  expect(existsSync(scratch)).toBe(false);
});

test('a failing node test fails, though tldrx itself runs under the node test runner', async () => {
  const [ownerCheckout, worktree, scratch] = [tempDir(), tempDir(), tempDir()];
  writeFiles(worktree, { 'a.test.js': "require('node:test')('a', () => { throw new Error('red'); });\n" });
  const env = await worktreeEnv({
    worktree,
    ownerCheckout,
    scratch,
    env: { ...cleanEnv(), NODE_TEST_CONTEXT: 'child-v8' },
  });
  const result = await runProcess({ argv: ['node', '--test'], cwd: worktree, env });
  expect(result).toMatchObject({ exitCode: 1, output: expect.stringContaining('fail 1') });
});
