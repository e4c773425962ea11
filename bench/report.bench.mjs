// Reads the JUnit XML of 100,000 tests that a command's `report` names, in a process of its own.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { benchEnv, peakMiB, scratch, sideBySide, timed } from './measure.mjs';

const LIBRARY = new URL('../packages/test-reports/dist/index.js', import.meta.url);
const [SUITES, TESTS_EACH] = [2000, 50];
const TRACE = '\tat com.example.shop.Cart.total(Cart.java:42)\n'.repeat(40);

/** Of fifty tests, one fails with a stack trace, one is skipped and five print. */
function testcase(classname, index) {
  const failure = `<failure message="expected: &lt;1&gt; but was: &lt;2&gt;"><![CDATA[${TRACE}]]></failure>`;
  const output = `<system-out><![CDATA[${'INFO the cart was saved\n'.repeat(10)}]]></system-out>`;
  const inner = [failure, '<skipped/>'][index] ?? (index % 10 === 5 ? output : '');
  return `    <testcase name="addsUpTheItemsOfCart[${index}]" classname="${classname}" time="0.012">${inner}</testcase>\n`;
}

function testsuite(_, index) {
  const name = `com.example.shop.module${index % 40}.Cart${index}Test`;
  const cases = Array.from({ length: TESTS_EACH }, (_, each) => testcase(name, each));
  return `  <testsuite name="${name}" tests="${TESTS_EACH}" failures="1">\n${cases.join('')}  </testsuite>\n`;
}

export default function reportBench() {
  const options = { cwd: scratch(), env: benchEnv() };
  const xml = `<testsuites>\n${Array.from({ length: SUITES }, testsuite).join('')}</testsuites>\n`;
  writeFileSync(join(options.cwd, 'written.xml'), xml);
  mkdirSync(join(options.cwd, 'checkout'));
  const reader = () => {
    const script = `import { linkSync, rmSync } from 'node:fs'; import { captureTests } from '${LIBRARY}';
      const place = { root: 'checkout', cwd: 'checkout', folder: ${JSON.stringify(scratch())} };
      const capture = await captureTests({ ...place, env: {}, steps: [], report: ['junit.xml'] });
      linkSync('written.xml', 'checkout/junit.xml');
      const { tests } = (await capture.read()).report;
      rmSync('checkout/junit.xml');
      const failed = tests.filter(({ status }) => status === 'failed');
      if (tests.length !== ${SUITES * TESTS_EACH} || failed.length !== ${SUITES}) throw new Error('miscounted');`;
    return ['--input-type=module', '-e', script];
  };
  const [ms, peak] = sideBySide(
    5,
    () => timed([process.execPath, ...reader()], options).ms,
    () => peakMiB(reader(), options),
  );
  const work = 'read a report of 100,000 tests';
  const detail = `${(xml.length / 1e6).toFixed(0)} MB of JUnit XML; the whole process`;
  return [
    { work, value: ms / 1000, target: 2, unit: 's', detail },
    { work: `${work}, peak memory`, value: peak, target: 200, unit: 'MiB' },
  ];
}
