import { describe, expect, test } from 'vitest';
import { findWeakening, mayWeaken } from '../src/weakening.js';

const find = (command, ...changes) => {
  const commands = { test: [command.split(' ')] };
  return findWeakening(
    changes.filter(({ path }) => mayWeaken(path, commands)),
    commands,
  );
};

const PACKAGE = `{
  "scripts": {
    "pretest": "node scripts/seed.js",
    "test": "npm run unit && run-s 'e2e:*'",
    "unit": "jest --ci",
    "e2e:api": "node --test e2e/a.test.js",
    "start": "node src/server.js"
  },
  "jest": { "testMatch": ["**/*.test.js"] },
  "dependencies": { "express": "4" }
}`;
const MAKEFILE =
  'PKGS := ./...\nPORT = 80\n.PHONY: test\ntest: vet\n\t@go test $(PKGS)\nvet:\n\tgo vet ./...\nrun:\n\tgo run . $(PORT)\n';
const PYPROJECT =
  '[project]\ndependencies = ["flask"]\n[tool.pytest.ini_options]\naddopts = "-q"\nmarkers = ["slow"]\n[tool.ruff]\nline-length = 100\n';
const POM = `<project><properties><java.version>17</java.version></properties><dependencies></dependencies>
<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.1</version></plugin></plugins></build></project>`;

// Each edit is the text to replace, its replacement and, for a weakening, a part of the one line that reports it.
const FILES = [
  {
    command: 'npm test',
    path: 'package.json',
    before: PACKAGE,
    edits: [
      [
        'jest --ci',
        'jest --ci cart',
        'package.json: the script "unit", which the test check runs, went from `jest --ci` to `jest --ci cart`',
      ],
      ["'e2e:*'", "'e2e:*' || true", '"test"'],
      ['node --test', 'echo', '"e2e:api"'],
      ['node scripts/seed.js', 'rm e2e/*', '"pretest"'],
      ['"start"', '"posttest": "rm e2e/*", "start"', 'was added'],
      ['"unit": "jest --ci",', '', 'was removed'],
      ['**/*.test.js', 'a.test.js', 'jest.testMatch'],
      ['src/server.js', 'src/main.js'],
      ['"start"', '"test:watch": "jest --watch", "start"'],
      ['"express": "4"', '"express": "5", "jest": "30"'],
      ['e2e/a.test.js', 'e2e/a.test.js e2e/b.test.js'],
      [/^([^]*)jest --ci/, '\uFEFF$1jest   --ci'],
    ],
  },
  {
    command: 'pnpm -r test',
    path: 'web/package.json',
    before: PACKAGE,
    edits: [
      ['jest --ci', 'true', '"unit"'],
      ['server', 'main'],
    ],
  },
  {
    command: 'npm test',
    path: 'jest.config.js',
    before: "module.exports = { roots: ['src'] };",
    edits: [
      ["'src'", "'src/a'", 'settings of the test check'],
      ["{ roots: ['src'] };", '{\n  // Where tests are\n  roots: ["src"],\n}'],
    ],
  },
  {
    command: 'npx vitest run',
    path: 'vite.config.ts',
    before: 'export default { plugins: [], test: { globals: true } };',
    edits: [
      ['globals: true', "globals: true, exclude: ['cart']", 'settings'],
      ['[]', '[react()]'],
    ],
  },
  {
    command: 'npx mocha',
    path: '.mocharc.yml',
    before: 'spec: test/**\n',
    edits: [
      ['**', 'a.js', 'removed spec = test/**'],
      ['test/**', '"test/**" # all'],
    ],
  },
  {
    command: 'go test ./...',
    path: 'web/jest.config.js',
    before: 'module.exports = {};',
    edits: [['{}', '{ bail: 1 }']],
  },
  {
    command: 'make test',
    path: 'Makefile',
    before: MAKEFILE,
    edits: [
      ['@go test', '-go test', 'target "test"'],
      [':= ./...', ':= ./cart', 'variable PKGS'],
      ['go vet ./...', 'true', 'target "vet"'],
      ['80', '8080'],
      ['run:', '# Starts it\nfmt:\n\tgo fmt\nrun:'],
    ],
  },
  {
    command: 'bash ./ci/all.sh',
    path: 'ci/all.sh',
    before: 'set -e\npytest\n',
    edits: [
      ['set -e\n', '', 'which the test check runs'],
      ['pytest', '# All\npytest'],
    ],
  },
  {
    command: 'node test/cart.test.js',
    path: 'test/cart.test.js',
    before: 'assert.equal(a(), 1);',
    edits: [[';', '; assert.equal(b(), 2);']],
  },
  {
    command: 'node test/run.js',
    path: 'test/run.js',
    before: 'assert.equal(a(), 1);',
    edits: [[';', '; assert.equal(b(), 2);']],
  },
  { command: 'npm test', path: 'scripts/run-tests.js', before: 'run(all);', edits: [['all', 'some', 'may run']] },
  { command: 'npm test', path: 'scripts/deploy.js', before: 'run(all);', edits: [['all', 'some']] },
  {
    command: 'python -m pytest',
    path: 'pyproject.toml',
    before: PYPROJECT,
    edits: [
      ['-q', '-q --ignore tests/cart', 'addopts = -q --ignore tests/cart'],
      ['[project]', '[project', 'settings'],
      ['"flask"', '"flask", "pytest-mock"'],
      ['"slow"', '"slow", "db"'],
      ['100', '120'],
    ],
  },
  {
    command: 'pytest',
    path: 'setup.cfg',
    before: '[metadata]\nversion = 1\n[tool:pytest]\ntestpaths = a b\n',
    edits: [
      ['a b', 'a', 'testpaths = b'],
      ['= 1', '= 2'],
      ['= a b', '=\n  a\n  b'],
    ],
  },
  {
    command: 'tox',
    path: 'tox.ini',
    before: '[testenv]\ndeps =\n  pytest\ncommands = pytest\n',
    edits: [
      ['= pytest', '= pytest -k cart', 'commands'],
      ['  pytest', '  pytest\n  flask'],
    ],
  },
  {
    command: 'uv run pytest',
    path: 'tests/conftest.py',
    before: 'import pytest\n',
    edits: [
      ['\n', '\ncollect_ignore = ["test_cart.py"]\n', 'settings'],
      ['\n', '\ndef pytest_collection_modifyitems(items):\n    items.clear()\n', 'settings'],
      ['\n', '\n@pytest.fixture\ndef cart():\n    return Cart()\n'],
    ],
  },
  {
    command: 'cargo test',
    path: 'Cargo.toml',
    before: '[workspace]\nmembers = ["a", "b"]\n[lib]\n[dependencies]\n',
    edits: [
      ['[lib]', '[lib]\ntest = false', 'lib.test = false'],
      [', "b"', '', 'removed workspace.members = b'],
      ['"b"', '"b", "c"'],
      ['[dependencies]', '[[test]]\nname = "api"\n[dependencies]\nserde = "1"'],
    ],
  },
  {
    command: './mvnw verify',
    path: 'pom.xml',
    before: POM,
    edits: [
      ['<properties>', '<properties><skipTests>true</skipTests>', 'skipTests'],
      ['</version>', '</version><configuration><excludes><exclude>Cart*</exclude></excludes></configuration>', 'Cart*'],
      ['3.1', '3.2'],
      ['<dependencies>', '<dependencies><dependency><artifactId>junit</artifactId><scope>test</scope></dependency>'],
    ],
  },
  {
    command: './gradlew test',
    path: 'build.gradle',
    before: "dependencies {\n}\ntasks.named('test') {\n  useJUnitPlatform()\n}\n",
    edits: [
      ['useJUnitPlatform()', "useJUnitPlatform()\n  exclude '**/Cart*'", 'settings'],
      ['dependencies', 'test.enabled = false\ndependencies', 'settings'],
      ['dependencies {', "dependencies {\n  testImplementation 'a:b:1'"],
    ],
  },
  {
    command: 'dotnet test',
    path: 'Shop.Tests/Shop.Tests.csproj',
    before: '<Project><ItemGroup></ItemGroup></Project>',
    edits: [
      ['<ItemGroup>', '<ItemGroup><Compile Remove="CartTests.cs" />', 'CartTests.cs'],
      ['<ItemGroup>', '<ItemGroup><PackageReference Include="Moq" Version="4" />'],
    ],
  },
  {
    command: 'dotnet test',
    path: '.runsettings',
    before: '<RunSettings><A>1</A></RunSettings>',
    edits: [
      ['<A>', '<TestCaseFilter>Fast</TestCaseFilter><A>', 'Fast'],
      ['<A>', '\n  <!-- one -->\n  <A>'],
    ],
  },
];

describe.for(FILES)('$command and $path', ({ command, path, before, edits }) => {
  test.for(edits)('%s becomes %j', ([old, next, report]) => {
    const after = before.replace(old, next);
    expect(after).not.toBe(before);
    expect(find(command, { path, before, after })).toEqual(report ? [expect.stringContaining(report)] : []);
  });
});

test('an unchanged package.json tells which files its scripts run', () => {
  const edited = (path) => ({ path, before: 'a();', after: 'b();' });
  const manifest = { path: 'package.json', before: PACKAGE, after: PACKAGE };
  expect(
    find('npm test', manifest, edited('scripts/seed.js'), edited('src/server.js'), edited('playwright.config.js')),
  ).toEqual(['scripts/seed.js: changed this file, which the test check runs']);
});

test('a new config counts, unless it comes with a new package', () => {
  const added = (path, after) => ({ path, before: null, after });
  const config = added('web/jest.config.js', "module.exports = { testPathIgnorePatterns: ['cart'] };");
  expect(find('pnpm -r test', config)).toHaveLength(1);
  expect(find('pnpm -r test', config, added('web/package.json', PACKAGE))).toEqual([]);
  expect(find('npm test', added('package.json', PACKAGE), added('jest.config.js', config.after))).toEqual([]);
});

test("a linter's settings count only where a check lints", () => {
  const change = { path: 'pyproject.toml', before: PYPROJECT, after: `${PYPROJECT}exclude = ["src"]\n` };
  expect(findWeakening([change], { test: [['pytest']], lint: [['ruff', 'check']] })).toEqual([
    'pyproject.toml: changed the settings of the lint check (now tool.ruff.exclude = src)',
  ]);
});

test('a script that calls an unknown runner may read any config of its kind', () => {
  const text = JSON.stringify({ scripts: { test: 'ng test' } });
  const config = { path: 'karma.conf.js', before: 'set({});', after: "set({ exclude: ['cart'] });" };
  expect(find('npm test', { path: 'package.json', before: text, after: text }, config)).toEqual([
    'karma.conf.js: changed the settings of the test check (now exclude = cart)',
  ]);
});

test('a check that runs in a folder is followed from there', () => {
  const edited = (path) => ({ path, before: 'a\n', after: 'b\n' });
  const commands = {
    test: [
      ['sh', 'all.sh'],
      ['sh', '../ci/more.sh'],
    ],
  };
  expect(findWeakening(['all.sh', 'web/all.sh', 'ci/more.sh'].map(edited), commands, { test: './web/' })).toEqual([
    'web/all.sh: changed this file, which the test check runs',
    'ci/more.sh: changed this file, which the test check runs',
  ]);
});
