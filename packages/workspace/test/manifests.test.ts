import { expect, test } from 'vitest';
import { found, scripts } from './support.js';

test.each<[string, Parameters<typeof found>[0], object]>([
  [
    'other names for the checks',
    scripts({ 'types:check': 'tsc', 'check:format': 'prettier -c .' }),
    {
      typecheck: 'npm run types:check',
      'format-check': 'npm run check:format',
      format: 'npx --no-install prettier . --write',
    },
  ],
  [
    'a Yarn workspace whose members have the checks',
    {
      ...scripts({}, { workspaces: { packages: ['packages/*'] } }),
      'yarn.lock': '',
      'packages/a/package.json': { scripts: { test: 'jest', 'check:type': 'tsc' } },
      'packages/b/package.json': { scripts: { test: 'jest' } },
    },
    {
      install: 'yarn install --frozen-lockfile',
      test: 'yarn --cwd packages/a run test && yarn --cwd packages/b run test',
      typecheck: 'yarn --cwd packages/a run check:type',
    },
  ],
  [
    'a uv workspace whose members have the checks',
    {
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["libs/*"]\n',
      'libs/a/pyproject.toml': '[dependency-groups]\ndev = ["pytest"]\n',
      'libs/a/tests/test_a.py': '',
    },
    { install: 'uv sync --all-packages', test: 'uv --directory libs/a run pytest' },
  ],
  [
    'a Go workspace',
    { 'go.work': 'go 1.22\n\nuse (\n\t./api\n\t./lib\n)\n', 'api/go.mod': '', 'lib/go.mod': '' },
    {
      install: 'go mod download',
      build: 'go build ./api/... ./lib/...',
      test: 'go test ./api/... ./lib/...',
      format: 'gofmt -w .',
    },
  ],
  [
    'a front end that the install at the top misses',
    {
      ...scripts({ test: 'jest' }, { dependencies: { a: '1' } }),
      'frontend/package.json': { scripts: { test: 'vitest' }, dependencies: { b: '1' } },
    },
    { install: 'npm install && npm --prefix frontend install', test: 'npm test && npm --prefix frontend test' },
  ],
  [
    'pytest with no tests yet',
    { 'requirements.txt': 'pytest\n', 'app.py': '' },
    { install: 'python3 -m pip install -r requirements.txt', test: 'python3 -m pytest' },
  ],
  [
    'pytest with no tests, beside a suite in another language',
    { 'requirements.txt': 'pytest\n', 'app.py': '', ...scripts({ test: 'jest' }), 'a.test.js': '' },
    { install: 'python3 -m pip install -r requirements.txt', test: 'npm test' },
  ],
  [
    'Bundler',
    { Gemfile: "gem 'rspec'\ngem 'rubocop'\n", '.rubocop.yml': '', 'spec/a_spec.rb': '' },
    { install: 'bundle install', test: 'bundle exec rspec', lint: 'bundle exec rubocop' },
  ],
  [
    'Composer',
    {
      'composer.json': { 'require-dev': { 'phpunit/phpunit': '*' }, scripts: { lint: 'phpcs', format: 'phpcbf' } },
      'phpunit.xml.dist': '',
    },
    {
      install: 'composer install --no-interaction',
      test: 'vendor/bin/phpunit',
      lint: 'composer run-script lint',
      format: 'composer run-script format',
    },
  ],
  [
    'Mix, in a folder',
    { 'api/mix.exs': '[{:credo, "~> 1.0"}]', 'api/test/a_test.exs': '' },
    {
      install: 'mix deps.get (in api)',
      build: 'mix compile (in api)',
      test: 'mix test (in api)',
      lint: 'mix credo (in api)',
    },
  ],
  [
    'CMake beside a stray build.gradle',
    {
      'CMakeLists.txt': 'project(a)\noption(A_BUILD_TESTS "" OFF)\nenable_testing()\n',
      'build.gradle': '',
      'a.cc': '',
    },
    {
      install: 'cmake -S . -B build -DA_BUILD_TESTS=ON',
      build: 'cmake --build build',
      test: 'cmake --build build && ctest --test-dir build --output-on-failure --no-tests=error',
    },
  ],
])('%s', (_, files, expected) => {
  expect(found(files).lines).toEqual(expected);
});
