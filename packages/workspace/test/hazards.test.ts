import { expect, test } from 'vitest';
import { found, scripts, steps, workflow } from './support.js';

test.each([
  'eslint --fix .',
  'prettier -w src',
  'npx prettier@3 --write .',
  'biome check --write',
  'cross-env A=1 jest -u',
  'vitest run --update',
  'jest --watchAll',
  'tsc -w',
  'ng test',
  'npm run mend',
  'nr mend',
  'npm run plain -- --fix',
  'yarn plain --fix',
  'run-s plain men*',
  'concurrently "npm:mend" "tsc"',
  'pnpm run "/^men/"',
  'npm run hooked',
  'npm run mend --workspaces',
  'turbo run mend',
  'make tidy',
  'bash tools/style.sh --fix',
  'sh -c "cargo fmt"',
  'find . -name "*.go" | xargs gofmt -s -w',
  'uv run --group dev python -m black .',
  'bundle exec rubocop -A',
  './gradlew spotlessApply',
  'jest && codecov',
  'mix coveralls.github',
  'npm publish',
  'wrangler deploy',
])('a script that runs `%s` is no check, in the manifest or in CI', (script) => {
  const others = { plain: 'eslint .', mend: 'eslint --fix .', hooked: 'eslint .', prehooked: 'npm run mend' };
  const { lines, reasons } = found({
    ...scripts({ lint: script, test: script, ...others }, { workspaces: ['a'] }),
    'a/package.json': { scripts: { mend: 'eslint --fix .' } },
    Makefile: 'FLAGS = --fix\ntidy: inner\ninner:\n\t@eslint $(FLAGS) .\n',
    'tools/style.sh': 'eslint "$@" .\n',
    ...workflow({ ci: steps('npm run lint', 'npm test') }),
  });
  expect(Object.values({ ...lines, format: '' }).join()).not.toMatch(/npm run lint|npm test|--fix|--write|Apply/);
  expect(Object.keys(reasons)).toEqual(['npm run lint', 'npm test']);
});

test.each([
  'eslint --fix-dry-run .',
  'jest --watchAll=false -w 2',
  'mocha -u tdd',
  'prettier --check . || echo "run prettier --write"',
  'cargo fmt --all -- --check',
  'php-cs-fixer fix --dry-run',
  'npm run lint',
])('a script that runs `%s` is harmless', (script) => {
  expect(found(scripts({ lint: script })).lines.lint).toBe('npm run lint');
});

test('the harmless part of a script is kept, and a script with none is named', () => {
  const { lines, notes } = found(scripts({ test: 'npm run lint && jest', lint: 'standard --fix' }));
  expect(lines).toEqual({ test: 'npx --no-install jest' });
  expect(notes).toEqual(['has `npm run lint`, which rewrites files, so it is not the lint command']);
});

test('a linter that mends is run without the flag', () => {
  expect(found(scripts({ lint: 'eslint --fix src' })).lines).toEqual({ lint: 'npx --no-install eslint src' });
});

test('the formatter that writes is `format`, and the one that checks is `format-check`, whatever their names', () => {
  expect(found(scripts({ format: 'prettier --check .', 'format:fix': 'prettier --write .' })).lines).toEqual({
    'format-check': 'npm run format',
    format: 'npm run format:fix',
  });
  expect(
    found({ 'Cargo.toml': '', ...workflow({ ci: steps('cargo fmt --all', 'git diff --exit-code') }) }).lines,
  ).toMatchObject({
    'format-check': 'cargo fmt --all --check',
    format: 'cargo fmt --all',
  });
});

test('Ruff is told not to fix where its settings say that it should', () => {
  expect(found({ 'pyproject.toml': '[tool.ruff]\nfix = true\n' }).lines.lint).toBe('python3 -m ruff check . --no-fix');
});

test('scripts that call each other without end are no check', () => {
  const table = Object.fromEntries(
    [...Array(40).keys()].map((n) => [`s${n}`, `npm run s${n + 1} && npm run s${n + 1}`]),
  );
  expect(found(scripts({ ...table, test: 'npm run s0' })).lines.test).toBeUndefined();
});
