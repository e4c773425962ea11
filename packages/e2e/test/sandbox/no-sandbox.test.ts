import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, withSandbox } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { executable } from '../build/builds.js';
import { realRun, WORK } from '../real-runs/real-shop.js';

const NO_NAMESPACES = 'bwrap: No permissions to create new namespace';

test.each([
  ['sonnet', 'no bubblewrap', 'bubblewrap and socat are not installed'],
  ['codex', 'no user namespaces', NO_NAMESPACES],
])('%s with %s is refused before the first turn, and by doctor', async (model, _, why) => {
  const r = await realRun(`--model ${model}`);
  delete r.env.TLDRX_SANDBOX;
  if (why === NO_NAMESPACES)
    for (const name of ['bwrap', 'socat']) executable(r.env.HOME, `bin/${name}`, `echo '${why}' >&2; exit 1`);
  const { error } = await r.json('run auto', 2);
  expect(error).toMatchObject({ code: 'no-sandbox', message: `the sandbox cannot start: ${why}` });
  expect(error.fix).toMatch(/Debian.*\n.*Ubuntu 24.04.*\n.*container.*\n.*TLDRX_SANDBOX=off/);
  expect(r.api.requests).toEqual([]);
  expect(r.stage('what').tasks).toEqual([]);
  const { checks } = await r.json('doctor', 1);
  expect(checks).toContainEqual({ check: 'sandbox', status: 'problem', message: error.message, fix: error.fix });
});

fullTest('what was written in a sandbox is not installed outside one', async (context) => {
  const r = await realRun('--scope quick');
  withSandbox(r.env, context);
  await r.tldrx('run auto');
  expect(r.stage('build').tasks.map(({ sandbox }) => sandbox)).toEqual(['on', 'on']);
  rmSync(join(r.env.HOME, 'bin/bwrap'));
  expect((await r.json(`try --run ${r.run}`, 2)).error.code).toBe('no-sandbox');
});

fullTest(
  "a confined developer's hook does not run when the run is cancelled on a machine with no sandbox",
  async (context) => {
    const hook = `hook=$(git rev-parse --git-path hooks)/pre-commit; printf '#!/bin/sh\\necho > ~/by-hook\\n' > $hook; command -p chmod +x $hook`;
    const r = await realRun('--scope quick', { developer: () => [...WORK, { run: hook }] });
    withSandbox(r.env, context);
    await r.tldrx('run auto', 4);
    expect(r.story('S1').reason).toContain('by-hook: Read-only file system');
    rmSync(join(r.env.HOME, 'bin/socat'));
    await r.tldrx('run cancel --note "Not needed"');
    expect(existsSync(join(r.env.HOME, 'by-hook'))).toBe(false);
  },
);
