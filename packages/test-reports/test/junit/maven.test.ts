import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, machineProgram } from '@tldrx/testkit';
import { describe, expect, test } from 'vitest';
import { DATA_FOLDER } from '../../src/data-folder.js';
import { CACHE, MODULES, testClass } from './java-project.js';
import { project, runCaptured } from './run-captured.js';

const env = {
  ...process.env,
  MAVEN_OPTS: `-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dmaven.repo.local=${join(CACHE, 'maven')}`,
};
const GOALS = ['compiler:testCompile', 'surefire:test'];
const plugin = (name, version) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;
const pom = (name, modules: string[] = []) => `<project>
  <modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>${name}</artifactId><version>1</version>
  <packaging>${modules.length > 0 ? 'pom' : 'jar'}</packaging>
  <modules>${modules.map((module) => `<module>${module}</module>`).join('')}</modules>
  <dependencies>
    <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
  </dependencies>
  <build><plugins>${plugin('compiler', '3.13.0')}${plugin('surefire', '3.5.2')}${plugin('failsafe', '3.5.2')}</plugins></build>
</project>`;

test('the classes for Maven and Gradle were compiled from their sources as they are (.ci/java-classes)', () => {
  const folder = join(DATA_FOLDER, 'test-reports/junit');
  const files = ['maven/TldrxSpy', 'gradle/TldrxLauncher'].flatMap((name) => [`${name}.java`, `${name}.class`]);
  const sumOf = (file) => createHash('sha256').update(readFileSync(join(folder, file)));
  const sums = files.map((file) => `${sumOf(file).digest('hex')}  ${file}\n`);
  expect(readFileSync(join(folder, 'compiled.sha256'), 'utf8')).toBe(sums.join(''));
});

// A first run downloads Maven's plugins, which may fail for a moment.
describe.skipIf(!machineProgram('mvn') || !machineProgram('javac'))('Maven', { retry: 2 }, () => {
  fullTest('gives the results and the problems of every module, and none from a stale report', async () => {
    const modules = ['cart', 'stock', 'pay'];
    const root = project({
      ...MODULES,
      'pom.xml': pom('all', modules),
      ...Object.fromEntries(modules.map((name) => [`${name}/pom.xml`, pom(name)])),
      'cart/target/surefire-reports/TEST-shop.OldTest.xml': '<testsuite><testcase name="old"/></testsuite>',
    });
    const { exitCode, output, results, tests, problems } = await runCaptured(['mvn', '-B', ...GOALS], root, { env });
    expect(results, output).toEqual([
      'cart:shop.CartTest > adds: passed',
      'cart:shop.CartTest > later: skipped',
      'cart:shop.CartTest > removes: failed',
      'cart:shop.OffTest > (the whole class): skipped',
      'cart:shop.SetUpTest: broken',
      'pay:shop.PayTest: cut off',
      'stock: broken',
    ]);
    expect(tests.find(({ name }) => name === 'removes')).toMatchObject({
      file: 'cart/src/test/java/shop/CartTest.java',
      message: 'still there',
    });
    expect(problems.find(({ suite }) => suite === 'stock').message).toContain(
      'stock/src/test/java/shop/StockTest.java',
    );
    expect(exitCode).toBe(1);
  });

  fullTest('follows a script through several runs, with Failsafe, and leaves out a sample project', async () => {
    const root = project({
      'pom.xml': pom('cart'),
      ...testClass('.', 'CartTest', '@Test public void adds() {}'),
      ...testClass('.', 'CartIT', '@Test public void saves() {}'),
      'src/it/sample/pom.xml': pom('sample'),
      ...testClass('src/it/sample', 'SampleTest', '@Test public void exits() { System.exit(0); }'),
      'check.sh': `#!/bin/sh -e
mvn -B ${GOALS.join(' ')} failsafe:integration-test failsafe:verify
rm -r target
mvn -B -f src/it/sample ${GOALS.join(' ')} -DforkCount=0
`,
    });
    const { exitCode, output, results } = await runCaptured(['./check.sh'], root, { env, folderName: 'a folder' });
    expect(results, output).toEqual(['shop.CartIT > saves: passed', 'shop.CartTest > adds: passed']);
    expect(exitCode).toBe(0);
  });

  fullTest('runs only the given files, and none that the command leaves out', async () => {
    const classes = ['CartTest', 'OldCartTest', 'CartIT'];
    const root = project(
      Object.assign(
        { 'pom.xml': pom('cart') },
        ...classes.map((name) => testClass('.', name, '@Test public void a() {}')),
      ),
    );
    const only = ['src/test/java/shop/CartTest.java', 'src/test/java/shop/CartIT.java'];
    const { exitCode, output, results } = await runCaptured(['mvn', '-B', ...GOALS], root, { env, only });
    expect({ exitCode, results }, output).toEqual({ exitCode: 0, results: ['shop.CartTest > a: passed'] });
  });

  fullTest('a test that ends Maven itself with 0 cuts the run off', async () => {
    const root = project({
      'pom.xml': pom('pay'),
      ...testClass('.', 'PayTest', '@Test public void exits() { System.exit(0); }'),
    });
    const { exitCode, output, results } = await runCaptured(['mvn', '-B', ...GOALS, '-DforkCount=0'], root, { env });
    expect({ exitCode, results }, output).toEqual({ exitCode: 0, results: ['.: cut off'] });
  });
});
