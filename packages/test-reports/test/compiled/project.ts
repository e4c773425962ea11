import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cleanEnv, machineProgram, tempDir, writeFiles } from '@tldrx/testkit';
import { captureTests } from '../../src/capture.js';

/** A project in a folder with a space in its name, or a skip where the machine lacks the tool. */
export function project(tool, files, { skip }) {
  const program = machineProgram(tool) ?? skip(`needs ${tool}`);
  const root = join(tempDir(), 'my shop');
  writeFiles(root, files);
  const env = {
    ...cleanEnv(),
    // With the linker.
    PATH: [dirname(program), dirname(process.execPath), process.env.PATH].join(':'),
    RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup'),
    // Shared, or each test would compile Go's standard library.
    GOCACHE: tool === 'go' ? spawnSync(program, ['env', 'GOCACHE'], { encoding: 'utf8' }).stdout.trim() : tmpdir(),
  };

  async function run(line, { only, variables = {} } = {}) {
    const folder = join(tempDir(), "owner's reports");
    mkdirSync(folder);
    const given = { ...env, ...variables };
    const capture = await captureTests({ root, cwd: root, folder, env: given, steps: [['sh', '-c', line]], only });
    const [[shell, ...args]] = capture.steps;
    const ran = spawnSync(shell, args, { cwd: root, env: { ...given, ...capture.env }, encoding: 'utf8' });
    const outcome = await capture.read();
    const { tests, problems } = outcome.kind === 'report' ? outcome.report : { tests: [], problems: [] };
    const results = tests.map(({ suite, name, status, file }) => `${status} ${suite} > ${name} @ ${file}`).sort();
    return { code: ran.status, stdout: ran.stdout, stderr: ran.stderr, kind: outcome.kind, tests, results, problems };
  }
  return { root, run };
}
