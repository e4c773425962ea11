import { join } from 'node:path';
import type { Env } from '@tldrx/run-command';
import type { SandboxPolicy } from '@tldrx/sandbox';
import { secretVariables } from '@tldrx/sandbox/internal';
import { homeFolder } from '../environment.js';
import { asGlob } from '../owner/globs.js';
import { followLinks } from '../owner/places.js';
import type { Table } from '../owner/settings-file.js';
import type { AgentSetup } from '../types.js';
import { hiddenWithin, policySandbox, socketFolder } from './confinement.js';
import { asideOf } from './git-aside.js';
import { onItsOwn } from './sandbox.js';
import type { OwnersSettings } from './settings.js';
import { claudeFolder, type Sandbox } from './settings-files.js';
import { forCopiedSkills } from './skills.js';

export interface TurnSettings extends Table {
  env: Table;
  permissions: Table & { allow: string[]; deny: string[] };
  sandbox: Sandbox;
}

export const skillsFolder = (scratch: string): string => join(scratch, 'skills');

/** The policy, with what Claude Code adds to a turn: its own files and keys, and the git folders that lie aside. */
export function claudePolicy(
  policy: SandboxPolicy,
  { provider, mcp }: OwnersSettings,
  { setup, scratch, opened }: { setup: AgentSetup; scratch: string; opened: string[] },
): SandboxPolicy {
  const secretsIn = (env: Env): string[] =>
    secretVariables({ use: 'agent', env, root: setup.root, checkouts: [], writable: [] }, []);
  // What looks secret and is not hidden was named in `pass_env`.
  const passed = secretsIn(setup.env).filter((name) => !policy.hiddenVariables.includes(name));
  const ofSettings = Object.fromEntries(Object.entries(provider.env).map(([name, value]) => [name, String(value)]));
  const secrets = [...secretsIn(ofSettings), ...mcp.variables, 'CLAUDE_CODE_MESSAGING_TOKEN'];
  // On a first launch these are not there yet. The folder gets a snapshot of the user's shell.
  const own = [claudeFolder(setup), join(homeFolder(setup), '.claude.json')].map(followLinks);
  return {
    ...policy,
    writable: [...policy.writable, ...opened.map(asideOf)],
    readable: [...policy.readable, socketFolder(scratch), skillsFolder(scratch)],
    hidden: [...new Set([...policy.hidden, ...own, scratch])],
    credentials: [...new Set([...policy.credentials, ...own, scratch])],
    hiddenVariables: [...new Set([...policy.hiddenVariables, ...secrets.filter((name) => !passed.includes(name))])],
  };
}

/** All the settings of a turn. With no policy, only the owner's settings restrict it. */
export function turnSettings(
  owners: OwnersSettings,
  policy: SandboxPolicy | undefined,
  { setup, scratch }: { setup: AgentSetup; scratch: string },
): TurnSettings {
  const { places, provider, blocks, mcp } = owners;
  const sandbox = policy ? policySandbox(policy, owners.sandbox, places.cwd, scratch) : onItsOwn(owners.sandbox);
  // A Read rule does not stop `rm`, and the diff of a deleted file would show it to the reviewer. A sandbox does.
  const reads = sandbox.enabled ? [] : owners.deny.filter((rule) => rule.startsWith('Read('));
  const deny = [
    ...reads.map((rule) => rule.replace('Read', 'Edit')),
    ...owners.deny,
    ...forCopiedSkills(owners.deny),
    ...(policy ? [...hiddenWithin(policy, places.cwd), ...owners.unconfined] : []),
  ];
  // Under a policy the file tools have no rule, so that Claude Code asks.
  const allow = ['Bash', 'Skill', ...mcp.allow, ...(policy ? [] : ['Read', 'Edit', 'Write'])];
  // Unasked, it would read the logs of other turns in this folder, and a reviewer must not start from a developer's.
  const ask = policy ? [`Read(/${asGlob(claudeFolder(setup))}/**)`] : [];
  return {
    ...provider,
    permissions: { allow, ask, deny, ...blocks },
    sandbox,
    disableAllHooks: true,
    disableBundledSkills: true,
  };
}

/** The paths that the settings let no command write to, as globs. */
export function unwritable({ permissions, sandbox }: TurnSettings): string[] {
  const ofRules = permissions.deny.flatMap((rule) => /^Edit\(\/(\/.*)\)$/s.exec(rule)?.[1] ?? []);
  return [...ofRules, ...((sandbox.filesystem?.denyWrite ?? []) as string[])];
}
