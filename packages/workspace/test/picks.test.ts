import { expect, test } from 'vitest';
import { found, scripts, steps, workflow } from './support.js';

type Files = Parameters<typeof found>[0];

const GO = { 'go.mod': 'module a\n' };
const RUST = { 'Cargo.toml': '[package]\nname = "a"\n' };
const MAVEN = { 'pom.xml': '<project/>' };
const PYTEST = { 'requirements.txt': 'pytest\n', 'test_a.py': '' };
const expression = (text: string) => `$\{{ ${text} }}`;
const ci = (...lines: (string | object)[]) => workflow({ ci: steps(...lines) });

test.each<[string, Files]>([
  ['npm test', scripts({ test: 'node --test' })],
  ['python3 -m pytest', PYTEST],
  ['go test ./...', GO],
  ['cargo test', RUST],
  ['mvn -B test', MAVEN],
])('`%s` is the test with no CI, and with one that runs no test', (command, files) => {
  expect(found(files).lines.test).toBe(command);
  expect(found({ ...files, ...ci('docker build .') }).lines.test).toBe(command);
});

test.each<[string, Files, Record<string, string | undefined>]>([
  [
    "flags of cargo's test binary, which do not narrow the suite",
    { ...RUST, ...ci('cargo +beta test -- --test-threads 1', 'cargo test --release -- --test-threads 1') },
    { test: 'cargo test -- --test-threads 1', 'test-ci': undefined },
  ],
  [
    'a linter after a build and a script that prepares',
    {
      ...scripts({ 'dev:prepare': 'nuxi stub', build: 'tsup', lint: 'publint' }),
      ...ci('npm run dev:prepare', 'npm run build', 'npm run lint'),
    },
    { lint: 'npm run dev:prepare && npm run build && npm run lint' },
  ],
  [
    'a script that tries the binary',
    { ...RUST, 'ci/test-cli': '#!/bin/sh\ntarget/debug/a\n', ...ci('cargo build', 'cargo test', 'ci/test-cli') },
    { test: 'cargo test', 'test-cli': 'cargo build && ci/test-cli' },
  ],
  [
    'a workflow for an old dependency',
    {
      ...scripts({ test: 'jest' }),
      '.github/workflows/a-legacy.yml': { on: 'pull_request', jobs: { a: steps('npm test -- --old') } },
      ...ci('npm test -- --new'),
    },
    { test: 'npm test -- --new' },
  ],
  [
    'the usual target under a condition',
    { ...GO, Makefile: 'test:\n\tgo test ./...\n', ...ci('if [ -n "$A" ]; then CPU=1 make test; fi') },
    { test: 'make test' },
  ],
  [
    "a list of tox's environments",
    {
      ...PYTEST,
      'tox.ini': '[testenv:types]\ncommands = mypy .\n[testenv:docs]\ncommands =\n  doc8\n  sphinx-build a b\n',
      ...ci('tox -e types,docs'),
    },
    { typecheck: 'python3 -m tox -e types', docs: 'python3 -m tox -e docs' },
  ],
  [
    'a module of Maven that needs the others, and a file that only CI has',
    { ...MAVEN, ...ci(`mvn -f ${expression('github.run_id')}/pom.xml verify`, 'mvn verify -pl it') },
    { test: 'mvn verify', 'test-ci': 'mvn verify -pl it -am' },
  ],
  [
    'Maven inside a script that also writes',
    { ...MAVEN, 'ci.sh': 'mvn spotless:apply\nmvn clean install\n', ...ci('sh ci.sh') },
    { test: 'mvn verify' },
  ],
  [
    'a linter that may fail, and has settings',
    { ...GO, '.golangci.yml': '', ...ci({ run: 'golangci-lint run', 'continue-on-error': true }) },
    { lint: undefined },
  ],
  [
    'a site that only CI installs',
    { ...GO, 'docs/package.json': {}, ...ci('cd docs && npm ci && npm run build') },
    { install: 'go mod download && npm --prefix docs ci' },
  ],
  [
    'a manifest that no check uses',
    { ...GO, 'components/composer.json': { require: { 'a/b': '1' } }, ...ci('go test ./...') },
    { install: 'go mod download' },
  ],
  [
    'a target named build that only installs',
    { ...PYTEST, Makefile: 'build:\n\tvirtualenv venv\n\tpip install -e .\n' },
    { build: undefined },
  ],
  [
    'a task of Gradle that publishes',
    { 'build.gradle': '', 'src/A.java': '', ...ci('gradle build snapshot', 'gradle check final') },
    { test: 'gradle build', 'test-ci': undefined },
  ],
  [
    'a type checker and a build that CI does not run',
    { ...PYTEST, 'requirements.txt': 'pytest\nmypy\n', Makefile: 'build:\n\tpython -m build\n', ...ci('pytest') },
    { typecheck: undefined, build: undefined },
  ],
  ["a variable's default", { ...GO, ...ci(`go test $\{PACKAGES:-./pkg/...}`) }, { test: 'go test ./pkg/...' }],
  [
    'an environment of tox that mends what it finds',
    {
      ...PYTEST,
      'tox.ini': '[testenv:lint]\ncommands =\n  ruff format {toxinidir}\n  ruff check --fix src\n',
      ...ci('tox -e lint'),
    },
    { lint: 'python3 -m ruff check src', 'format-check': 'python3 -m ruff format . --check' },
  ],
  [
    'a value of the matrix that only looks like a version',
    {
      ...PYTEST,
      ...workflow({
        ci: { strategy: { matrix: { tool: ['flake8'] } }, ...steps(`${expression('matrix.tool')} src examples`) },
      }),
    },
    { lint: 'python3 -m flake8 src examples' },
  ],
  [
    "a check of the pull request's title, and a program's help",
    {
      ...GO,
      'check.sh': 'titlecheck',
      'bin/lint.sh': 'a',
      ...workflow({ 'title-check': steps('sh check.sh'), ci: steps('sh bin/lint.sh --help', 'go test ./...') }),
    },
    { lint: undefined, 'lint-check': undefined, 'lint-ci': undefined },
  ],
])('picks rightly with %s', (_, files, expected) => {
  const { lines } = found(files);
  expect(Object.fromEntries(Object.keys(expected).map((name) => [name, lines[name]]))).toEqual(expected);
});

const FILES = {
  ...GO,
  Makefile: 'test-root:\n\tgo vet .\n\tsudo go test ./disk\n',
  'scripts/coverage': '#!/bin/sh\nset -x\ncoverage report --fail-under=100\n',
  'scripts/check-api': '#!/bin/sh\napigen > api.txt\n',
  'tox.ini': '[testenv:test-alpine]\ncommands = docker run alpine\n',
};

test.each<[string, string, (string | object)[]]>([
  ['flake8 --exit-zero', 'is told never to fail', []],
  ['go test -run=^$ -bench . ./...', 'measures or fuzzes', []],
  ['make test-root', 'needs root', []],
  ['scripts/coverage', 'judges the coverage of an earlier step', []],
  ['scripts/check-api', 'rewrites files', ['scripts/check-api', 'git diff --exit-code']],
  ['tox -e test-alpine', 'needs containers', []],
  ['go test ./docker', 'needs containers', []],
  ['go test ./nfs', 'needs the services of its job', ['sudo mount /mnt/a', 'go test ./nfs']],
  ['go test ./live', 'is given a secret', [{ run: 'go test ./live', env: { API_KEY: expression('secrets.KEY') } }]],
  [
    'go test ./x',
    'runs in another repo',
    [{ uses: 'actions/checkout@v4', with: { repository: 'a/b' } }, 'go test ./x'],
  ],
  ['cargo +nightly test --doc', 'needs another toolchain or target', []],
])('`%s` is left out: it %s', (command, reason, job) => {
  const other = steps(...(job.length > 0 ? job : [command]));
  const { lines, reasons } = found({ ...FILES, ...workflow({ unit: steps('go test ./...'), other }) });
  expect(reasons[command]).toBe(reason);
  expect(Object.values(lines).join()).not.toContain(command);
});
