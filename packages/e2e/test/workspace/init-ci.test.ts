import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gitProject } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { cliIn } from '../support/cli.js';

const WORKFLOW = `on: pull_request
jobs:
  ci:
    steps:
      - uses: ./.github/actions/check
      - run: sh scripts/style.sh
      - run: "docker build -t \\e[2Jshop ."
`;

test("init declares what CI runs, says what it left out, runs none of it, and keeps the owner's edits", async () => {
  const project = await gitProject({
    'package.json': JSON.stringify({ scripts: { unit: 'touch ran && node --test', format: 'prettier --write .' } }),
    'scripts/style.sh': 'touch ran\neslint --fix .\n',
    '.github/workflows/ci.yml': `\uFEFF${WORKFLOW.replaceAll('\n', '\r\n')}`,
    '.github/actions/check/action.yml': 'runs:\n  using: composite\n  steps:\n    - run: npm run unit\n',
  });
  const { tldrx, json } = cliIn(project.dir, project.env);
  const { stdout } = await tldrx('init');
  expect(stdout).toContain(`  format: npm run format
  Not found: install, typecheck
  Left out of what its CI runs:
    sh scripts/style.sh: rewrites files (ci.yml, ci)
    docker build -t  [2Jshop .: needs containers (ci.yml, ci)
`);

  const edited = project
    .read('.tldrx/workspace.yml')
    .replace('      format: npm run format\n', '')
    .replace('lint: npx --no-install eslint .', 'lint: sh scripts/style.sh');
  project.write({ '.tldrx/workspace.yml': edited });
  expect(await json('init')).toMatchObject({
    repos: [{ commands: { test: 'npm run unit' } }],
    missing: ['install', 'typecheck', 'format'].map((command) => ({ repo: 'shop', command })),
    left_out: [{ repo: 'shop', file: '.github/workflows/ci.yml', job: 'ci', reason: 'needs containers' }],
  });
  expect(project.read('.tldrx/workspace.yml')).toBe(edited);
  expect(existsSync(join(project.dir, 'ran'))).toBe(false);
});
