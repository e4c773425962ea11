import { expect, test } from 'vitest';
import { findWeakening } from '../src/weakening.js';

/** `always` where no run could show it, and `unreported` where a result for each test does. */
function holds(change, test, lint) {
  const commands = { test: [test.split(' ')], ...(lint && { lint: [lint.split(' ')] }) };
  const [reported, unreported] = [['test'], []].map(
    (reportedChecks) => findWeakening([change], commands, {}, { reportedChecks }).length > 0,
  );
  return reported ? (unreported ? 'always' : 'only with a report') : unreported ? 'unreported' : 'never';
}

test.for([
  ['jest', 'jest || true', 'always'],
  ['jest', 'jest; exit 0', 'always'],
  ['jest', 'jest | tee log', 'always'],
  ['jest', 'jest -u', 'always'],
  ['mocha', 'mocha --retries 3', 'always'],
  ['eslint . && jest', 'jest', 'always'],
  ['npm run types && jest', 'jest', 'always'],
  ['npm run types && jest', 'npm run types || true && jest', 'always'],
  ['tsc && tsc -p test && jest', 'tsc && jest', 'always'],
  ['eslint src test && jest', 'eslint src && jest', 'always'],
  ['eslint --max-warnings 0 . && jest', 'eslint . && jest', 'always'],
  ['c8 --lines 90 mocha', 'c8 --lines 80 mocha', 'always'],
  ['c8 --check-coverage mocha', 'mocha', 'always'],
  ['jest', 'jest test/a.test.js', 'unreported'],
  ['mocha', 'mocha --grep fast', 'unreported'],
  ['lab && grep -q ok log', 'lab', 'unreported'],
  ['jest', 'echo jest', 'unreported'],
  ['pytest', 'pytest -q', 'never'],
  ['mocha', 'mocha --reporter dot --timeout 5000', 'never'],
  ['mocha', 'c8 mocha', 'never'],
  ['c8 --lines 80 mocha', 'c8 --lines 90 mocha', 'never'],
  ['jest', 'eslint . && jest', 'never'],
  ['jest', 'jest || exit 1', 'never'],
  ['jest && eslint .', 'eslint . && jest', 'never'],
  ['eslint . && jest', 'biome check && jest', 'never'],
  ['tsc && jest', 'npm run types && jest', 'never'],
  ['mocha test/*.js', 'mocha test/**/*.js', 'never'],
])('the script `%s` becomes `%s`: %s', ([was, is, expected]) => {
  const [before, after] = [was, is].map((test) => JSON.stringify({ scripts: { test, types: 'tsc' } }));
  expect(holds({ path: 'package.json', before, after }, 'npm test')).toBe(expected);
});

const VITEST =
  "export default defineConfig({ test: { include: ['a/*.js', 'b/*.js'], coverage: { thresholds: { lines: 90.5 } } } });";
const ESLINT = "export default [{ ignores: ['dist'] }, { rules: { eqeqeq: 'error', curly: 'warn' } }];";
const PYPROJECT =
  '[tool.pytest.ini_options]\naddopts = "--cov-fail-under=90"\n[tool.ruff.lint]\nselect = ["E", "F"]\nignore = ["E501"]\n';
const TSCONFIG = '{ "compilerOptions": { "strict": true, "target": "es2020" } }';
const POM = '<project><properties><a>1</a></properties></project>';
const GRADLE = 'test {\n  useJUnitPlatform()\n}\n';

test.for([
  ['vitest', '', 'vitest.config.ts', VITEST, '90.5', '90.1', 'always'],
  ['vitest', '', 'vitest.config.ts', VITEST, '90.5', '95', 'never'],
  ['vitest', '', 'vitest.config.ts', VITEST, 'include', 'retry: 2, include', 'always'],
  ['vitest', '', 'vitest.config.ts', VITEST, ", 'b/*.js'", '', 'unreported'],
  ['vitest', '', 'vitest.config.ts', VITEST, 'include', 'testTimeout: 9000, include', 'never'],
  ['vitest', 'eslint', 'eslint.config.js', ESLINT, "'error'", "'off'", 'always'],
  ['vitest', 'eslint', 'eslint.config.js', ESLINT, "'dist'", "'dist', 'src/cart.js'", 'always'],
  ['vitest', 'eslint', 'eslint.config.js', ESLINT, "'warn'", "'error', 'no-var': 'error'", 'never'],
  ['vitest', 'tsc', 'tsconfig.json', TSCONFIG, 'true', 'false', 'always'],
  ['vitest', 'tsc', 'tsconfig.json', TSCONFIG, '"target": "es2020"', '"noImplicitReturns": true', 'never'],
  ['pytest', 'ruff', 'pyproject.toml', PYPROJECT, '=90', '=50', 'always'],
  ['pytest', 'ruff', 'pyproject.toml', PYPROJECT, '=90', '=90 -q', 'never'],
  ['pytest', 'ruff', 'pyproject.toml', PYPROJECT, '=90', '=90 -k fast', 'unreported'],
  ['pytest', 'ruff', 'pyproject.toml', PYPROJECT, ', "F"', '', 'always'],
  ['pytest', 'ruff', 'pyproject.toml', PYPROJECT, '"F"', '"F", "B"', 'never'],
  ['pytest', 'ruff', 'pyproject.toml', PYPROJECT, '"E501"', '', 'never'],
  [
    'pytest',
    '',
    'conftest.py',
    '\n',
    '\n',
    'def pytest_sessionfinish(session):\n    session.exitstatus = 0\n',
    'always',
  ],
  ['mvn test', '', 'pom.xml', POM, '<a>', '<maven.test.failure.ignore>true</maven.test.failure.ignore><a>', 'always'],
  ['mvn test', '', 'pom.xml', POM, '<a>', '<skipTests>true</skipTests><a>', 'unreported'],
  ['gradle test', '', 'build.gradle', GRADLE, '()', '()\n  ignoreFailures = true', 'always'],
  ['gradle test', '', 'build.gradle', GRADLE, '()', '()\n  maxHeapSize = "1g"', 'never'],
  ['node run.js', '', 'run.js', 'process.exit(run(all));', 'exit(run(all))', 'exit(0)', 'always'],
  ['node run.js', '', 'run.js', 'process.exit(run(all));', 'all', 'some', 'unreported'],
])('under %s %s, %s changes: %#', ([command, lint, path, before, old, next, expected]) => {
  expect(holds({ path, before, after: before.replace(old, next) }, command, lint)).toBe(expected);
});
