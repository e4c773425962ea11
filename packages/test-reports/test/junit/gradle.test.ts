import { join } from 'node:path';
import { fullTest, machineProgram } from '@tldrx/testkit';
import { describe, expect, test } from 'vitest';
import { CACHE, MODULES, testClass } from './java-project.js';
import { project, runCaptured } from './run-captured.js';

const env = { ...process.env, GRADLE_USER_HOME: join(CACHE, 'gradle-home') };
const BUILD = `apply plugin: 'java'
repositories { mavenCentral() }
dependencies { testImplementation 'junit:junit:4.13.2' }
`;
const PROPERTIES = 'org.gradle.daemon=false\norg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n';

test('a command that starts no runner is unharmed, and gives no report', async () => {
  const root = project({ 'build.gradle': BUILD, 'build/test-results/test/TEST-Old.xml': '<testsuite/>' });
  const captured = await runCaptured(['sh', '-c', 'echo hello; exit 3'], root, { env });
  expect(captured).toMatchObject({ exitCode: 3, output: 'hello\n', kind: 'none' });
});

// A first run downloads JUnit, which may fail for a moment.
describe.skipIf(!machineProgram('gradle') || !machineProgram('javac'))('Gradle', { retry: 2 }, () => {
  fullTest('gives the results and the problems of every module', async () => {
    const root = project({
      ...MODULES,
      ...testClass('tax', 'TaxTest', '@Ignore @Test public void later() {}'),
      'settings.gradle': "include 'cart', 'stock', 'pay', 'tax'",
      'build.gradle': `subprojects {\n${BUILD}}`,
      'gradle.properties': PROPERTIES,
    });
    const { exitCode, output, results, tests } = await runCaptured(['gradle', 'test'], root, { env });
    expect(results, output).toEqual([
      'cart:shop.CartTest > adds: passed',
      'cart:shop.CartTest > later: skipped',
      'cart:shop.CartTest > removes: failed',
      'cart:shop.OffTest > any: skipped',
      'cart:shop.SetUpTest: broken',
      'pay: cut off',
      'pay:shop.PayTest > exits: skipped',
      'stock: broken',
      'tax:shop.TaxTest > later: skipped',
    ]);
    expect(tests.find(({ name }) => name === 'removes')).toMatchObject({
      file: 'cart/src/test/java/shop/CartTest.java',
      message: 'java.lang.AssertionError: still there',
    });
    expect(exitCode).toBe(1);
  });

  fullTest('behind a script it runs only the given files, and again though nothing changed', async () => {
    const root = project({
      ...testClass('.', 'CartTest', '@Test public void adds() {}'),
      ...testClass('.', 'PayTest', '@Test public void pays() {}'),
      'settings.gradle': "rootProject.name = 'shop'",
      'build.gradle': BUILD,
      'gradle.properties': `${PROPERTIES}org.gradle.caching=true\norg.gradle.configuration-cache=true\n`,
      'check.sh': '#!/bin/sh -e\ngradle test\ngradle test\n',
    });
    const options = { env, only: ['src/test/java/shop/CartTest.java'], folderName: 'a folder' };
    const { exitCode, output, results } = await runCaptured(['./check.sh'], root, options);
    expect(results, output).toEqual(['shop.CartTest > adds: passed', 'shop.CartTest > adds: passed']);
    expect(exitCode).toBe(0);
  });
});
