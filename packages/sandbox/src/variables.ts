import type { Env } from '@tldrx/run-command';
import { isSecretSetting, settingsOf } from '@tldrx/secrets';
import { SOCKET_VARIABLES } from './machine-sockets.js';
import type { SandboxPlace, SandboxPolicy } from './types.js';

/** The sandbox sets its own. */
const PROXY = /^(?:https?|all|ftp|no)_proxy$/i;
const AGENTS_OWN =
  /^(?:ANTHROPIC_(?:API_KEY|AUTH_TOKEN|CUSTOM_HEADERS)|CLAUDE_CODE_OAUTH_\w+|CODEX_(?:API_KEY|ACCESS_TOKEN))$/;

/** The variables that no command gets. `logins` are those of a private registry. */
export function secretVariables({ env, use, secretNames = [], settings }: SandboxPlace, logins: string[]): string[] {
  const passed = [...(settings?.pass_env ?? []), ...(use === 'install' ? logins : [])];
  const named = [...secretNames, ...logins, ...SOCKET_VARIABLES];
  return settingsOf(env)
    .filter(([name]) => !passed.includes(name) && !PROXY.test(name))
    .filter(([name, value]) => named.includes(name) || AGENTS_OWN.test(name) || isSecretSetting([name, value]))
    .map(([name]) => name);
}

/**
 * `env` as a confined command gets it. A variable that differs from `usual` was set for this one command by its owner,
 * and stays.
 */
export function confinedEnv(env: Env, usual: Env, { hiddenVariables, variables }: SandboxPolicy): Env {
  const isUsual = (name: string): boolean => env[name] === usual[name];
  const isGone = (name: string): boolean => PROXY.test(name) || (hiddenVariables.includes(name) && isUsual(name));
  return Object.fromEntries([
    ...Object.entries(env).filter(([name]) => !isGone(name)),
    ...Object.entries(variables).filter(([name]) => isUsual(name)),
  ]);
}
