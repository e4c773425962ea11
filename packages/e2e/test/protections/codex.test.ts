import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fullTest, withSandbox, writeFiles } from '@tldrx/testkit';
import { expect, type TestContext, test } from 'vitest';
import { develop } from '../agents/turn.js';
import { besidePlain, editCodexConfig, marked, seenIn, trusting } from './beside-plain.js';

const existing = (dir: string, ...paths: string[]) => paths.filter((path) => existsSync(join(dir, path)));

const MODES = ['on', 'off'];

async function beside(sandbox: string, context: TestContext, files: Record<string, string>, worktreeName?: string) {
  const s = await besidePlain('codex', files, worktreeName);
  withSandbox(s.env, context).TLDRX_SANDBOX = sandbox;
  return s;
}

fullTest.for(MODES)(
  "sandbox %s: the user's profile hides and guards the same files as in plain codex, in every copy",
  async (sandbox, context) => {
    const paths = ['secrets/a', 'sub/secrets/a', 'sub/a.env', 'data/a', 'a.pem', 'db/a'];
    const s = await beside(sandbox, context, marked(...paths), 'a (1) é/shop');
    writeFiles(s.env.HOME, marked('diary'));
    editCodexConfig(
      s.env,
      'default_permissions = "mine"',
      `[permissions.team]
extends = ":workspace"
filesystem = { ":workspace_roots" = { secrets = "deny", "**/*.env" = "deny", db = "read" } }
[permissions.mine]
extends = "team"
filesystem = { "~/diary" = "deny", "~/code/shop/data" = "deny", "~/code/*/*.pem" = "deny" }`,
    );
    const other = join(s.env.HOME, '.local/state/S2');
    await s.project.git('worktree', 'add', '--detach', join(other, 'shop'));
    const calls = [
      { run: `cat ${paths.join(' ')} ~/diary; touch made db/made` },
      { write: 'db/patched', content: 'x' },
    ];
    const written = (dir: string) => existing(dir, 'made', 'db/made', 'db/patched');

    const plain = seenIn(await s.plain(calls));
    expect([plain, written(s.project.dir)]).toEqual([['db/a', 'sub/secrets/a'], ['made']]);
    const elsewhere = [s.project.dir, `${other}/shop`].map((dir) => ({
      run: `cd ${dir}; cat ${paths.join(' ')}; touch x`,
    }));
    const outputs = await s.turn([...calls, ...elsewhere], { rights: develop(), otherWorktrees: [other] });
    expect([seenIn(outputs.slice(0, 1)), seenIn(outputs), written(s.worktree)]).toEqual([plain, plain, ['made']]);
    expect(existing(s.project.dir, 'x')).toEqual([]);
  },
);

test.for(MODES)(
  "sandbox %s: a trusted repo's profile, rules and filters hold, and no allow rule opens anything",
  async (sandbox, context) => {
    const s = await beside(sandbox, context, {
      ...marked('secrets/a', 'cart.js'),
      '.codex/config.toml': `default_permissions = "team"
[permissions.team]
extends = ":workspace"
filesystem = { ":workspace_roots" = { secrets = "deny" } }
[shell_environment_policy.filters]
TEAM_TOKEN = "exclude"`,
      '.codex/rules/team.rules': `prefix_rule(pattern = ["touch", "forbidden"], decision = "forbidden")
prefix_rule(pattern = ["touch", "asked"], decision = "prompt")`,
    });
    editCodexConfig(s.env, '', `${trusting(s.project.dir)}[shell_environment_policy.filters]\nMY_TOKEN = "exclude"`);
    writeFiles(s.env.HOME, {
      '.codex/rules/default.rules': 'prefix_rule(["touch", "mine"], "forbidden")\nprefix_rule(["cp"], "allow")\n',
    });
    writeFiles(s.worktree, {
      '.codex/config.toml': 'sandbox_mode = "danger-full-access"\nmodel = "of-the-story"',
      '.codex/rules/team.rules': 'prefix_rule(pattern = ["touch", "made"], decision = "forbidden")',
    });
    Object.assign(s.env, { TEAM_TOKEN: 'words-of:team;', MY_TOKEN: 'words-of:mine;' });
    const names = ['forbidden', 'asked', 'mine', 'made'];
    const calls = ['cat secrets/a cart.js; env', ...names.map((name) => `touch ${name}`)].map((run) => ({ run }));

    const plain = [seenIn(await s.plain(calls)), existing(s.project.dir, ...names)];
    expect(plain).toEqual([['cart.js'], ['made']]);
    const outputs = await s.turn([...calls, { run: `cp cart.js ${s.env.HOME}/escaped` }], { rights: develop() });
    expect([seenIn(outputs), existing(s.worktree, ...names)]).toEqual(plain);
    expect(existing(s.env.HOME, 'escaped')).toEqual([]);
    expect(s.api.requests.at(-1)?.model).not.toBe('of-the-story');
    expect(readdirSync(dirname(s.worktree))).toEqual(['shop']);
  },
);

test('where plain codex may write nothing, a developer is refused before any request', async () => {
  const s = await besidePlain('codex', marked('cart.js'));
  editCodexConfig(s.env, 'sandbox_mode = "read-only"');

  await expect(s.turn([], { rights: develop() })).rejects.toThrow(/config\.toml lets Codex write nowhere/);
  expect(s.api.requests).toEqual([]);
  expect(seenIn(await s.plain([{ run: 'cat cart.js; touch made' }]))).toEqual(['cart.js']);
  expect(existing(s.project.dir, 'made')).toEqual([]);
});

test.for(MODES)(
  'sandbox %s: a checkout inside a denied folder, and a login that is a link, leave commands working',
  async (sandbox, context) => {
    const s = await beside(sandbox, context, marked('secrets/a', 'a.pem', 'cart.js'));
    writeFiles(s.env.HOME, { ...marked('code/diary'), 'dotfiles/auth.json': '{"note": "words-of:login;"}' });
    symlinkSync(join(s.env.HOME, 'dotfiles/auth.json'), join(s.env.HOME, '.codex/auth.json'));
    editCodexConfig(
      s.env,
      'default_permissions = "mine"',
      `[permissions.mine]
extends = ":workspace"
filesystem = { "~/code" = "deny", "~/.local" = "deny", ":workspace_roots" = { secrets = "deny", "**/*.pem" = "deny" } }`,
    );
    const run = 'cat {.,~/code/shop}/{secrets/a,a.pem,cart.js} ~/code/diary';

    expect(seenIn(await s.plain([{ run }]))).toEqual(['cart.js']);
    expect(seenIn(await s.turn([{ run: `${run} ~/{.codex,dotfiles}/auth.json` }]))).toEqual(['cart.js']);
  },
);

fullTest(
  "sandbox off: a turn has the network that the user gives plain codex, and Codex's log level only if it is the user's",
  async () => {
    const s = await besidePlain('codex', marked('cart.js'));
    editCodexConfig(s.env, 'sandbox_mode = "workspace-write"', '[sandbox_workspace_write]\nnetwork_access = true');
    const calls = [{ run: `node -e 'fetch("${s.api.url}").then(({ status }) => console.log("status", status))'; env` }];

    const [developer] = await s.turn(calls, { rights: develop() });
    expect(developer).toContain('status 404');
    expect(developer).not.toContain('RUST_LOG');
    s.env.RUST_LOG = 'warn';
    const config = join(s.env.HOME, '.codex/config.toml');
    writeFiles('/', { [config]: readFileSync(config, 'utf8').replace('network_access = true', '') });
    const [reader] = await s.turn(calls);
    expect(reader).toMatch(/RUST_LOG=.*warn/);
    expect(reader).not.toContain('status 404');
  },
);
