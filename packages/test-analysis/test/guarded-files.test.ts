import { expect, test } from 'vitest';
import { findWeakening, mayWeaken } from '../src/weakening.js';

const list = (text) => text.trim().split(/\s+/);
const find = (change) => (mayWeaken(change.path, {}) ? findWeakening([change], {}) : []);

test.for([
  [
    'a CI workflow',
    '.github/workflows/ci.yml .github/actions/setup/run.sh tools/action.yml .gitlab-ci.yml .circleci/config.yml Jenkinsfile',
  ],
  [
    'git hooks',
    '.husky/pre-commit lefthook.yml .pre-commit-config.yaml .githooks/pre-push .lintstagedrc lint-staged.config.js .simple-git-hooks.json',
  ],
  ["a build tool's settings", '.npmrc web/.npmrc .yarnrc.yml .pnpmfile.cjs .mvn/maven.config'],
  [
    "an agent's settings",
    '.claude/settings.json .claude/hooks/a.sh .codex/config.toml .mcp.json .pi/extensions/a.ts .cursor/mcp.json',
  ],
])('any change to %s is reported', ([what, paths]) => {
  for (const path of list(paths)) {
    expect(find({ path, before: null, after: 'a' })).toEqual([`${path}: added ${what}`]);
    expect(find({ path, before: 'a', after: 'b' })).toEqual([`${path}: changed ${what}`]);
    expect(find({ path, before: 'a', after: null })).toEqual([`${path}: deleted ${what}`]);
  }
});

test.for(
  list(
    'CLAUDE.md .claude/CLAUDE.md .cursor/rules/a.mdc .github/dependabot.yml test/fixtures/app/.npmrc src/hooks/a.js',
  ),
)('%s is not guarded', (path) => {
  expect(find({ path, before: 'a', after: 'b' })).toEqual([]);
});

test.for([
  ['package.json', '{"lint-staged": {"*": "eslint"}, "version": "1"}', 'eslint', '1'],
  ['.cargo/config.toml', '[target.x]\nrunner = "qemu"\n[build]\njobs = 2\n', 'qemu', '2'],
  ['pnpm-workspace.yaml', 'scriptShell: bash\npackages: [web]\n', 'bash', 'web'],
  ['.claude/skills/a/SKILL.md', '---\nallowed-tools: Read\n---\nBe brief.\n', 'Read', 'brief'],
])('only a part of %s is guarded', ([path, before, guarded, free]) => {
  expect(find({ path, before, after: before.replace(guarded, '7') })).toHaveLength(1);
  expect(find({ path, before, after: before.replace(free, '7') })).toEqual([]);
});

test('a workflow that is renamed away is deleted', () => {
  const from = '.github/workflows/ci.yml';
  expect(findWeakening([{ path: 'ci.txt', from, before: 'a', after: 'a' }], {})).toEqual([
    `${from}: deleted a CI workflow`,
  ]);
});
