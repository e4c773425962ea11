import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, tempDir } from '@tldrx/testkit';
import { execa } from 'execa';
import { expect, inject } from 'vitest';
import { toolIn } from './tools.js';

export const { tarballs, prefix, consumer } = inject('installed');

/** Those that users import. The other two serve only these. */
export const LIBRARIES = readdirSync(join(consumer, 'node_modules/@tldrx')).filter(
  (name) => !['secrets', 'utils'].includes(name),
);

/** This Node, and those that TLDRX_TEST_NODES lists with colons between. */
export const NODES = [process.execPath, ...(process.env.TLDRX_TEST_NODES ?? '').split(':').filter(Boolean)].map(
  (node) => ({ node, version: execFileSync(node, ['--version'], { encoding: 'utf8' }).trim() }),
);

/** A clean environment whose `node` is the given one, and whose `tldrx` is an installed one. */
export function envWith(node: string, installedAt = prefix) {
  const env = cleanEnv([join(installedAt, 'bin')]);
  rmSync(join(env.HOME, 'bin/node'));
  symlinkSync(node, join(env.HOME, 'bin/node'));
  return env;
}

/** The demo delivers its feature, and the data files and the hook of the install work. */
export async function expectWorkingCli(env: Record<string, string>) {
  const cwd = tempDir();
  const run = execa({ cwd, env, extendEnv: false });
  const json = async (line: string) => JSON.parse((await run`tldrx ${line.split(' ')} --json`).stdout);
  const { stderr } = await run`tldrx demo shop`;
  expect(stderr).not.toContain('Warning');
  expect(await json('run status --root shop')).toMatchObject({ outcome: 'delivered' });
  expect(readdirSync(join(cwd, 'shop/.tldrx/schemas'))).toContain('run.schema.json');

  const input = JSON.stringify({
    hook_event_name: 'UserPromptSubmit',
    session_id: 's',
    cwd,
    prompt: 'Is this open to SQL injection?',
  });
  const hook = await run({ input })`tldrx-hook claude`;
  expect(hook.stderr).toBe('');
  expect(JSON.parse(hook.stdout).hookSpecificOutput.additionalContext).toMatch(/security/i);
}

/** Compiles files of the fresh project, with the libraries' own declarations checked too. */
export function tsc(files: string[], flags: string[]) {
  const strict = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--lib', 'es2023', '--types', 'node'];
  return toolIn(consumer)`node_modules/.bin/tsc ${strict} ${flags} ${files}`;
}
