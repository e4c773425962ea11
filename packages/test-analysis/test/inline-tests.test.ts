import { expect, test } from 'vitest';
import { hasInlineTests, inlineTestsOf, withTestsOf } from '../src/inline-tests.js';

const T = '#[cfg(test)]';

test.each([
  `${T}\nmod tests {\n    #[test]\n    fn a() {}\n}`,
  `${T} mod tests;`,
  `${T} use std::{fmt, io};`,
  `${T} pub(crate) const A: B = B { c: 1 }.d();`,
  `${T} const fn a() -> B<{ 1 }> { c }`,
  `${T} thread_local! { static A: u8 = 1; }`,
  '#[cfg(all(unix, test, feature = "a"))] mod tests {}',
  '#[cfg(any(test, all(test, unix)))] mod tests {}',
  'mod tests { #![cfg(test)] fn helper() {} }',
  '#[should_panic]\n#[test]\nfn a() {}',
  '#[tokio::test(flavor = "multi_thread")] async fn a() {}',
  `#[test] fn a<'x>(b: &'x str) { ('{', '\\'', b'}', '"', '\\u{7d}', "}\\"", r##"}"# }"##, br"\\"); }`,
  '#[test] fn a() { /* } /* } */ } */ // }\n}',
])('a Rust test: %s', (item) => {
  const source = `fn before() {}\n${item}\nfn after() {}\n`;
  expect(inlineTestsOf('a.rs', source)).toBe(item);
  expect(inlineTestsOf('a.rs', `\uFEFF${source.replaceAll('\n', '\r\n')}`)).toBe(item);
  expect(withTestsOf('a.rs', { code: source, tests: null })).toBe('fn before() {}\nfn after() {}\n');
  expect(withTestsOf('a.rs', { code: 'fn before() {}\nfn after() {}\n', tests: source })).toBe(source);
});

test.each([
  ['a.rs', '#[cfg(not(test))] fn a() {}'],
  ['a.rs', '#[cfg(any(test, feature = "a"))] fn a() {}'],
  ['a.rs', '#[cfg(feature = "test")] fn a() {}'],
  ['a.rs', '#[cfg_attr(test, derive(Debug))] struct A;'],
  ['a.rs', '/// #[test]\n/* /* */ #[test] */ const A: &str = r#"" #[test] fn a() {}"#;'],
  ['a.rs', 'macro_rules! cases { () => { #[test] fn a() {} } }'],
  ['a.rs', 'mod a { fn b( } } #['],
  ['a.rs', `${'mod a {'.repeat(20_000)}${'}'.repeat(20_000)}`],
  ['a.ts', '// if (import.meta.vitest) {}\nconst a = `\nif (import.meta.vitest) {}\n`;'],
  ['a.ts', 'if (import.meta.vitest) {\n  a();\n} else {\n  b();\n}'],
  ['a.md', '#[test] fn a() {}'],
])('no test in %s, case %#', (path, source) => {
  expect(hasInlineTests(path, source)).toBe(false);
  expect(withTestsOf(path, { code: source, tests: null })).toBe(source);
});

test.each([
  [
    'tests stay in their module',
    `mod a { fn old() {} mod b { #[test] fn x() {} } } ${T} mod tests { 1 }`,
    `pub mod a { fn new() {} mod b { #[test] fn y() {} } } ${T} mod tests { 2 }`,
    `mod a { fn old() {} mod b { #[test] fn y() {} } } ${T} mod tests { 2 }`,
  ],
  [
    'a helper stays in its impl',
    'impl A { fn old() {} } impl B {}',
    `impl A { fn new() {} ${T} fn helper() {} } impl B {}`,
    `impl A { fn old() {} ${T} fn helper() {} } impl B {}`,
  ],
  [
    'macros stay before their uses, and after the preamble',
    '//! Old.\n#![no_std]\nmod a;',
    `#![no_std]\n${T} #[macro_use] mod macros;\nmod a;`,
    `//! Old.\n#![no_std]\n${T} #[macro_use] mod macros;\nmod a;`,
  ],
  [
    'a new module comes without its code',
    'fn a() {}',
    'fn a() {} mod b { use super::*; fn new() {} #[test] fn x() {} }',
    'fn a() {} mod b { use super::*; #[test] fn x() {} }',
  ],
  ['a doc comment goes with its test', 'fn a() {}\n/// Checks.\n#[test] fn x() {}\n', '', 'fn a() {}\n'],
  ['a last comment swallows nothing', '//! A.', '#[test] fn x() {}', '//! A.\n#[test] fn x() {}'],
  [
    'a file that is all tests',
    '#![cfg(test)]\nfn a() {}\n',
    '#![cfg(test)]\nfn b() {}\n',
    '#![cfg(test)]\nfn b() {}\n',
  ],
  ['no file', null, '#[test] fn x() {}', null],
])('Rust: %s', (_, code, tests, merged) => {
  expect(withTestsOf('src/lib.rs', { code, tests })).toBe(merged);
});

test("Vitest's block is swapped, added and taken out", () => {
  const block = (name) => `if (import.meta.vitest) {\r\n  it('${name} }', () => {});\r\n}`;
  const [code, tests] = [`old();\r\n${block('a')}\r\nmore();`, `\uFEFFfresh();\n${block('b')} // end\n`];
  expect(withTestsOf('a.ts', { code, tests })).toBe(`old();\r\n${block('b')}\r\nmore();`);
  expect(withTestsOf('a.ts', { code: 'old(); // end', tests })).toBe(`old(); // end\n${block('b')}\n`);
  expect(withTestsOf('a.ts', { code, tests: null })).toBe('old();\r\n\r\nmore();');
  expect(inlineTestsOf('a.js', 'a();\nif (import.meta.vitest) { b(); }\n')).toBe('if (import.meta.vitest) { b(); }');
});
