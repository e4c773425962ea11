import { execFileSync } from 'node:child_process';
import { realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type CleanEnv, cleanEnv, type ScriptedApi, scriptedClaudeEnv, writeFiles } from '@tldrx/testkit';
import { quietly } from '@tldrx/utils';

const installed = (path: string) => realpathSync(join(import.meta.dirname, '../../node_modules', path));

const codexConfig = (url: string) => `model_provider = "scripted"
check_for_update_on_startup = false

[analytics]
enabled = false

[feedback]
enabled = false

[features]
plugins = false
apps = false
daemon_auto_start = false
daemon_updates = false

[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
wire_api = "responses"
env_key = "SCRIPTED_CREDENTIAL"
`;

/**
 * Puts the project's own `claude` and `codex` on the PATH of a clean environment, with a dummy key, the scripted API
 * as their provider and their other traffic off. Give it a project's `env` to add them to that one.
 */
export function realAgentsEnv(api: Pick<ScriptedApi, 'url'>, env: CleanEnv = cleanEnv()): CleanEnv {
  if (env.HOME.startsWith('/dev/')) throw new Error('have this test match ON_DISK in packages/testkit/src/setup.ts');
  // Not pnpm's shims: the one for claude stays between a signal and the program.
  symlinkSync(installed('@anthropic-ai/claude-code/bin/claude.exe'), join(env.HOME, 'bin/claude'));
  symlinkSync(installed('@openai/codex/bin/codex.js'), join(env.HOME, 'bin/codex'));
  writeFiles(env.HOME, { '.codex/config.toml': codexConfig(api.url) });
  return Object.assign(env, {
    // `withSandbox` takes this back.
    TLDRX_SANDBOX: 'off',
    SHELL: join(env.HOME, 'bin/bash'),
    ...scriptedClaudeEnv(api.url, env.HOME),
    CODEX_HOME: join(env.HOME, '.codex'),
    SCRIPTED_CREDENTIAL: 'dummy-key',
  });
}

/** Sends SIGKILL to the Claude Code that runs from this environment, as the kernel does when memory runs out. */
export function killClaude({ HOME }: CleanEnv) {
  const processes = execFileSync('ps', ['axww', '-o', 'pid=,args='], { encoding: 'utf8' }).split('\n');
  for (const line of processes.filter((args) => args.includes(`${HOME}/bin/claude -p`))) {
    quietly(() => process.kill(Number.parseInt(line, 10), 'SIGKILL'));
  }
}
