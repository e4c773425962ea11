import { join } from 'node:path';
import { captureTests } from '@tldrx/test-reports';
import { cleanEnv, type Files, tempDir, writeFiles } from '@tldrx/testkit';
import { execa } from 'execa';

const PROGRAMS = ['../..', '../../../..'].map((folder) => join(import.meta.dirname, folder, 'node_modules/.bin'));

/** A checkout whose path has a space, and whose command and `npm test` are `script`. */
export function javascriptProject(script: string, files: Files) {
  const root = join(tempDir(), 'my shop');
  writeFiles(root, { 'package.json': JSON.stringify({ scripts: { test: script } }), ...files });
  const env = { ...cleanEnv(PROGRAMS), CI: '1', NO_COLOR: '1' };
  const exec = ([program, ...args]: string[], more = {}) =>
    execa(program as string, args, {
      cwd: root,
      env: { ...env, ...more },
      extendEnv: false,
      reject: false,
      all: true,
      stdin: 'ignore',
    });

  return {
    root,
    plain: () => exec(['sh', '-c', script]),
    async captured({ only, step = ['sh', '-c', script] }: { only?: string[]; step?: string[] } = {}) {
      const folder = join(tempDir(), "tldrx's reports");
      writeFiles(folder, { '.keep': '' });
      const capture = await captureTests({ root, cwd: root, folder, env, steps: [step], only });
      const { exitCode, all } = await exec(capture.steps[0] as string[], capture.env);
      const outcome = await capture.read();
      const { tests, problems } = outcome.kind === 'report' ? outcome.report : { tests: [], problems: [] };
      return {
        exitCode,
        output: all,
        outcome,
        tests: tests.map(({ suite, name, status }) => `${suite} > ${name}: ${status}`).sort(),
        problems: problems.map(({ suite, kind }) => `${suite}: ${kind}`).sort(),
        messages: [...tests, ...problems].flatMap(({ message }) => message ?? []).join('\n'),
      };
    },
  };
}

/** A runner's output less its figures, which hold times. */
export const withoutFigures = (output: string) => output.replaceAll(/ ?\(?\d[\d.]* ?(?:m?s\)?|%)?/g, '');

/** The body of a test that fails if a process that it starts can tell that results are taken. */
export const SEES_NOTHING = `const seen = require('node:child_process').execSync('env', { encoding: 'utf8' });
  require('node:assert').doesNotMatch(seen, /reports\\/0|^NODE_OPTIONS=$/m);`;
