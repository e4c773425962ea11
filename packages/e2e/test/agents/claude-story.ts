import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type LaunchOptions, launchAgent, parseModel } from '@tldrx/agents';
import { sandboxPolicy } from '@tldrx/sandbox';
import { resultSchemas, type SandboxSettings } from '@tldrx/schemas';
import {
  cleanEnv,
  type Files,
  gitProject,
  machineProgram,
  type Reply,
  scriptedApi,
  tempDir,
  withSandbox,
  writeFiles,
} from '@tldrx/testkit';
import type { TestContext } from 'vitest';
import { realAgentsEnv } from '../support/real-agents.js';
import { DONE } from './turn.js';

/** An owner's checkout in their home, and a story's repository in which the real Claude Code works in its sandbox. */
export async function claudeStory(context: TestContext, files: Files = {}, folder = 'S1/shop') {
  let replies: Reply[] = [];
  const api = await scriptedApi(({ step }) => replies[step] ?? { result: DONE });
  const env = withSandbox(realAgentsEnv(api, cleanEnv()), context);
  symlinkSync(String(machineProgram('chmod')), join(env.HOME, 'bin/chmod'));
  const owner = await gitProject(
    { 'cart.js': 'export const total = 0;\n', ...files },
    { dir: join(env.HOME, 'code/shop'), env },
  );
  const dir = join(env.HOME, 'tldrx-worktrees', folder);
  mkdirSync(dir, { recursive: true });
  await owner.git('clone', '--quiet', '--shared', '.', dir);
  const bundle = tempDir();
  writeFiles(bundle, { 'prompt.md': 'Look around.', 'result.schema.json': JSON.stringify(resultSchemas.developer) });
  const setup = { root: owner.dir, env, declared: {} };
  const policy = (settings?: SandboxSettings) =>
    sandboxPolicy({ use: 'agent', env, root: owner.dir, checkouts: [owner.dir], writable: [dir], settings });

  /** Makes the calls in order, a string being a command, and gives each one's output under its name. */
  async function turn<Name extends string>(calls: Record<Name, string | Reply>, changes: Partial<LaunchOptions> = {}) {
    replies = Object.values<string | Reply>(calls).map((call) => (typeof call === 'string' ? { run: call } : call));
    const report = await launchAgent({
      model: parseModel('claude', {}),
      setup,
      turn: 't1',
      bundle,
      cwd: dir,
      worktrees: [{ dir, owner: owner.dir }],
      rights: { kind: 'develop' },
      sandbox: policy(),
      maxUsd: 5,
      timeoutMs: 500_000,
      idleMs: 200_000,
      ...changes,
    });
    const outputs = api.requests.at(-1)?.toolResults ?? [];
    const said = Object.fromEntries(Object.keys(calls).map((name, index) => [name, outputs[index]]));
    return { report, said: said as Record<Name, string>, denied: report.denied.map(({ text }) => text) };
  }

  const git = (...args: string[]) => owner.git('-C', dir, ...args);
  const inBundle = (name: string) => readFileSync(join(bundle, name), 'utf8');
  return {
    api,
    env,
    owner,
    dir,
    bundle,
    setup,
    policy,
    turn,
    git,
    inBundle,
    sent: () => JSON.stringify(api.requests.map(({ body }) => body)),
  };
}
