import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullRows, fullTest, machineProgram } from '@tldrx/testkit';
import { describe, expect, test } from 'vitest';
import { project, run, runCaptured } from './run-captured.js';

const env = { PATH: process.env.PATH, HOME: process.env.HOME, PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' };
const passing = (name) => `def test_${name}():\n    pass\n`;
const TWO_FILES = { 'test_a.py': passing('a'), 'test_b.py': passing('b') };
const untimed = ({ exitCode, output }) => ({ exitCode, output: output.replace(/ in [\d.]+s.*/g, '') });

describe.skipIf(!machineProgram('pytest'))('pytest', () => {
  test('gives each result, past -x and a file that does not load', async () => {
    const root = project({
      'tests/test_broken.py': 'import nowhere\n',
      'tests/test_off.py': 'import pytest\npytest.importorskip("nowhere")\n',
      'tests/test_cart.py': `import pytest
@pytest.fixture
def early():
    raise ValueError("no database")
@pytest.fixture
def late():
    yield
    raise ValueError("left open")
def test_red():
    assert 1 == 2
def test_setup(early): pass
def test_teardown(late): pass
@pytest.mark.skip
def test_off(): pass
@pytest.mark.xfail
def test_known(): assert False
class TestCart:
    @pytest.mark.parametrize("item", ["a::b"])
    def test_adds(self, item): pass
`,
    });
    const { exitCode, results, tests, problems } = await runCaptured(['pytest', '-x'], root, { env });
    expect(results).toEqual([
      'tests/test_broken.py: broken',
      'tests/test_cart.py > TestCart > test_adds[a::b]: passed',
      'tests/test_cart.py > test_known: skipped',
      'tests/test_cart.py > test_off: skipped',
      'tests/test_cart.py > test_red: failed',
      'tests/test_cart.py > test_setup: failed',
      'tests/test_cart.py > test_teardown: failed',
      'tests/test_off.py > (the whole file): skipped',
    ]);
    expect(tests[1]).toMatchObject({ file: 'tests/test_cart.py', message: 'assert 1 == 2' });
    expect(problems[0].message).toContain("No module named 'nowhere'");
    expect(exitCode).toBe(2);
  });

  fullTest('leaves the output and the own report of a script that replaces PYTHONPATH and runs it twice', async () => {
    const root = project({
      'lib/cart.py': '',
      'api/test_a.py': `import cart\n${passing('a')}`,
      'web/test_b.py': passing('b'),
      'check.sh': `#!/bin/sh -e
export PYTHONPATH="$PWD/lib"
pytest -W error -p no:cacheprovider --junitxml=own.xml api
cd web && pytest
`,
    });
    const captured = await runCaptured(['./check.sh'], root, { env, folderName: 'a folder' });
    expect(captured.results).toEqual(['api/test_a.py > test_a: passed', 'web/test_b.py > test_b: passed']);
    expect(readFileSync(join(root, 'own.xml'), 'utf8')).toContain('name="test_a"');
    expect(untimed(captured)).toEqual(untimed(await run(['./check.sh'], root, env)));
  });

  fullTest.each([
    ['os._exit(0)', 'def test_c():\n    os._exit(0)', ['test_a.py > test_a: passed', 'test_b.py: cut off']],
    [
      'pytest.exit',
      'def test_c():\n    pytest.exit("enough", 0)',
      ['test_a.py > test_a: passed', 'test_b.py: cut off'],
    ],
    ['an exit on import', 'os._exit(0)', ['test_b.py: cut off']],
  ])('%s cuts the run off', async (_, code, results) => {
    const root = project({ ...TWO_FILES, 'test_b.py': `import os, pytest\n${code}\n` });
    expect(await runCaptured(['pytest'], root, { env })).toMatchObject({ exitCode: 0, results });
  });

  fullTest('a conftest.py that does not load is broken', async () => {
    const root = project({ ...TWO_FILES, 'conftest.py': 'import nowhere\n' });
    expect(await runCaptured(['pytest'], root, { env })).toMatchObject({
      exitCode: 4,
      problems: [{ file: 'conftest.py', kind: 'broken', message: expect.stringContaining('nowhere') }],
    });
  });

  test.each([
    [[], ['test_b.py > test_b: passed']],
    ...fullRows([
      [['test_a.py::test_a', 'test_c.py'], []],
      [['-k', 'test_a'], []],
    ]),
  ])('only narrows pytest %j', async (args, results) => {
    const root = project({ ...TWO_FILES, 'test_c.py': 'import nowhere\n' });
    const captured = await runCaptured(['pytest', ...args], root, { env, only: ['test_b.py', 'test_gone.py'] });
    expect(captured).toMatchObject({ exitCode: 0, kind: 'report', results });
  });

  fullTest('a pytest that a test starts is not reported or changed', async () => {
    const root = project({
      'test_plugin.py': `import pytest
@pytest.mark.parametrize("way", ["inprocess", "subprocess"])
def test_stops(testdir, way):
    testdir.makepyfile("def test_a(): assert 0\\ndef test_b(): assert 0")
    getattr(testdir, "runpytest_" + way)("-x").assert_outcomes(failed=1)
`,
    });
    const { results } = await runCaptured(['pytest', '-p', 'pytester'], root, { env, only: ['test_plugin.py'] });
    expect(results).toEqual(['inprocess', 'subprocess'].map((way) => `test_plugin.py > test_stops[${way}]: passed`));
  });

  fullTest('another Python program keeps its path and its own sitecustomize, and gives no report', async () => {
    const root = project({ 'lib/sitecustomize.py': 'open("customized", "w").close()\n' });
    const step = ['python3', '-c', 'import sys; print(sys.path)'];
    const own = { ...env, PYTHONPATH: join(root, 'lib') };
    const captured = await runCaptured(step, root, { env: own });
    expect(existsSync(join(root, 'customized'))).toBe(true);
    expect(captured).toMatchObject({ kind: 'none', ...(await run(step, root, own)) });
  });
});
