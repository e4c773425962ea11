import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '@tldrx/run-command';
import { parseYaml } from '@tldrx/schemas/internal/yaml';
import { localFolders, TldrxError } from '@tldrx/utils';

function isOff(value: unknown, where: string): boolean {
  const word = typeof value === 'string' || typeof value === 'boolean' ? String(value).trim().toLowerCase() : '';
  if (['off', 'false', 'on', 'true'].includes(word)) return word === 'off' || word === 'false';
  throw new TldrxError('invalid-setting', `${where} must be on or off`, {
    fix: 'take it out to keep the sandbox; what widens the sandbox goes in .tldrx/workspace.yml',
  });
}

/** Only a person can switch the sandbox off, for their own machine: no file of a repo is read here. */
export function isSwitchedOff(env: Env): boolean {
  if (env.TLDRX_SANDBOX) return isOff(env.TLDRX_SANDBOX, 'TLDRX_SANDBOX');
  const file = join(localFolders(env).config, 'config.yml');
  if (!existsSync(file)) return false;
  const text = new TextDecoder().decode(readFileSync(file));
  const { sandbox }: { sandbox?: unknown } = Object(parseYaml(text, file).toJS());
  return sandbox !== undefined && sandbox !== null && isOff(sandbox, `sandbox in ${file}`);
}
