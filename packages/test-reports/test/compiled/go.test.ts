import { readdirSync } from 'node:fs';
import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { project } from './project.js';

const tests = (imports, body) =>
  `package p\nimport ("testing"; ${imports.map((one) => `"${one}"`).join('; ')})\n${body}\n`;
const passing = (name) => tests([], `func ${name}(t *testing.T) {}`);
const MODULE = { 'go.mod': 'module example.com/shop\ngo 1.20\n' };

test('each test has a result, and the output is that of a plain run', async (context) => {
  const { root, run } = project(
    'go',
    {
      ...MODULE,
      'cart_test.go': tests(
        ['fmt'],
        `func TestTable(t *testing.T) {
  t.Run("too low", func(t *testing.T) { t.Error("got 1, want 2") })
  t.Run("fine", func(t *testing.T) { t.Parallel() })
}
func TestLater(t *testing.T) { t.Skip() }
func TestNoisy(t *testing.T) { fmt.Print("=== RUN   TestFake\\n--- PASS: TestFake (0.00s)\\n--- FAIL: TestNoisy (0.00s)\\nFAIL\\nhalf") }`,
      ),
      'tax/rate_test.go': passing('TestRate'),
      'bad/bad_test.go': tests([], 'func TestBad(t *testing.T) { missing() }'),
      'plain/plain.go': 'package p\n',
    },
    context,
  );
  const ran = await run('go test -failfast ./...');
  expect(ran.results).toEqual([
    'failed . > TestTable > too_low @ cart_test.go',
    'failed . > TestTable @ cart_test.go',
    'passed . > TestNoisy @ cart_test.go',
    'passed . > TestTable > fine @ cart_test.go',
    'passed tax > TestRate @ tax/rate_test.go',
    'skipped . > TestLater @ cart_test.go',
  ]);
  expect(ran.tests.find(({ name }) => name.endsWith('low')).message).toBe('cart_test.go:4: got 1, want 2');
  expect(ran.problems).toEqual([
    { suite: 'bad', kind: 'broken', message: expect.stringContaining('undefined: missing') },
  ]);
  expect(ran.code).toBe(1);
  expect(ran.stdout).toMatch(
    /^--- FAIL: TestTable .*\n {4}--- FAIL: TestTable\/too_low .*\n {8}cart_test.go:4: got 1/m,
  );
  expect(ran.stdout).toMatch(/^ok {2}\texample.com\/shop\/tax\t/m);
  expect(ran.stdout).not.toMatch(/"Action"|=== RUN|TestRate/);
  expect(ran.stderr).toContain('undefined: missing');
  expect(readdirSync(root)).toEqual(['bad', 'cart_test.go', 'go.mod', 'plain', 'tax']);

  const asBefore = await run('go test ./bad', { variables: { GODEBUG: 'gotestjsonbuildtext=1' } });
  expect(asBefore.problems).toEqual(ran.problems);
}, 120_000);

fullTest(
  'a panic or an exit cuts a package off',
  async (context) => {
    const around = (imports, body) =>
      tests(imports, `func TestA(t *testing.T) {}\nfunc TestB(t *testing.T) { ${body} }\nfunc TestC(t *testing.T) {}`);
    const { run } = project(
      'go',
      {
        ...MODULE,
        'panics/a_test.go': around([], 'panic("boom")'),
        'exits/a_test.go': around(['os'], 'os.Exit(0)'),
        'fatal/a_test.go': around(['log'], 'log.Fatal("gone")'),
        'quits/a_test.go': around(['syscall'], 'syscall.Exit(0)'),
        'main/a_test.go': tests(['os'], 'func TestMain(m *testing.M) { os.Exit(0) }\nfunc TestA(t *testing.T) {}'),
        'init/a_test.go': tests([], 'func init() { panic("early") }\nfunc TestA(t *testing.T) {}'),
      },
      context,
    );
    const ran = await run('go test ./...');
    expect(ran.results.map((line) => line.split(' @')[0])).toEqual([
      ...['exits', 'fatal', 'panics'].map((suite) => `failed ${suite} > TestB`),
      ...['exits', 'fatal', 'panics', 'quits'].map((suite) => `passed ${suite} > TestA`),
    ]);
    expect(Object.fromEntries(ran.problems.map(({ suite, kind }) => [suite, kind]))).toEqual({
      panics: 'cut off',
      exits: 'cut off',
      fatal: 'cut off',
      quits: 'cut off',
      main: 'cut off',
      init: 'broken',
    });
    expect(ran.stdout).toContain('panic: boom');
  },
  120_000,
);

fullTest(
  'a script over two modules: narrowed, never cached, and blind to a run that a test starts',
  async (context) => {
    const { run } = project(
      'go',
      {
        'go.work': 'go 1.20\nuse ./api\nuse ./web\n',
        'api/go.mod': 'module example.com/api\ngo 1.20\n',
        'api/a/a_test.go': passing('TestA'),
        'api/left/left_test.go': passing('TestLeft'),
        'web/go.mod': 'module example.com/web\ngo 1.20\n',
        'web/web_test.go': tests(
          ['os/exec'],
          'func TestWeb(t *testing.T) { if exec.Command("go", "test", "../api/left").Run() != nil { t.Fail() } }',
        ),
        'package.json': JSON.stringify({ scripts: { test: 'go test -C api ./a/... && cd web && go test -v' } }),
      },
      context,
    );
    const [a, web] = ['passed api/a > TestA @ api/a/a_test.go', 'passed web > TestWeb @ web/web_test.go'];
    const whole = await run('npm test');
    expect(whole).toMatchObject({ code: 0, results: [a, web], problems: [] });
    expect(whole.stdout).toContain('--- PASS: TestWeb');

    const narrowed = await run('npm test', { only: ['api/a/testdata/row.json', 'api/left/left_test.go'] });
    expect(narrowed).toMatchObject({ code: 0, results: [a] });
    expect(narrowed.stdout).not.toContain('(cached)');
    expect(await run('npm test', { only: ['docs/a.test.js'] })).toMatchObject({ code: 0, kind: 'report', results: [] });

    const asJson = await run('go test -json ./api/a');
    expect(asJson.results).toEqual([a]);
    expect(asJson.stdout).toContain('"Action":"pass"');
    expect(await run('go list ./api/a; go help test >/dev/null; VITEST=true go test ./api/a >/dev/null')).toMatchObject(
      {
        code: 0,
        kind: 'none',
        stdout: 'example.com/api/a\n',
      },
    );
  },
  120_000,
);
