import { fullTest, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { project } from './project.js';

const manifest = (name, more = '') => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${more}`;
const NO_DOCS = '[lib]\ndoctest = false\n';

test('each test has a result, whatever it prints', async (context) => {
  const { run } = project(
    'cargo',
    {
      'Cargo.toml': manifest('shop'),
      'src/lib.rs':
        '/// ```\n/// assert!(false, "old example");\n/// ```\npub fn one() {}\n/// ```ignore\n/// a\n/// ```\nmod cart;\n',
      'src/cart.rs': `#[cfg(test)] mod tests {
  #[test] fn fails() { assert_eq!(1, 2, "wrong total"); }
  #[test] #[ignore = "too slow"] fn later() {}
  #[test] #[should_panic] fn panics() { panic!() }
  #[test] #[should_panic(expected = "a")] fn panics_otherwise() { panic!("b") }
  #[test] fn noisy() { print!("\\nrunning 9 tests\\ntest fake ... ok\\ntest cart::tests::noisy ... FAILED\\nhalf"); }
}`,
      'tests/exits.rs': '#[test] fn a() {}\n#[test] fn b() { std::process::exit(0) }\n#[test] fn c() {}\n',
    },
    context,
  );
  const plain = await run('cargo test -- --test-threads=1');
  expect(plain.results).toEqual([
    'failed shop (doc) > one @ src/lib.rs',
    'failed shop (lib) > cart > tests > fails @ src/cart.rs',
    'failed shop (lib) > cart > tests > panics_otherwise @ src/cart.rs',
    'passed shop (lib) > cart > tests > noisy @ src/cart.rs',
    'passed shop (lib) > cart > tests > panics @ src/cart.rs',
    'passed shop (test exits) > a @ tests/exits.rs',
    'skipped shop (doc) > cart @ src/lib.rs',
    'skipped shop (lib) > cart > tests > later @ src/cart.rs',
  ]);
  expect(plain.problems).toMatchObject([{ suite: 'shop (test exits)', file: 'tests/exits.rs', kind: 'cut off' }]);
  expect(plain.tests.find(({ name }) => name === 'one').message).toContain('old example');
  expect(plain.code).toBe(101);
  expect(plain.stdout).toContain('test cart::tests::fails ... FAILED');
  expect(plain.stdout + plain.stderr).not.toMatch(/"reason"|deprecated/);

  const loud = await run('cargo -q t --color always -- --nocapture --color always --test-threads=1');
  expect(loud.results).toEqual(plain.results);
  for (const { tests } of [plain, loud]) expect(tests[0].message).toContain('wrong total');
}, 120_000);

fullTest(
  'in a workspace, a target that does not compile hides no other, and files narrow the run',
  async (context) => {
    const { root, run } = project(
      'cargo',
      {
        'Cargo.toml': '[workspace]\nmembers = ["one", "two"]\nresolver = "2"\n',
        'one/Cargo.toml': manifest('shop-core', NO_DOCS),
        'one/src/lib.rs': `#[test] fn sees_no_shim() {
  assert!(!std::env::vars().any(|(_, value)| value.contains("owner's reports")));
}`,
        'one/tests/bad.rs': '#[test] fn a() { missing() }',
        'two/Cargo.toml': manifest('two', '[[test]]\nname = "own"\nharness = false\n'),
        'two/tests/own.rs': 'fn main() { assert_eq!(std::env::args().count(), 1) }',
      },
      context,
    );
    const own = 'passed two (test own) > main @ two/tests/own.rs';
    expect(await run('cargo test --workspace')).toMatchObject({
      code: 101,
      results: ['passed shop-core (lib) > sees_no_shim @ one/src/lib.rs', own],
      problems: [{ suite: 'shop-core (test bad)', kind: 'broken', message: expect.stringContaining('`missing`') }],
    });
    const only = ['two/tests/own.rs'];
    expect(await run('cargo test', { only })).toMatchObject({ code: 0, results: [own], problems: [] });
    expect(await run('cargo test -p shop-core', { only })).toMatchObject({ code: 0, results: [], stderr: '' });

    for (const table of ["'cfg(unix)'", (await run('rustc -vV')).stdout.match(/host: (.*)/)[1]]) {
      writeFiles(root, { '.cargo/config.toml': `[target.${table}]\nrunner = "echo own runner"\n` });
      const ran = await run('cargo test -p two');
      expect(ran).toMatchObject({ code: 0, kind: 'none', stdout: expect.stringContaining('own runner') });
    }
  },
  120_000,
);
