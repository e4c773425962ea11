import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test, vi } from 'vitest';
import { requireOwnProfile } from '../src/codex/confinement.js';
import { commonNetwork, rulesAgainst, sandboxNetwork } from '../src/codex/network.js';
import { turnFilesystem } from '../src/codex/permissions.js';
import { policyIn } from '../src/codex/policy.js';
import { environmentPolicy, switchedOff } from '../src/codex/protections.js';
import { sandboxEntries } from '../src/codex/sandbox-entries.js';

const HOME = '/people/ada';
const [ROOT, SHOP, RATES] = [`${HOME}/code`, `${HOME}/code/shop`, `${HOME}/code/rates`];
const [COPY, CACHE, DATA] = [`${HOME}/.state/S1/shop`, `${HOME}/.cache/tldrx`, `${HOME}/data`];
const PLACES = {
  checkouts: [ROOT, SHOP, RATES],
  inUse: [ROOT, SHOP],
  cwd: COPY,
  worktrees: [{ dir: COPY, owner: SHOP }],
  otherWorktrees: [`${HOME}/.state/S2`],
};

const profile = (filesystem, more = {}, name = 'p') => ({
  default_permissions: name,
  permissions: { [name]: { extends: ':workspace', filesystem, ...more } },
});
const policyOf = (checkout, ...configs) =>
  policyIn(
    checkout,
    configs.map((config) => ({ path: 'config.toml', config })),
    { home: HOME, tmp: '/scratch' },
  );

const inRepo = (entries) => ({ ':workspace_roots': { '.': 'write', '.git': 'write', ...entries } });
const inOwners = (entries) => profile({ ':workspace_roots': entries });
const USUAL = {
  ':root': 'read',
  [ROOT]: 'deny',
  [CACHE]: 'write',
  [DATA]: 'write',
  '/.tldrx-keeps-the-sandbox': 'deny',
  ...inRepo({}),
};
const OTHERS = { [`${HOME}/.state/S2`]: 'deny' };
const SECRETS = { ...OTHERS, ...inRepo({ a: 'deny' }) };

test.each([
  ['no settings', {}, {}, {}],
  ['full access', { sandbox_mode: 'danger-full-access' }, {}, {}],
  ['writes outside', profile({ '~/.npm': 'write' }), {}, {}],
  ['a .git to be read', inOwners({ '.git': 'read' }), {}, inRepo({ '.git': 'read' })],
  ['a path in the checkout', profile({ [`${SHOP}/a`]: 'none' }), {}, SECRETS],
  ['a repo that would lift it', profile({ '~/code/shop/a': 'deny' }), { [SHOP]: profile({}, {}, 'q') }, SECRETS],
  ['a repo that opens itself', { sandbox_mode: 'read-only' }, { [SHOP]: { sandbox_mode: 'workspace-write' } }, {}],
  ["the root's rule", {}, { [ROOT]: inOwners({ 'shop/db': 'read' }) }, inRepo({ db: 'read' })],
  ["another repo's rule", {}, { [RATES]: inOwners({ a: 'deny' }) }, OTHERS],
  ['a guard in an opened folder', profile({ '~/data/raw': 'read' }), {}, { [`${DATA}/raw`]: 'read' }],
  ['an opened folder denied', profile({ '~/data': 'deny' }), {}, { [DATA]: 'deny' }],
  ["a denial above tldrx's cache", profile({ '~/.cache': 'deny' }), {}, { [`${HOME}/.cache`]: 'deny' }],
  [
    'the repo alone',
    profile({ ':minimal': 'read', ':workspace_roots': { '.': 'write' } }, { extends: undefined }),
    {},
    { ':root': undefined, ':minimal': 'read', [ROOT]: undefined, [DATA]: undefined },
  ],
])("a Codex turn's files with %s", (_, user, projects, expected) => {
  const policies = {
    plain: PLACES.checkouts.map((dir) => policyOf(dir, user, projects[dir] ?? {})),
    outer: PLACES.checkouts.map((dir) => policyOf(dir, user)),
  };
  const policy = { writable: [COPY, CACHE, DATA], readable: [], hidden: [ROOT], temporary: [] };
  const bounds = { policy, needed: [CACHE], guarded: [`${COPY}/.git`] };
  expect(turnFilesystem(policies, PLACES, bounds)).toEqual({ ...USUAL, ...expected });
});

test.runIf(process.platform === 'linux')(
  'a hidden folder with something to read is hidden entry by entry, or left out',
  () => {
    // A sandbox has a /dev of its own.
    vi.stubEnv('TMPDIR', process.env.TLDRX_TEST_DISK);
    const home = tempDir();
    vi.unstubAllEnvs();
    const at = (path: string) => join(home, path);
    writeFiles(home, { 'shop/objects/a': '', 'shop/.env': '', notes: '' });
    symlinkSync(at('shop'), at('to-shop'));
    symlinkSync(at('notes'), at('to-notes'));
    const entries = (temporary: string[], more = {}) => {
      const paths = { '/': 'read', ...more, [at('shop')]: 'deny', [at('shop/objects')]: 'read', [COPY]: 'write' };
      const all = Object.entries(sandboxEntries(new Map(Object.entries(paths)), COPY, temporary));
      return Object.fromEntries(all.filter(([path]) => path.startsWith(home) || path === ':root'));
    };
    const leftOut = { [at('shop/objects')]: 'read', [at('notes')]: 'read', [at('to-notes')]: 'read' };

    expect(entries([])).toEqual({ ':root': 'read', [at('shop/.env')]: 'deny' });
    expect(entries([at('..')], { [at('..')]: 'deny', [home]: 'read' })).toEqual(leftOut);
    writeFiles(at('shop'), Object.fromEntries(Array.from({ length: 500 }, (_, index) => [index, ''])));
    expect(entries([], { [at('..')]: 'deny', [home]: 'read' })).toEqual(leftOut);
  },
);

const hosts = (domains, name?) => profile({}, { network: { enabled: true, domains } }, name);
const access = (network_access) => ({ sandbox_workspace_write: { network_access } });
const networks = (user, project) => [policyOf(SHOP, user).network, policyOf(SHOP, user, project).network];
const ALL = { 'a.test': 'allow', '*.b.test': 'allow' };

test.each([
  [{}, {}, ALL],
  [{ sandbox_mode: 'workspace-write' }, profile({}), ALL],
  [access(true), {}, ALL],
  [access(false), access(true), {}],
  [{}, profile({}, { network: { enabled: false } }), {}],
  [hosts({ 'x.b.test': 'deny' }), {}, { ...ALL, 'x.b.test': 'deny' }],
  [hosts({ '**.a.test': 'allow', 'x.b.test': 'allow', c: 'allow' }), {}, { 'a.test': 'allow', 'x.b.test': 'allow' }],
])('with %j of the user and %j of the repo, the hosts in the sandbox are %j', (user, project, expected) => {
  const policy = { hosts: ['A.test:8443', '*.b.test', 'localhost:4873', '127.0.0.1:4873', '[::1]:4873'] };
  expect(sandboxNetwork(policy, networks(user, project)).domains).toEqual(expected);
});

test("the owner's rules open no host beyond the policy's", () => {
  const rules = ['network_rule(host="a.test", protocol="http", decision="allow")', "network_rule(\n 'c.test', 'http')"];
  expect(rulesAgainst(rules, { domains: ALL })).toEqual([expect.stringMatching(/"c\.test".*"deny"/)]);
});

test.each([
  [access(true), {}, { enabled: true }],
  [{}, access(true), { enabled: false }],
  [access(true), profile({}), { enabled: false }],
  [
    hosts({ a: 'allow', b: 'allow' }),
    hosts({ a: 'allow', c: 'allow', d: 'deny' }, 'q'),
    { enabled: true, domains: { a: 'allow', d: 'deny' } },
  ],
])('with the sandbox off, %j of the user and %j of the repo, the network is %j', (user, project, expected) => {
  expect(commonNetwork(networks(user, project))).toEqual(expected);
});

test.each([
  [{}, false],
  [{ sandbox_mode: 'danger-full-access' }, false],
  [{ default_permissions: ':danger-full-access' }, false],
  [{ sandbox_mode: 'workspace-write' }, true],
  [access(false), true],
  [profile({}), true],
])('whether %j restricts Codex is %j', (config, expected) => expect(policyOf(SHOP, config).restricts).toBe(expected));

test.each([
  [true, {}, 'allowed_permission_profiles'],
  [false, { features: { network_proxy: false } }, 'features.network_proxy'],
])("an administrator's limit that would undo the sandbox is refused", (onlyListedProfiles, config, key) => {
  expect(() => requireOwnProfile({ onlyListedProfiles, required: { path: 'requirements.toml', config } })).toThrow(key);
});

test("a repo's Codex file can filter variables and switch things off, but not on", () => {
  const user = { shell_environment_policy: { include_only: ['PATH', 'A'], inherit: 'core' } };
  const config = {
    shell_environment_policy: { filters: { PATH: 'include', B: 'include', C: 'exclude' }, inherit: 'all' },
    features: { view_image: false, memories: true, network_proxy: true },
  };
  const protections = { user, projects: [{ path: 'config.toml', config }] };
  expect(environmentPolicy(protections, ['KEY'], { TMPDIR: '/t' })).toEqual({
    exclude: ['C', 'KEY'],
    set: { TMPDIR: '/t' },
    include_only: ['PATH', 'TMPDIR'],
    inherit: 'core',
  });
  expect(switchedOff(protections)).toEqual({ features: { view_image: false, network_proxy: true } });
});
