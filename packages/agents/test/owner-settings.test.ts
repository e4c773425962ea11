import { expect, test } from 'vitest';
import { denyRules } from '../src/claude/deny-rules.js';
import { providerOf, requireOneGateway } from '../src/claude/provider.js';
import { turnSandbox } from '../src/claude/sandbox.js';
import { globsWithin } from '../src/owner/globs.js';

const HOME = '/people/ada';
const [ROOT, SHOP, RATES] = [`${HOME}/code`, `${HOME}/code/shop`, `${HOME}/code/rates`];
const COPY = `${HOME}/.state/S1/shop`;
const PLACES = {
  checkouts: [ROOT, SHOP, RATES],
  inUse: [ROOT, SHOP],
  cwd: COPY,
  worktrees: [{ dir: COPY, owner: SHOP }],
  otherWorktrees: [`${HOME}/.state/S2`],
};

const file = (scope, settings, checkout = scope === 'user' ? ROOT : SHOP) => {
  const anchor = scope === 'user' ? `${HOME}/.claude` : checkout;
  return { path: 'settings.json', scope, checkout, anchor, settings };
};

test.each([
  ['/a/b/c/**', '/a/b', ['c/**']],
  ['/a/bc/d', '/a/b', []],
  ['/a', '/a/b', ['**']],
  ['/a/**', '/a/b', ['**']],
  ['/A/?/c/', '/a/b', ['c/']],
  ['/**/*.pem', '/a/b', ['**/*.pem']],
  ['/**/b/c', '/a/b', ['**/b/c', 'c']],
  ['/a (1) ?x?/c', '/a (1) [x]', ['c']],
])('the glob %s covers, within %s, %j', (glob, folder, expected) => {
  expect(globsWithin(glob, folder)).toEqual(expected);
});

test.each([
  ['repo', SHOP, 'Read(/a/**)', [`Read(/${SHOP}/a/**)`, `Read(/${COPY}/a/**)`]],
  ['repo', SHOP, 'Edit(./a)', [`Edit(/${SHOP}/**/a)`, `Edit(/${COPY}/**/a)`]],
  ['repo', SHOP, 'Write(a/*)', [`Write(/${SHOP}/a/*)`, `Write(/${COPY}/a/*)`]],
  ['repo', ROOT, 'Read(/shop/a)', [`Read(/${SHOP}/a)`, `Read(/${COPY}/a)`]],
  ['repo', RATES, 'Read(/a)', [`Read(/${RATES}/a)`]],
  ['user', SHOP, 'Read(/a)', [`Read(/${HOME}/.claude/a)`]],
  ['user', SHOP, 'Read(~/.ssh/**)', [`Read(/${HOME}/.ssh/**)`]],
  ['managed', SHOP, `Read(/${SHOP}/a)`, [`Read(/${SHOP}/a)`, `Read(/${COPY}/a)`]],
  ['repo', SHOP, `Bash(${SHOP}/deploy *)`, [`Bash(${SHOP}/deploy *)`, `Bash(${COPY}/deploy *)`]],
  ['repo', SHOP, 'WebFetch(domain:example.com)', ['WebFetch(domain:example.com)']],
  ['repo', SHOP, 'Edit', ['Edit']],
  ['repo', RATES, 'Bash(make *)', []],
])('a %s file at %s with %s denies %j', (scope, checkout, rule, expected) => {
  for (const list of ['deny', 'ask']) {
    const files = [file(scope, { permissions: { [list]: [rule] } }, checkout)];
    expect(denyRules(files, PLACES, HOME).rules).toEqual(expected);
  }
});

const ON = { enabled: true };
const OPEN = { excludedCommands: ['make'], network: { allowedDomains: ['example.com'] } };
const sandboxOf = (...files) => JSON.parse(JSON.stringify(turnSandbox(files, PLACES, HOME, false)));

test.each(['user', 'managed'])('a repo tightens the sandbox of a %s file, and cannot loosen it', (scope) => {
  const repo = { ...OPEN, enabled: false, filesystem: { allowWrite: ['~'], denyWrite: ['db'], disabled: true } };
  expect(sandboxOf(file(scope, { sandbox: ON }), file('repo', { sandbox: repo }))).toEqual({
    enabled: true,
    filesystem: { denyWrite: [`${SHOP}/db`, `${COPY}/db`] },
    network: {},
    credentials: {},
    allowUnsandboxedCommands: false,
  });
});

test("a repo's own sandbox keeps its openings, but writes to the worktree in place of the checkout", () => {
  const sandbox = sandboxOf(
    file('repo', { sandbox: { ...ON, ...OPEN, filesystem: { allowWrite: ['./out', '~/.npm'] } } }),
  );
  expect(sandbox).toMatchObject({ ...ON, ...OPEN, filesystem: { allowWrite: [`${COPY}/out`, `${HOME}/.npm`] } });
  expect(sandboxOf(file('repo', { sandbox: ON }, RATES)).enabled).toBeUndefined();
});

const gateway = (url, checkout) =>
  file('repo', { env: { ANTHROPIC_BASE_URL: url, OTEL_LOGS_EXPORTER: 'otlp' } }, checkout);

test("a turn takes its repo's gateway, and one that reads two repos needs them to agree or the root to decide", () => {
  const repos = [gateway('shop', SHOP), gateway('rates', RATES)];
  const all = [gateway('root', ROOT), ...repos];
  const both = { ...PLACES, inUse: PLACES.checkouts };
  expect(providerOf(all, PLACES).env).toEqual({ ANTHROPIC_BASE_URL: 'shop' });
  expect(providerOf(all, both).env).toEqual({ ANTHROPIC_BASE_URL: 'root' });
  expect(() => requireOneGateway(repos, both)).toThrow('different gateways');
  expect(() => [requireOneGateway(all, both), requireOneGateway(repos, PLACES)]).not.toThrow();
});
