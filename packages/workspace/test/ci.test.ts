import { commandSteps } from '@tldrx/run-command';
import { expect, test } from 'vitest';
import { found, scripts, steps, workflow } from './support.js';

const NODE = scripts({ test: 'vitest', ci: 'vitest run --coverage', style: 'eslint .', types: 'tsc --noEmit' });
const GO = { 'go.mod': 'module a\n' };
const expression = (text: string) => `$\{{ ${text} }}`;

test.each<[string, Parameters<typeof found>[0], object]>([
  [
    'scripts of any name',
    { ...NODE, ...workflow({ ci: steps('npm run style && npm run types', 'npm run ci') }) },
    { test: 'npm run ci', lint: 'npm run style', typecheck: 'npm run types' },
  ],
  [
    'a matrix of commands, systems and versions',
    {
      ...NODE,
      ...workflow({
        ci: {
          'runs-on': expression('matrix.os'),
          strategy: { matrix: { os: ['windows-latest', 'ubuntu-latest'], task: ['style', 'types'], node: [20, 22] } },
          ...steps(`npm run ${expression('matrix.task')}`, { if: "runner.os == 'Windows'", run: 'npm run ci' }),
        },
      }),
    },
    { test: 'npm test', lint: 'npm run style', typecheck: 'npm run types' },
  ],
  [
    'a reusable workflow that calls a composite action',
    {
      ...GO,
      ...workflow({ ci: { uses: './.github/workflows/go.yml', with: { flags: '-race' } } }),
      '.github/workflows/go.yml': {
        on: 'workflow_call',
        jobs: { go: steps({ uses: './.github/actions/test', with: { args: expression('inputs.flags') } }) },
      },
      '.github/actions/test/action.yml': {
        inputs: { what: { default: './...' } },
        runs: steps(`go test ${expression('inputs.args')} ${expression('inputs.what')}`),
      },
    },
    { test: 'go test -race ./...' },
  ],
  [
    'a working directory beside a project at the top',
    {
      ...GO,
      'site/package.json': { scripts: { unit: 'jest' }, dependencies: { a: '1' } },
      'site/package-lock.json': '{}',
      ...workflow({
        go: steps('go test ./...'),
        site: { defaults: { run: { 'working-directory': 'site' } }, ...steps('npm ci', 'npm run unit') },
      }),
    },
    { install: 'go mod download && npm --prefix site ci', test: 'go test ./... && npm --prefix site run unit' },
  ],
  [
    'a build that the tests follow, and a further suite',
    {
      ...scripts({ build: 'tsup', test: 'jest', 'test:e2e': 'playwright test' }),
      ...workflow({ e2e: steps('npm run test:e2e'), unit: steps('npm run build', 'npm test') }),
    },
    { test: 'npm run build && npm test', 'test-e2e': 'npm run test:e2e' },
  ],
  [
    'actions that stand for a command, and gofmt, which never fails by itself',
    { ...GO, ...workflow({ ci: steps({ uses: 'golangci/golangci-lint-action@v8' }, 'test -z "$(gofmt -l .)"') }) },
    { lint: 'golangci-lint run', 'format-check': "sh -c '! gofmt -l . | grep .'", format: 'gofmt -w .' },
  ],
  [
    'two syncs of uv, which would undo each other',
    {
      'pyproject.toml': '[tool.uv]\n',
      ...workflow({
        a: steps('uv sync --only-group lint', 'uv run mypy .'),
        b: steps('uv sync --extra x', 'uv run pytest'),
      }),
    },
    { install: 'uv sync --extra x --group lint', test: 'uv run pytest', typecheck: 'uv run mypy .' },
  ],
  [
    "pre-commit's hooks, in the forms that only check",
    {
      'setup.py': '',
      '.pre-commit-config.yaml': {
        repos: [{ rev: 'v0.9.1', hooks: [{ id: 'ruff', args: ['--fix'] }, { id: 'ruff-format' }] }],
      },
      ...workflow({ ci: steps({ uses: 'pre-commit/action@v3' }) }),
    },
    {
      install: 'python3 -m pip install -e . && python3 -m pip install ruff==0.9.1',
      lint: 'python3 -m ruff check .',
      'format-check': 'python3 -m ruff format --check .',
      format: 'python3 -m ruff format .',
    },
  ],
  [
    'Maven, which must not install or deploy',
    { 'pom.xml': '<project/>', ...workflow({ ci: steps('mvn -B clean install sonar:sonar') }) },
    { test: 'mvn -B verify' },
  ],
  [
    'an empty value from the matrix, and a linter in a loop',
    {
      ...GO,
      ...workflow({
        ci: {
          strategy: { matrix: { tags: [''] } },
          ...steps(`go test -tags '${expression('matrix.tags')}' ./...`, 'for os in a b; do\n  go vet ./...\ndone'),
        },
      }),
    },
    { test: "go test -tags '' ./...", lint: 'go vet ./...' },
  ],
  [
    "npm's flag for peers, and a test in the background",
    {
      ...scripts({ build: 'tsup', test: 'jest' }, { dependencies: { a: '1' } }),
      ...workflow({ ci: steps('npm i --legacy-peer-deps', 'npm run build', 'npm test & wait') }),
    },
    { install: 'npm install --legacy-peer-deps', test: 'npm run build && npm test' },
  ],
  [
    'GitLab, with a template',
    {
      ...GO,
      '.gitlab-ci.yml': {
        variables: { FLAGS: '-race' },
        '.go': { script: ['go test $FLAGS ./...'] },
        unit: { extends: '.go' },
      },
    },
    { test: 'go test -race ./...' },
  ],
  [
    'CircleCI',
    { ...GO, '.circleci/config.yml': { jobs: { a: { steps: ['checkout', { run: { command: 'go vet ./...' } }] } } } },
    { lint: 'go vet ./...' },
  ],
  [
    'a workflow for releases only',
    { ...NODE, ...workflow({ ci: steps('npm run ci') }, { push: { tags: ['v*'] } }) },
    { test: 'npm test' },
  ],
])('CI with %s', (_, files, expected) => {
  const { lines, commands } = found(files);
  expect(lines).toMatchObject(expected);
  for (const command of Object.values(commands)) if (command) expect(commandSteps(command)).not.toEqual([]);
});

test('what CI runs and is left out is named, with the reason', () => {
  const { reasons } = found({
    ...GO,
    ...workflow({
      test: steps(
        'echo hi',
        'go test ./...',
        'docker build .',
        'govulncheck ./...',
        'go vet ./... || true',
        './mystery',
      ),
      db: { services: { postgres: {} }, ...steps('go test -tags db ./...') },
      shared: { uses: 'org/ci/.github/workflows/go.yml@main' },
      windows: { 'runs-on': 'windows-latest', ...steps('go test -short ./...') },
    }),
  });
  expect(reasons).toEqual({
    'docker build .': 'needs containers',
    'govulncheck ./...': 'asks an online list of advisories',
    'go vet ./...': 'CI lets it fail',
    './mystery': 'is not known to be a check',
    'go test -tags db ./...': 'needs the services of its job',
    'org/ci/.github/workflows/go.yml': 'is a workflow of another repo',
    'go test -short ./...': 'runs on Windows',
  });
});

test.each([
  ['needs the server that its job starts', ['node server.js &', 'npm run live']],
  ['follows a step of its job that is left out', ['npm run seed', 'npm run live']],
  ['tries another package manager', ['pnpm install', 'pnpm run live']],
  ['rests on a value or a file that only CI has', ['npx attw ./package.tgz']],
  ['publishes or deploys', ['npm run coverage-upload']],
])('a further check is left out that %s', (reason, lines) => {
  const table = { test: 'jest', live: 'mocha live', seed: 'knex seed:run', 'coverage-upload': 'npm i codecov' };
  const files = { ...scripts(table), ...workflow({ unit: steps('npm test'), other: steps(...lines) }) };
  expect(found(files).lines).toEqual({ test: 'npm test' });
  expect(found(files).reasons[lines.at(-1) ?? '']).toBe(reason);
});

test("a step's folder and plain variables are kept, and its secrets are not", () => {
  const env = { TZ: 'UTC', API_TOKEN: 'abc', REGION: expression('secrets.REGION') };
  const files = { 'api/go.mod': '', ...workflow({ ci: steps({ run: 'cd api\nSLOW=1 go test ./...', env }) }) };
  expect(found(files).commands.test).toEqual({ steps: ['go test ./...'], cwd: 'api', env: { TZ: 'UTC', SLOW: '1' } });
});

test.each([
  [
    'a folder outside the repo',
    workflow({ ci: steps('cd ../other && go test -x ./...', 'cd /srv && go test -x ./...') }),
  ],
  ['a workflow that calls itself', workflow({ a: { uses: './.github/workflows/ci.yml' } })],
  [
    'values of the wrong type',
    workflow({ a: null, b: { steps: 3, strategy: { matrix: [1] } }, c: { steps: [null, { run: {} }] } }),
  ],
  ['broken YAML', { '.github/workflows/ci.yml': 'on: [\n' }],
])('with %s, the manifest decides', (_, files) => {
  expect(found({ ...GO, ...files }).lines.test).toBe('go test ./...');
});
