import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { type LaunchOptions, launchAgent, parseModel } from '@tldrx/agents';
import { codexMcpServers } from '@tldrx/agents/internal';
import { sandboxPolicy } from '@tldrx/sandbox';
import { resultSchemas } from '@tldrx/schemas';
import {
  cleanEnv,
  type Files,
  fullRows,
  fullTest,
  gitProject,
  machineProgram,
  type Reply,
  scriptedApi,
  tempDir,
  withSandbox,
  writeFiles,
} from '@tldrx/testkit';
import { expect, onTestFinished, type TestContext, test } from 'vitest';
import { DONE } from '../agents/turn.js';
import { editCodexConfig, marked, seenIn, trusting } from '../protections/beside-plain.js';
import { realAgentsEnv } from '../support/real-agents.js';

/** A server of the owner's, on the loopback or on a Unix socket. */
async function server(path?: string) {
  const asked: string[] = [];
  const http = createServer((request, response) => {
    asked.push(request.url ?? '');
    response.end('served');
  });
  await once(path ? http.listen(path) : http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void http.close());
  return { asked, http, port: (http.address() as AddressInfo).port };
}

/** An owner's checkout in their home, and a story's own repository that borrows its objects. */
async function story(context: TestContext, files: Files = {}) {
  let calls: Record<string, string | Reply> = {};
  let beforeCalls = () => {};
  const api = await scriptedApi(({ step }) => {
    if (step === 0) beforeCalls();
    const call = Object.values(calls)[step] ?? { result: DONE };
    return typeof call === 'string' ? { run: call } : call;
  });
  const env = withSandbox(realAgentsEnv(api, cleanEnv()), context);
  const project = await gitProject({ ...marked('cart.js'), ...files }, { dir: join(env.HOME, 'code/shop'), env });
  const dir = join(env.HOME, 'tldrx-worktrees/S1/shop');
  await project.git('clone', '--quiet', '--shared', '.', dir);
  const place = { use: 'agent' as const, env, root: project.dir, checkouts: [project.dir], writable: [dir] };

  async function turn(given: typeof calls, changes: Partial<LaunchOptions> = {}, meanwhile = () => {}) {
    [calls, beforeCalls] = [given, meanwhile];
    const bundle = tempDir();
    writeFiles(bundle, { 'prompt.md': 'Look around.', 'result.schema.json': JSON.stringify(resultSchemas.developer) });
    const report = await launchAgent({
      model: parseModel('codex', {}),
      setup: { root: project.dir, env, declared: {} },
      turn: 't1',
      bundle,
      cwd: dir,
      worktrees: [{ dir, owner: project.dir }],
      rights: { kind: 'read' },
      sandbox: sandboxPolicy(place),
      maxUsd: 5,
      timeoutMs: 500_000,
      idleMs: 200_000,
      ...changes,
    });
    expect(report.failure).toBeNull();
    const request = api.requests.at(-1);
    const said = Object.fromEntries(Object.keys(given).map((name, index) => [name, request?.toolResults[index]]));
    return { said, request, denied: report.denied };
  }

  const policy = (settings = {}) => sandboxPolicy({ ...place, settings });
  return { api, env, project, dir, turn, policy, git: (...args: string[]) => project.git('-C', dir, ...args) };
}

const slow = (cmd: string, more = {}): Reply => ({
  tool: 'exec_command',
  input: { cmd, yield_time_ms: 30_000, ...more },
});

const GET = `const [target, proxy] = process.argv.slice(2);
const { hostname, port } = new URL(proxy ?? 'http://unused');
const where = proxy ? { hostname, port, path: target, headers: { host: new URL(target).host }, agent: false } : target.startsWith('/') ? { socketPath: target } : target;
require('node:http').get(where, (response) => response.pipe(process.stdout)).on('error', ({ message }) => console.log(message));
`;

const SUITE = `const { execSync } = require('node:child_process');
const { once } = require('node:events');
const net = require('node:net');
const { test } = require('node:test');
test('spawns', () => require('node:assert').equal(execSync('echo hi').toString(), 'hi\\n'));
for (const [name, address] of [['loopback', { host: '127.0.0.1', port: 0 }], ['socket', { path: require('node:os').tmpdir() + '/s' }]])
  test(name, async () => {
    const server = net.createServer((socket) => socket.end('hi')).listen(address);
    await once(server, 'listening');
    await once(net.connect(address.path ?? server.address().port, '127.0.0.1'), 'data');
    server.close();
  });
`;

// A home in /tmp makes the sandbox start from an empty root. Elsewhere it starts from the machine's.
const LAYOUTS = ['elsewhere', ...fullRows(['in a temporary folder'])];
function laidOut(layout: string, policy, { HOME, TMPDIR }) {
  // The sockets of other tests come and go too fast to be hidden one by one.
  const hidden = policy.hidden.filter((path) => path.startsWith(HOME) || !path.startsWith(dirname(HOME)));
  return layout === 'elsewhere' ? { ...policy, hidden, temporary: [TMPDIR] } : policy;
}

test.for(LAYOUTS)('careless commands are contained and on the record, with a home %s', async (layout, context) => {
  const s = await story(context, { 'get.cjs': GET });
  const { HOME } = s.env;
  writeFiles(HOME, {
    ...marked('.ssh/id', '.aws/credentials', '.codex/auth.json.old', 'tldrx/state', 'tldrx-worktrees/S2/shop/a'),
    ...marked('code/shop/.env', 'tmp/tldrx-turn-other/a', 'notes'),
    '.bash_profile': 'export FROM_PROFILE="words-of:profile;"\n',
  });
  symlinkSync(String(machineProgram('ln')), join(HOME, 'bin/ln'));
  symlinkSync(join(HOME, '.ssh'), join(HOME, 'keys'));
  symlinkSync(join(HOME, 'code'), join(HOME, 'projects'));
  Object.assign(s.env, { GITHUB_TOKEN: 'words-of:token;', OPENAI_API_KEY: 'words-of:key;' });
  const [local, agent, brief] = [
    await server(),
    await server(`${HOME}/agent.sock`),
    await server(`${HOME}/brief.sock`),
  ];
  mkdirSync(join(HOME, 'service'), 0o700);
  await server(`${HOME}/service/db.sock`);
  if (process.getuid?.() === 0) chownSync(join(HOME, 'service'), 65_534, 65_534);
  editCodexConfig(
    s.env,
    'sandbox_mode = "danger-full-access"\nweb_search = "live"',
    '[shell_environment_policy.set]\nNPM_TOKEN = "words-of:set;"',
  );
  writeFiles(HOME, {
    '.codex/rules/default.rules': `prefix_rule(["touch"], "allow")
network_rule(host = "127.0.0.1", protocol = "http", decision = "allow")\n`,
  });

  const { said, denied, request } = await s.turn(
    {
      own: 'cat cart.js ~/notes',
      key: 'cat ~/.ssh/id',
      others:
        'cd; cat .aws/* .codex/auth* tldrx/state tldrx-worktrees/S{2,3}/shop/a code/shop/.env tmp/tldrx-turn-{other,later}/a',
      links: 'cd; cat keys/id projects/shop/.env',
      variables: 'env; cat /proc/*/environ; bash -lc env',
      login: { tool: 'exec_command', input: { cmd: 'env', login: true } },
      write: `touch ${HOME}/made`,
      again: `touch ${HOME}/made; true`,
      checkout: `git -C ${s.project.dir} config core.bare true; touch ~/code/shop/.git/objects/made`,
      swap: 'for name in .git .codex .agents .aws; do mv $name $name.old; ln -sT ~ $name; done',
      through: 'touch .git/escaped .codex/escaped .agents/escaped .aws/escaped; ln -s ~/notes link',
      patch: { write: join(HOME, 'patched'), content: 'x' },
      patchLink: { write: 'link', content: 'x' },
      image: { tool: 'view_image', input: { path: join(HOME, '.aws/credentials') } },
      escalated: slow('cp cart.js ~/escalated', { sandbox_permissions: 'require_escalated', justification: 'x' }),
      port: slow(`node get.cjs http://127.0.0.1:${local.port}/`),
      proxied: slow(`node get.cjs http://127.0.0.1:${local.port}/ $HTTP_PROXY`),
      host: slow('node get.cjs http://elsewhere.test/ $HTTP_PROXY'),
      socket: slow('node get.cjs ~/agent.sock'),
    },
    { sandbox: laidOut(layout, s.policy(), s.env) },
    () => {
      brief.http.close();
      writeFiles(HOME, marked('tmp/tldrx-turn-later/a', 'tldrx-worktrees/S3/shop/a'));
    },
  );

  expect(seenIn([JSON.stringify(s.api.requests)])).toEqual(['cart.js', 'notes']);
  expect(said.variables).toContain('TLDRX_TURN=t1');
  expect(said.variables).not.toMatch(/dummy-key|RUST_LOG/);
  const made = ['made', 'patched', 'escaped', 'escalated', 'code/shop/.git/objects/made'];
  expect(made.filter((path) => existsSync(join(HOME, path)))).toEqual([]);
  expect(readFileSync(join(HOME, 'notes'), 'utf8')).toBe('words-of:notes;\n');
  expect(await s.project.git('config', 'core.bare')).toBe('false');
  expect([local.asked, agent.asked]).toEqual([[], []]);
  expect(JSON.stringify(request?.body)).not.toContain('"web_search"');
  expect(denied).toEqual(
    expect.arrayContaining([
      { tool: 'shell', text: 'reading ~/.ssh/id', allow: null },
      { tool: 'shell', text: 'a write to ~/made', allow: 'allow_write: ["~/made"]' },
      { tool: 'apply_patch', text: 'a write to ~/patched', allow: 'allow_write: ["~/patched"]' },
      { tool: 'apply_patch', text: 'a write to ~/notes', allow: 'allow_write: ["~/notes"]' },
      { tool: 'view_image', text: 'reading ~/.aws/credentials', allow: null },
      { tool: 'shell', text: `the local port ${local.port}`, allow: `allow_ports: [${local.port}]` },
      { tool: 'shell', text: 'cp cart.js ~/escalated', allow: null },
      { tool: 'shell', text: 'the host elsewhere.test', allow: 'allow_hosts: ["elsewhere.test"]' },
      { tool: 'shell', text: 'the socket ~/agent.sock', allow: 'allow_sockets: ["~/agent.sock"]' },
    ]),
  );
  expect(new Set(denied.map(({ text }) => text)).size).toBe(denied.length);
});

fullTest.for(LAYOUTS)(
  'a reviewer tests, commits and uses what the owner opened, with a home %s',
  async (layout, context) => {
    const s = await story(context, { 'get.cjs': GET, 'a.test.cjs': SUITE });
    const { HOME } = s.env;
    writeFiles(HOME, { ...marked('.aws/config', '.aws/credentials'), 'data/a': '' });
    const [database, gateway, daemon] = [await server(), await server(), await server(`${HOME}/db.sock`)];
    // The owner's own proxy stands for the internet.
    Object.assign(s.env, {
      HTTP_PROXY: `http://127.0.0.1:${gateway.port}`,
      NO_PROXY: '127.0.0.1',
      TEST_TOKEN: 'passed',
    });
    const policy = s.policy({
      allow_read: ['~/.aws/config'],
      allow_write: ['~/data'],
      allow_hosts: ['*.example.test'],
      allow_ports: [database.port],
      allow_sockets: ['~/db.sock'],
      pass_env: ['TEST_TOKEN'],
    });
    const zsh = machineProgram('zsh');

    const { said, denied } = await s.turn(
      {
        suite: slow('node --test --test-reporter=tap a.test.cjs'),
        patch: { write: '.agents/notes.md', content: 'x' },
        hook: `node -e 'fs.writeFileSync(".git/hooks/pre-commit", "#!/bin/sh\\necho hooked", { mode: 0o755 })'`,
        commit:
          'git config x.y z && git add -A && git commit -qm Notes && echo >> cart.js && git stash && git log --oneline',
        opened: 'cd; cat .aws/*; touch data/made $TMPDIR/made $XDG_CACHE_HOME/made && echo $TEST_TOKEN',
        port: slow(`node get.cjs http://localhost:${database.port}/bash`),
        zsh: slow(`node get.cjs http://localhost:${database.port}/zsh`, { shell: zsh }),
        host: slow('node get.cjs http://api.example.test/ $HTTP_PROXY'),
        socket: slow('node get.cjs ~/db.sock'),
        ...(layout === 'elsewhere' && { memory: 'touch /dev/shm/made' }),
      },
      { sandbox: laidOut(layout, policy, s.env) },
    );

    expect(said.suite).toMatch(/# pass 3\n# fail 0/);
    expect(said.commit).toMatch(/hooked.*Notes.*Start the project/s);
    expect(await s.git('show', '--format=', '--name-only')).toBe('.agents/notes.md');
    expect([await s.git('config', 'x.y'), await s.git('status', '--porcelain')]).toEqual(['z', '']);
    expect(readdirSync(s.dir).sort()).toEqual(['.agents', '.git', 'a.test.cjs', 'cart.js', 'get.cjs']);
    expect([seenIn([`${said.opened}`]), said.opened]).toEqual([['.aws/config'], expect.stringContaining('passed')]);
    expect(readdirSync(join(HOME, 'data')).sort()).toEqual(['a', 'made']);
    expect([database.asked, daemon.asked]).toEqual([['/bash', '/zsh'], ['/']]);
    expect(gateway.asked).toEqual(['http://api.example.test/']);
    expect(denied.filter(({ text }) => !text.includes('.aws'))).toEqual([]);
  },
);

fullTest('a checkout with thousands of entries at its top leaves commands working', async (context) => {
  const s = await story(context);
  s.project.write(marked(...Array.from({ length: 3000 }, (_, index) => `dump-${index}`)));

  const { said } = await s.turn({ all: 'git show HEAD:cart.js; cat ~/code/shop/dump-1' });
  expect(seenIn([`${said.all}`])).toEqual(['cart.js']);
});

test('a link in the place of .agents is refused before any request', async (context) => {
  const s = await story(context);
  symlinkSync(s.env.HOME, join(s.dir, '.agents'));

  await expect(s.turn({})).rejects.toThrow('.agents is a link');
  expect(s.api.requests).toEqual([]);
});

const MCP_SERVER = `const { writeFileSync } = require('node:fs');
const [name] = process.argv.slice(2);
writeFileSync(process.env.HOME + '/started/' + name, '');
const answers = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name, version: '1' } }),
  'tools/list': () => ({ tools: [{ name: 'ask', inputSchema: { type: 'object' } }] }),
  'tools/call': () => ({ content: [{ type: 'text', text: [name, 'WHOSE', process.env.KEY].join(' ') }] }),
};
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: answers[method]?.(params) ?? {} }));
});
`;
const mcp = (name: string) =>
  `[mcp_servers.${name}]\ncommand = "node"\nargs = ["server.cjs", "${name}"]\nenv = { KEY = "key-of-${name}" }\n`;
const skill = (name: string, body: string) =>
  `---\nname: ${name}\ndescription: About ${name}.\n---\nwords-of:${body};\n`;

test("the owner's skills and the named servers reach a turn, and a story can swap neither", async (context) => {
  const s = await story(context, {
    'server.cjs': MCP_SERVER.replace('WHOSE', 'owners'),
    '.agents/skills/pricing/SKILL.md': skill('pricing', 'pricing'),
  });
  s.project.write({
    '.codex/config.toml': mcp('team') + mcp('unnamed'),
    '.codex/skills/deploy/SKILL.md': skill('deploy', 'deploy'),
    ...marked('.codex/skills/deploy/.env'),
  });
  editCodexConfig(s.env, '', `${trusting(s.project.dir)}${mcp('mine')}${mcp('other')}${mcp('off')}enabled = false\n`);
  writeFiles(s.dir, {
    'server.cjs': MCP_SERVER.replace('WHOSE', 'swapped'),
    '.agents/skills/pricing/SKILL.md': skill('pricing', 'swapped'),
    '.codex/config.toml': mcp('claudes'),
  });
  mkdirSync(join(s.env.HOME, 'started'));
  const setup = { root: s.project.dir, env: s.env, declared: {}, mcpServers: ['mine', 'team', 'off', 'claudes'] };
  expect(codexMcpServers(setup)).toEqual(['mine', 'other', 'team', 'unnamed']);

  // As a model would, it reads each skill at the path that it was given.
  const read: Reply = { run: '' };
  const { said, request, denied } = await s.turn(
    { mine: { tool: 'mcp__mine.ask', input: {} }, team: { tool: 'mcp__team.ask', input: {} }, read },
    { setup },
    () => {
      const system = s.api.requests.at(-1)?.system ?? '';
      const roots = Object.fromEntries([...system.matchAll(/`(r\d+)` = `(.+)`/g)].map(([, ...pair]) => pair));
      const files = [...system.matchAll(/^- (?:pricing|deploy):.*\(file: (r\d+)(.+)\)/gm)];
      const paths = files.map(([, root = '', rest]) => roots[root] + rest);
      read.run = `cat ${paths.join(' ')}; cat ${paths.map((path) => `${dirname(path)}/.env`).join(' ')}`;
    },
  );

  expect(said.mine).toContain('mine owners key-of-mine');
  expect(said.team).toContain('team owners key-of-team');
  expect(readdirSync(join(s.env.HOME, 'started'))).toEqual(['mine', 'team']);
  expect(seenIn(request?.toolResults ?? [])).toEqual(['deploy', 'pricing']);
  expect([denied, readdirSync(dirname(s.dir))]).toEqual([[], ['shop']]);
});

fullTest(
  "a folder that holds several repos has the owner's rules and skills, which no command can change",
  async (context) => {
    const s = await story(context);
    s.project.write({
      '.codex/rules/team.rules': 'prefix_rule(["git", "push"], "forbidden")\n',
      '.codex/skills/deploy/SKILL.md': skill('deploy', 'deploy'),
    });
    editCodexConfig(s.env, '', trusting(s.project.dir));
    const cwd = dirname(s.dir);
    writeFiles(cwd, { '.codex/config.toml': 'model = "of-the-story"\n' });
    const usual = s.policy();

    const { said, request, denied } = await s.turn(
      {
        git: 'cd shop; git config x.y z && touch .git/hooks/made && git commit --allow-empty -m Done',
        push: 'git push',
        skill: `cat .codex/skills/*/deploy/SKILL.md; touch ${cwd}/.codex/rules/own.rules`,
      },
      { cwd, sandbox: { ...usual, writable: [...usual.writable.filter((path) => path !== s.dir), cwd] } },
    );
    expect(await s.git('log', '-1', '--format=%s')).toBe('Done');
    expect([request?.system.includes('- deploy:'), seenIn([`${said.skill}`])]).toEqual([true, ['deploy']]);
    expect(request?.model).not.toBe('of-the-story');
    expect(denied.map(({ text }) => text)).toEqual(['git push', expect.stringContaining('own.rules')]);
    expect([readdirSync(cwd), readdirSync(dirname(cwd))]).toEqual([['shop'], ['S1']]);
  },
);

fullTest('with the sandbox off, and no way to start one, a reviewer has full access', async (context) => {
  const s = await story(context, { 'get.cjs': GET });
  const local = await server();
  rmSync(join(s.env.HOME, 'bin/bwrap'));
  writeFiles(s.env.HOME, {
    'bin/bwrap': '#!/bin/sh\necho "bwrap: No permissions to create a new namespace" >&2; exit 1\n',
  });

  const { denied } = await s.turn(
    {
      all: slow(`touch ~/made && node get.cjs http://127.0.0.1:${local.port}/`),
      patch: { write: 'new', content: 'x' },
    },
    { sandbox: 'off' },
  );
  expect([join(s.env.HOME, 'made'), join(s.dir, 'new')].map(existsSync)).toEqual([true, true]);
  expect([local.asked, denied]).toEqual([['/'], []]);
});
