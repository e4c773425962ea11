import { tmpdir } from 'node:os';
import { homeFolder } from '../environment.js';
import type { Places } from '../owner/places.js';
import { pick, type Table } from '../owner/settings-file.js';
import type { AgentSetup } from '../types.js';
import { type CodexConfig, type Layer, mergeLayers, projectLayers, requirements, userLayers } from './layers.js';
import type { Policies } from './permissions.js';
import { type Policy, policyIn } from './policy.js';

/** What restricts plain Codex in the owner's checkouts. */
export interface Protections {
  user: CodexConfig;
  /** The files of the trusted repos that the turn works on. */
  projects: Layer[];
  policies: Policies;
  /** Whether an administrator lists the permission profiles that may be used. */
  onlyListedProfiles: boolean;
  required: Layer;
  /** The user's and the machine's files. */
  users: Layer[];
}

const INHERITED = ['none', 'core'];

function deniedByAdministrator({ path, config }: Layer): Layer {
  const { deny_read: paths = [] }: { deny_read?: string[] } = Object(config.permissions?.filesystem);
  const denied = paths.filter((entry) => /^[/~]/.test(entry)).map((entry): [string, string] => [entry, 'deny']);
  if (denied.length === 0) return { path, config: { sandbox_mode: 'danger-full-access' } };
  const profile = { extends: ':workspace', filesystem: Object.fromEntries(denied), network: { enabled: true } };
  return { path, config: { default_permissions: 'required', permissions: { required: profile } } };
}

export function readProtections(setup: AgentSetup, { checkouts, inUse }: Places): Protections {
  const required = requirements();
  // An administrator may define the profile that the user chooses.
  const { default_permissions, permissions } = required.config;
  const users: Layer[] = [{ ...required, config: { default_permissions, permissions } }, ...userLayers(setup)];
  const user = mergeLayers(users);
  const folders = { home: homeFolder(setup), tmp: setup.env.TMPDIR || tmpdir() };
  const own = new Map(checkouts.map((checkout) => [checkout, projectLayers(checkout, setup, user)]));
  const each = (layers: (checkout: string) => Layer[]): Policy[] =>
    checkouts.map((checkout) => policyIn(checkout, layers(checkout), folders));
  const mayWrite = required.config.allowed_sandbox_modes?.includes('workspace-write') ?? true;
  const readOnly = { ...required, config: { sandbox_mode: 'read-only' } };
  return {
    user,
    users,
    required,
    onlyListedProfiles: required.config.allowed_permission_profiles !== undefined,
    projects: inUse.flatMap((checkout) => own.get(checkout) ?? []),
    policies: {
      plain: [
        ...each((checkout) => [...users, ...(own.get(checkout) ?? [])]),
        ...(mayWrite ? [] : each(() => [readOnly])),
      ],
      outer: [...each(() => users), ...each(() => [deniedByAdministrator(required)])],
    },
  };
}

/** The strictest of what the files say about a command's variables. An override replaces `filters`, so they are moved. */
export function environmentPolicy({ user, projects }: Protections, hidden: string[], set: Table = {}): Table {
  const policies = [user, ...projects.map(({ config }) => config)].map((one) => one.shell_environment_policy ?? {});
  const filtered = (filters: Record<string, string> | undefined, action: string): string[] =>
    Object.keys(pick(filters, (_name, value) => value === action));
  const included = policies.map(({ include_only = [], filters }) => [...include_only, ...filtered(filters, 'include')]);
  const excluded = policies.flatMap(({ exclude = [], filters }) => [...exclude, ...filtered(filters, 'exclude')]);
  const [first, ...later] = included.filter((names) => names.length > 0);
  const common = first?.filter((name) => later.every((names) => names.includes(name)));
  return {
    exclude: [...excluded, ...hidden],
    set,
    // An empty list would let every variable through.
    include_only: common && [...(common.length === 0 ? ['PATH'] : common), ...Object.keys(set)],
    inherit: INHERITED.find((value) => policies.some(({ inherit }) => inherit === value)),
    ignore_default_excludes: policies.some((policy) => policy.ignore_default_excludes === false) ? false : undefined,
  };
}

/** What the repos' files switch off or filter. Codex loads the user's own file itself. */
export function switchedOff({ user, projects }: Protections): Table & { features: Table } {
  const repo = mergeLayers(projects);
  // The proxy is what filters hosts, so it alone restricts by being on.
  const restricts = (key: string, value: unknown): boolean =>
    key === 'network_proxy' ? value !== false && !user.features?.network_proxy : value === false;
  return {
    features: pick(repo.features, restricts),
    allow_login_shell: repo.allow_login_shell === false ? false : undefined,
  };
}
