import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { captureTests } from '../../src/index.js';

const ONE = '<testsuite name="s"><testcase classname="Cart" name="adds"/></testsuite>';
const ADDS = { suite: 'Cart', name: 'adds', status: 'passed' };
const reportOf = (tests, problems = []) => ({ kind: 'report', report: { tests, problems } });

async function readAfter(write, { report = ['out.xml'], before = {}, cwd = '.' } = {}) {
  const root = join(tempDir(), 'my shop');
  mkdirSync(join(root, cwd), { recursive: true });
  writeFiles(root, before);
  for (const path of Object.keys(before)) utimesSync(join(root, path), 1e9, 1e9);
  const options = { root, cwd: join(root, cwd), folder: tempDir(), env: {}, steps: [['make']], report };
  const capture = await captureTests(options);
  expect(capture).toMatchObject({ env: {}, steps: [['make']] });
  write(root);
  return capture.read();
}

const read = (xml, before = {}) =>
  readAfter((root) => writeFileSync(join(root, 'out.xml'), xml.replaceAll?.('ROOT', root) ?? xml), { before });

test.each([
  [
    'Surefire',
    `<testsuite name="a.CartTest" failures="1"><properties><property name="x" value="y"/></properties>
      <testcase name="flaky" classname="a.CartTest"><flakyFailure message="once"><stackTrace>at</stackTrace></flakyFailure></testcase>
      <testcase name="red" classname="a.CartTest"><failure message="&lt;1&gt; &#27;"/><rerunFailure message="again"/></testcase>
      <testcase name="lost" classname="a.CartTest"><error message="a/Tax" type="java.lang.NoClassDefFoundError"/></testcase>
      <testcase name="off" classname="a.CartTest"><skipped/></testcase>
      <testcase name="takes[a.Item@1b6d3586, me@abcdef.com]" classname="a.CartTest"><error><![CDATA[Boom <b>]]></error></testcase>
    </testsuite>`,
    [
      { suite: 'a.CartTest', name: 'flaky', status: 'passed' },
      { suite: 'a.CartTest', name: 'red', status: 'failed', message: expect.stringMatching(/^<1> /) },
      { suite: 'a.CartTest', name: 'lost', status: 'failed', message: 'java.lang.NoClassDefFoundError: a/Tax' },
      { suite: 'a.CartTest', name: 'off', status: 'skipped' },
      { suite: 'a.CartTest', name: 'takes[a.Item, me@abcdef.com]', status: 'failed', message: 'Boom <b>' },
    ],
  ],
  [
    'jest-junit',
    `<testsuites><testsuite name="cart"><testcase classname="cart adds" name="cart adds">
      <failure>
        Error: no</failure></testcase></testsuite></testsuites>`,
    [{ suite: 'cart', name: 'cart adds', status: 'failed', message: 'Error: no' }],
  ],
  [
    'Playwright and Vitest',
    '<testsuites><testsuite name="a.spec.ts"><testcase name="cart › adds" classname="a.spec.ts"/></testsuite></testsuites>',
    [{ suite: 'a.spec.ts', file: 'a.spec.ts', name: 'cart › adds', status: 'passed' }],
  ],
  [
    'PHPUnit',
    `<testsuites><testsuite name="ROOT/phpunit.xml"><testsuite name="Shop\\CartTest" file="ROOT/t/CartTest.php">
      <testsuite name="Shop\\CartTest::testAdds"><testcase name="testAdds with data set #0" classname="Shop.CartTest"/></testsuite>
    </testsuite></testsuite></testsuites>`,
    [
      {
        suite: 't/CartTest.php',
        file: 't/CartTest.php',
        name: 'Shop.CartTest > testAdds with data set #0',
        status: 'passed',
      },
    ],
  ],
  [
    'RSpec',
    '<testsuite name="rspec"><testcase classname="spec.a_spec" name="Cart adds" file="./spec/a_spec.rb"/></testsuite>',
    [{ suite: 'spec/a_spec.rb', file: 'spec/a_spec.rb', name: 'Cart adds', status: 'passed' }],
  ],
  [
    'CTest',
    `<testsuite name="Linux-c++" failures="1"><testcase name="a" classname="a" status="run"/>
      <testcase name="b" classname="b" status="fail"><failure message=""/></testcase>
      <testcase name="c" classname="c" status="disabled"/></testsuite>`,
    [
      { suite: 'Linux-c++', name: 'a', status: 'passed' },
      { suite: 'Linux-c++', name: 'b', status: 'failed' },
      { suite: 'Linux-c++', name: 'c', status: 'skipped' },
    ],
  ],
  ['a run of no tests', '<testsuites/>', []],
])('reads %s', async (_, xml, tests) => {
  const sources = { 'a.spec.ts': '', 't/CartTest.php': '', 'spec/a_spec.rb': '' };
  expect(await read(xml, sources)).toEqual(reportOf(tests));
});

test.each([
  ['go-junit-report', '<testcase classname="s" name="[build failed]"><error message="no"/></testcase>', 'no'],
  ['pytest', '<testcase classname="" name="s" time="0.000"><error message="no"/></testcase>', 'no'],
  ['an error of the suite', '<error>no</error>', 'no'],
  ['a count alone', '', 'It counts a failure, and names no test for it.'],
])('a failure outside any test is a broken suite: %s', async (tool, inner, message) => {
  const xml = `<testsuite name="${tool === 'pytest' ? tool : 's'}" errors="1">${inner}</testsuite>`;
  expect(await read(xml)).toEqual(reportOf([], [{ suite: 's', kind: 'broken', message }]));
});

const ACCENT = ONE.replace('adds', 'añade');
test.each([
  ['a BOM and CRLF', Buffer.from(`\ufeff<?xml version="1.0"?>\r\n${ACCENT}\r\n`)],
  ['UTF-16', Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${ACCENT}`, 'utf16le')],
  ['UTF-16 with the high byte first', Buffer.from(`\ufeff${ACCENT}`, 'utf16le').swap16()],
  ['UTF-8 that calls itself UTF-16', Buffer.from(`<?xml version="1.0" encoding="utf-16"?>${ACCENT}`)],
  ['Latin-1', Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${ACCENT}`, 'latin1')],
  [
    'megabytes of output',
    ACCENT.replace('/>', `><system-out><![CDATA[${'<testcase name="é"/>'.repeat(1e5)}]]></system-out></testcase>`),
  ],
])('reads a file with %s', async (_, bytes) => {
  expect(await read(bytes)).toEqual(reportOf([{ ...ADDS, name: 'añade' }]));
});

test('keeps only the start of a long message', async () => {
  const { report } = await read(ONE.replace('/>', `><failure message="${'x'.repeat(2e5)}"/></testcase>`));
  expect(report.tests[0].message).toBe(`${'x'.repeat(499)}…`);
});

test.each([
  ['', 'stops before its end'],
  [ONE.slice(0, -12), 'stops before its end'],
  [ONE.slice(0, -1), 'stops before its end'],
  [ONE.slice(0, 40), 'stops before its end'],
  [ONE.replace('/>', '>'), 'is malformed'],
  [`${ONE}suite>`, 'is malformed'],
  ['<coverage/>', 'is not JUnit XML'],
  ['{"tests": 1}', 'is not JUnit XML'],
  [`<!DOCTYPE testsuite [<!ENTITY a "b">]>${ONE}`, 'declares entities'],
  ['<testsuite>'.repeat(65), 'is nested more than 64 deep'],
])('refuses %j', async (xml, why) => {
  expect(await read(xml)).toEqual({ kind: 'unreadable', why: `The report out.xml ${why}.` });
});

test.each([
  ['a link', (root) => symlinkSync('real/out.xml', join(root, 'out.xml')), /is a link/],
  ['a linked folder', (root) => symlinkSync('real', join(root, 'reports')), /behind one/],
  ['a FIFO', (root) => execFileSync('mkfifo', [join(root, 'out.xml')]), /no plain file/],
  ['a file outside', (root) => writeFiles(root, { '../out.xml': ONE }), /outside the checkout/],
  [
    'a huge file',
    (root) => {
      writeFiles(root, { 'out.xml': ONE });
      truncateSync(join(root, 'out.xml'), 257 * 2 ** 20);
    },
    /larger than 256 MiB/,
  ],
])('refuses %s', async (_, write, why) => {
  const options = { report: ['out.xml', 'reports/*.xml', '../out.xml'], before: { 'real/out.xml': ONE } };
  expect(await readAfter(write, options)).toEqual({ kind: 'unreadable', why: expect.stringMatching(why) });
});

test('a report that is missing, or that was there before, is none', async () => {
  expect(await readAfter(() => {})).toEqual({ kind: 'none' });
  expect(await readAfter(() => {}, { before: { 'out.xml': ONE } })).toEqual({ kind: 'none' });
});

test('takes what the run wrote of paths, globs and folders, each once', async () => {
  const written = ['a/TEST-1.xml', 'b/c/TEST-2.xml', 'out [1].xml', 'all/deep/3.xml', 'node_modules/x/TEST-4.xml'];
  const outcome = await readAfter(
    (root) => writeFiles(join(root, 'app'), Object.fromEntries(written.map((path) => [path, ONE]))),
    {
      cwd: 'app',
      report: ['**/TEST-*.xml', 'a/TEST-1.xml', 'out [1].xml', 'all'],
      before: { 'app/a/TEST-1.xml': ONE, 'app/a/TEST-stale.xml': ONE },
    },
  );
  expect(outcome).toEqual(reportOf([ADDS, ADDS, ADDS, ADDS]));
});
