import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Env, shellLine } from '@tldrx/run-command';
import { NO_PROXY } from '@tldrx/sandbox/internal';

/** Codex sets these last, to send private addresses past its proxy, which leads nowhere. */
const NO_PROXY_NAMES = ['NO_PROXY', 'no_proxy', 'npm_config_noproxy', 'NPM_CONFIG_NOPROXY', 'BUNDLE_NO_PROXY'];

export const shellFolder = (scratch: string): string => join(scratch, 'shell');

/** The variables that have bash and zsh run `script` before a command, and not again in the shells that it starts. */
export function shellStart(script: string, scratch: string, env: Env): Record<string, string> {
  const folder = shellFolder(scratch);
  const start = { BASH_ENV: join(folder, '.zshenv'), ZDOTDIR: folder };
  const lines = [
    ...Object.keys(start).map((name) => shellLine(env[name] ? ['export', `${name}=${env[name]}`] : ['unset', name])),
    shellLine(['export', ...NO_PROXY_NAMES.map((name) => `${name}=${NO_PROXY}`)]),
    script,
  ];
  mkdirSync(folder, { recursive: true });
  writeFileSync(start.BASH_ENV, `${lines.join('\n')}\n`);
  return start;
}
