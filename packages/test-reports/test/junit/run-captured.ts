import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { testId } from '@tldrx/test-analysis';
import { tempDir, writeFiles } from '@tldrx/testkit';
import { compareText } from '@tldrx/utils';
import { captureTests } from '../../src/index.js';

export function project(files) {
  const root = join(tempDir(), 'my shop');
  writeFiles(root, files);
  return root;
}

export async function run([program, ...args], cwd, env) {
  const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const [exitCode] = await once(child, 'close');
  return { exitCode, output };
}

/** Runs one step as tldrx would. `results` has a sorted line for each test and each problem. */
export async function runCaptured(step, root, { env, only, folderName = 'capture' }) {
  const folder = join(tempDir(), folderName);
  mkdirSync(folder);
  const capture = await captureTests({ root, cwd: root, folder, env, steps: [step], only });
  const ran = await run(capture.steps[0], root, { ...env, ...capture.env });
  const outcome = await capture.read();
  const { tests = [], problems = [] } = outcome.report ?? {};
  const results = [
    ...tests.map((one) => `${testId(one)}: ${one.status}`),
    ...problems.map(({ suite, kind }) => `${suite}: ${kind}`),
  ].sort(compareText);
  return { ...ran, kind: outcome.kind, tests, problems, results };
}
