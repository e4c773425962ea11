import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { SandboxPolicy } from '@tldrx/sandbox';
import { isSecretSetting } from '@tldrx/secrets';
import { isBelow, localFolders, quietly } from '@tldrx/utils';
import { homeFolder, refusal } from '../environment.js';
import { isObject } from '../json.js';
import { followLinks, type Places } from '../owner/places.js';
import type { Table } from '../owner/settings-file.js';
import type { TurnSandbox } from '../turn-sandbox.js';
import type { AgentSetup } from '../types.js';
import { openGuarded } from './guarded-folders.js';
import type { Network } from './layers.js';
import { lentConfig, rulesOf } from './lent-folder.js';
import { commonNetwork, isSwitchedOff, rulesAgainst, sandboxNetwork } from './network.js';
import { ownFiles, privateFiles } from './own-files.js';
import { listedProfile, turnFilesystem } from './permissions.js';
import { environmentPolicy, type Protections } from './protections.js';
import { shellFolder, shellStart } from './shell-start.js';

interface Turn {
  setup: AgentSetup;
  places: Places;
  protections: Protections;
  scratch: string;
  /** The path of `codex`. */
  program: string;
  sandbox?: TurnSandbox;
  /** The folder of lent skills, if one lies outside the turn's own. */
  skills: string[];
}

export interface Confinement {
  settings: Table & { features?: Table };
  /** To be read after the owner's. */
  rules?: string[];
}

/** `--sandbox` would replace the owner's profile, denials included, so a turn gets a profile of its own. */
const PROFILE = 'tldrx-turn';
const KEY_VARIABLES = ['OPENAI_API_KEY', 'CODEX_API_KEY', 'CODEX_ACCESS_TOKEN'];

/** Codex would pass over the turn's profile, or open the whole network, without a word. */
export function requireOwnProfile({ onlyListedProfiles, required }: Protections): void {
  if (!onlyListedProfiles && required.config.features?.network_proxy !== false) return;
  const key = onlyListedProfiles ? 'allowed_permission_profiles' : 'features.network_proxy';
  const message = `${key} in ${required.path} keeps Codex from running in tldrx's sandbox`;
  throw refusal('agent-settings', message, 'ask your administrator, or choose another agent with --model');
}

/** Those that only Codex's settings tell from any other, and the log level that the driver sets for Codex itself. */
function codexVariables({ setup, protections: { user } }: Turn): string[] {
  const keys = Object.values(user.model_providers ?? {}).flatMap(({ env_key, env_http_headers = {} }) => [
    env_key ?? [],
    Object.values(env_http_headers),
  ]);
  return [...keys.flat(2), ...(setup.env.RUST_LOG === undefined ? ['RUST_LOG'] : [])];
}

function ownersNetworks({ protections: { policies }, places }: Turn): Network[] {
  return [...policies.outer, ...policies.plain]
    .filter(({ checkout }) => places.worktrees.some(({ owner }) => owner === checkout))
    .map(({ network }) => network);
}

function inSandbox(turn: Turn, { policy: given, tmp, script }: TurnSandbox): Confinement {
  const { setup, places, protections, scratch } = turn;
  requireOwnProfile(protections);
  const { user, users, projects, policies } = protections;
  // The proxy's own table can list hosts too. The turn's settings replace it.
  const proxies = [user, ...projects.map(({ config }) => config)].map(({ features }) => features?.network_proxy);
  const networks = [...ownersNetworks(turn), ...proxies.filter(isObject).map((one) => ({ ...one, enabled: true }))];
  const own = ownFiles(turn.program, setup);
  const forTurn = [shellFolder(scratch), ...turn.skills, ...given.readable.filter((one) => isBelow(scratch, one))];
  // Only what can be written stays in sight inside a folder that is hidden whole.
  const policy = {
    ...given,
    writable: [...given.writable, ...forTurn],
    readable: [...given.readable, ...own],
    hidden: [...given.hidden, ...privateFiles(setup)],
  };
  const cache = quietly(() => followLinks(localFolders(setup.env).cache));
  const needed = [...own, tmp, ...forTurn, ...given.writable.filter((one) => cache && isBelow(cache, one))];
  const secrets = Object.entries(user.shell_environment_policy?.set ?? {}).filter(
    (setting) => given.hiddenVariables.includes(setting[0]) || isSecretSetting(setting),
  );
  const filesystem = turnFilesystem(policies, places, { policy, needed, guarded: openGuarded(places) });
  const network = sandboxNetwork(given, networks);
  const settings = {
    default_permissions: PROFILE,
    permissions: { [PROFILE]: { filesystem, network } },
    // A snapshot of the user's shell, like a login shell, would bring hidden variables back.
    features: { network_proxy: true, shell_snapshot: false, shell_snapshot_v2: false, use_legacy_landlock: false },
    allow_login_shell: false,
    shell_environment_policy: environmentPolicy(protections, [...given.hiddenVariables, ...codexVariables(turn)], {
      ...Object.fromEntries(secrets.map(([name]) => [name, ''])),
      // A link on the way to it may not be there in the sandbox.
      HOME: given.home,
      ...given.variables,
      TMPDIR: tmp,
      ...shellStart(isSwitchedOff(networks) ? '' : script, scratch, setup.env),
    }),
  };
  return { settings, rules: rulesAgainst(rulesOf([...users, ...projects]), network) };
}

/** Full access, unless the owner chose a sandbox for plain Codex. Then the turn's folder stands for the checkout. */
function withSandboxOff(turn: Turn): Table {
  const { setup, places, protections, scratch } = turn;
  const { policies, onlyListedProfiles, required } = protections;
  const tmp = join(scratch, 'tmp');
  mkdirSync(tmp, { recursive: true });
  const hidden = [...KEY_VARIABLES, ...codexVariables(turn)];
  const variables = { shell_environment_policy: environmentPolicy(protections, hidden, { TMPDIR: tmp }) };
  if (onlyListedProfiles) return { ...variables, default_permissions: listedProfile(policies, places) };
  const mayOpen = required.config.allowed_sandbox_modes?.includes('danger-full-access') ?? true;
  if (mayOpen && ![...policies.outer, ...policies.plain].some(({ restricts }) => restricts))
    return { ...variables, default_permissions: ':danger-full-access' };
  const policy: SandboxPolicy = {
    home: homeFolder(setup),
    writable: [places.cwd, tmp],
    hidden: [...privateFiles(setup), lentConfig(scratch)],
    readable: [],
    credentials: [],
    temporary: [],
    hosts: [],
    ports: [],
    sockets: [],
    hiddenVariables: [],
    variables: {},
  };
  const needed = [...ownFiles(turn.program, setup), tmp, ...turn.skills];
  const filesystem = turnFilesystem(policies, places, { policy, needed, guarded: openGuarded(places) });
  const profile = { filesystem, network: commonNetwork(ownersNetworks(turn)) };
  return { ...variables, default_permissions: PROFILE, permissions: { [PROFILE]: profile } };
}

/** The settings that say what a turn's commands and file tools may reach. */
export function confinement(turn: Turn): Confinement {
  return turn.sandbox ? inSandbox(turn, turn.sandbox) : { settings: withSandboxOff(turn) };
}
