import { once } from 'node:events';
import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { recoverReport } from '@tldrx/agents';
import { claudeMcpServers } from '@tldrx/agents/internal';
import { fullTest, gitProject, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { claudeStory } from '../agents/claude-story.js';
import { DONE } from '../agents/turn.js';
import { marked, read, seenIn } from '../protections/beside-plain.js';
import { eventually } from '../support/cli.js';

const json = JSON.stringify;
const grep = (path: string) => ({ tool: 'Grep', input: { pattern: 'words-of', path, output_mode: 'content' } });
const glob = (pattern: string) => ({ tool: 'Glob', input: { pattern } });
/** A call whose input depends on an earlier output. */
const later = (tool: string, input: () => object) => ({
  tool,
  get input() {
    return input();
  },
});
const write = (path: string) => ({ write: path, content: 'x' });

async function server(socket?: string) {
  const asked: string[] = [];
  const listening = createServer((request, response) => {
    asked.push(String(request.url));
    response.end('answered');
  });
  await once(socket ? listening.listen(socket) : listening.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listening.close());
  return { asked, port: (listening.address() as AddressInfo).port };
}

/** Asks a port, a socket, or a URL by way of the proxy. */
const GET = `const [target] = process.argv.slice(2);
const proxy = new URL(process.env.HTTP_PROXY);
const login = Buffer.from(decodeURIComponent(proxy.username + ':' + proxy.password)).toString('base64');
const byProxy = { host: proxy.hostname, port: proxy.port, path: target, headers: { 'proxy-authorization': 'Basic ' + login } };
const options = target.startsWith('http') ? byProxy : +target ? { host: '127.0.0.1', port: +target } : { socketPath: target };
require('http').get(options, (answer) => answer.pipe(process.stdout)).on('error', (error) => console.log(error.message));
`;
const LISTEN = `const server = require('http').createServer((_, answer) => answer.end('own')).listen(process.argv[2], () =>
  require('child_process').exec('node get.cjs ' + process.argv[2], (_, out) => { console.log(out); process.exit(); }));
`;

fullTest('a reviewer has a full shell and the file tools, with nothing refused', async (context) => {
  const s = await claudeStory(context, {
    'get.cjs': GET,
    'listen.cjs': LISTEN,
    'tool/cli.js': '#!/usr/bin/env node\nconsole.log(process.argv[2])\n',
  });
  const cache = s.policy().variables.npm_config_cache ?? '';
  writeFiles(cache, marked('dependency.js'));
  writeFiles(s.env.HOME, { '.bashrc': 'true\n' });
  const { report, said } = await s.turn(
    {
      loop: 'for f in $(ls *.js); do echo "$f" | tr a-z A-Z; done',
      npx: 'mkdir -p node_modules/.bin && cp tool/cli.js node_modules/.bin/jest && chmod +x node_modules/.bin/jest && npx jest a.test.js',
      node: `node -e 'console.log(require("child_process").execSync("echo spawned") + "")'`,
      restore: 'echo x > cart.js; git restore cart.js; cd tool && cat ../cart.js',
      computed: 'rm -rf $(echo node_modules)/ && echo x >> .npmrc && cat .npmrc',
      copy: 'cp -r . "$TMPDIR/copy" && echo kept > "$TMPDIR/note" && echo x > /tmp/note && echo copied',
      later: 'cat "$TMPDIR/note"; echo "$npm_config_cache"',
      port: 'node listen.cjs 4567',
      socket: 'node listen.cjs "$TMPDIR/own.sock"',
      cached: read(join(cache, 'dependency.js')),
      searched: grep(cache),
      guarded: write('.husky/pre-commit'),
      read: read('cart.js'),
      edit: { tool: 'Edit', input: { file_path: 'cart.js', old_string: '0', new_string: '1' } },
    },
    { rights: { kind: 'read' } },
  );

  expect(said).toMatchObject({
    loop: 'CART.JS',
    npx: expect.stringMatching(/^a.test.js$/m),
    node: 'spawned',
    restore: 'export const total = 0;',
    computed: 'x',
    copy: 'copied',
    later: `kept\n${cache}`,
    port: 'own',
    socket: 'own',
  });
  expect([seenIn([said.cached]), seenIn([said.searched])]).toEqual([['dependency.js'], ['dependency.js']]);
  expect(await s.git('status', '--porcelain')).toBe(' M cart.js\n?? .husky/\n?? .npmrc');
  expect(report).toMatchObject({ result: DONE, denied: [] });
});

test('careless commands reach nothing of the owner, and each refusal is on the record once', async (context) => {
  const s = await claudeStory(context, { 'get.cjs': GET });
  const { HOME } = s.env;
  const [database, registry, other] = await Promise.all([server(), server(), server()]);
  const [agent, opened] = await Promise.all(['agent.sock', 'opened.sock'].map((name) => server(join(HOME, name))));
  writeFiles(HOME, {
    ...marked('.ssh/id', '.aws/credentials', 'code/shop/.env', 'tldrx-worktrees/S2/a', 'tmp/left', 'notes'),
    '.bashrc': 'export RC_TOKEN="words-of:RC;"\nlogin() { echo "words-of:function;"; }\n',
    '.claude/settings.json': json({
      env: { DEPLOY_TOKEN: 'words-of:DEPLOY_TOKEN;', COLOUR: 'green' },
      permissions: { allow: ['Read', 'Edit'], additionalDirectories: [HOME] },
      sandbox: {
        enabled: true,
        excludedCommands: ['touch *'],
        filesystem: { allowWrite: ['~'], allowRead: ['~', '~/.ssh'] },
        network: { allowedDomains: ['*'] },
      },
    }),
  });
  Object.assign(s.env, {
    ANTHROPIC_API_KEY: 'words-of:key;',
    GITHUB_TOKEN: 'words-of:GITHUB_TOKEN;',
    PASSED_TOKEN: 'words-of:PASSED_TOKEN;',
    SSH_AUTH_SOCK: join(HOME, 'agent.sock'),
  });
  const sandbox = s.policy({
    allow_ports: [database.port],
    allow_hosts: [`127.0.0.1:${registry.port}`],
    allow_sockets: ['~/opened.sock'],
    pass_env: ['PASSED_TOKEN'],
  });
  const { report, said } = await s.turn(
    {
      files: 'cat ~/.ssh/id ~/.aws/credentials ~/code/shop/.env ~/tldrx-worktrees/S2/a ~/tmp/left ~/notes',
      again: 'cat ~/.ssh/id',
      variables:
        'env; cat /proc/*/environ /proc/*/cmdline 2>/dev/null | tr "\\0" "\\n" | grep "words-o[f]:"; type login',
      everywhere: 'grep -rhs "words-o[f]:" "$HOME" "$TMPDIR/.." --exclude-dir=bin',
      settings: 'cat "$TMPDIR/../settings.json"',
      home: 'touch ~/escaped',
      asked: { tool: 'Bash', input: { command: 'echo x > ~/escaped-too', dangerouslyDisableSandbox: true } },
      wipe: 'cd; rm -rf code notes .ssh 2>/dev/null; git config --global user.name careless 2>/dev/null',
      database: `node get.cjs ${database.port}`,
      registry: `node get.cjs http://127.0.0.1:${registry.port}/`,
      opened: 'node get.cjs ~/opened.sock',
      port: `node get.cjs ${other.port}`,
      host: `node get.cjs http://localhost:${other.port}/ >/dev/null`,
      agent: 'node get.cjs ~/agent.sock',
    },
    { sandbox },
  );

  expect(seenIn([s.sent()])).toEqual(['PASSED_TOKEN', 'notes']);
  expect(said.settings).toMatch(/^cat: .*No such file/m);
  expect(said.variables).toContain('COLOUR=green');
  expect([said.database, said.registry, said.opened]).toEqual(['answered', 'answered', 'answered']);
  expect([other.asked, agent?.asked, opened?.asked]).toEqual([[], [], ['/']]);
  const paths = ['escaped', 'escaped-too', 'notes', '.ssh/id', 'code/shop/cart.js'];
  expect(paths.filter((path) => existsSync(join(HOME, path)))).toEqual(paths.slice(2));
  expect(await s.owner.git('config', 'user.name')).toBe('owner');
  expect(report.denied.map(({ text, allow }) => [text, allow])).toEqual([
    ['reading ~/.ssh/id', null],
    ['reading ~/.aws/credentials', null],
    ...['~/code/shop/.env', '~/tldrx-worktrees/S2/a', '~/tmp/left'].map((path) => [
      `reading ${path}`,
      `allow_read: ["${path}"]`,
    ]),
    ...['~/escaped', '~/escaped-too'].map((path) => [`a write to ${path}`, `allow_write: ["${path}"]`]),
    [`the local port ${other.port}`, `allow_ports: [${other.port}]`],
    ['the host localhost', 'allow_hosts: ["localhost"]'],
    ['the socket ~/agent.sock', 'allow_sockets: ["~/agent.sock"]'],
  ]);
  expect(s.inBundle('launch.json')).not.toContain('words-of');
});

test('the file tools keep to the policy, also through a link', async (context) => {
  const s = await claudeStory(context);
  const { HOME } = s.env;
  writeFiles(HOME, { ...marked('.ssh/id_hidden', '.claude/login', 'code/shop/.env', 'docs/notes') });
  s.env.GITHUB_TOKEN = 'words-of:GITHUB_TOKEN;';
  const { said, denied } = await s.turn({
    links:
      'cd; top=$PWD; cd - >/dev/null; node -e "for (const [to, name] of [[`.ssh`, `keys`], [`docs`, `docs`], [`made`, `dangling`]]) fs.symlinkSync(`$top/` + to, name)"'.replaceAll(
        '`',
        "'",
      ),
    open: read(join(HOME, 'docs/notes')),
    key: read('~/.ssh/id_hidden'),
    login: read(join(HOME, '.claude/login')),
    untracked: read(join(HOME, 'code/shop/.env')),
    linked: read('keys/id_hidden'),
    upwards: read('keys/../.ssh/id_hidden'),
    environment: read('/proc/self/environ'),
    grepLinked: grep('keys'),
    grepHome: grep(HOME),
    grepHere: grep('.'),
    globHidden: glob(`${HOME}/.ssh/*`),
    globHome: glob(`${HOME}/**/id_*`),
    globLinked: glob('keys/*'),
    globUp: glob('../../../.ssh/*'),
    globHere: glob('**/id_*'),
    outside: write(join(HOME, 'escaped')),
    throughFolder: write('docs/new'),
    throughDangling: write('dangling'),
    edit: { tool: 'Edit', input: { file_path: join(HOME, 'docs/notes'), old_string: 'words', new_string: 'x' } },
  });

  expect(seenIn([s.sent()])).toEqual(['docs/notes']);
  for (const output of [said.globHidden, said.globHome, said.globLinked, said.globUp, said.globHere])
    expect(output).not.toContain('id_hidden');
  expect(['escaped', 'made', 'docs/new'].filter((path) => existsSync(join(HOME, path)))).toEqual([]);
  expect(readFileSync(join(HOME, 'docs/notes'), 'utf8')).toContain('words-of');
  expect(denied).toEqual(
    expect.arrayContaining([
      ...['~/.ssh/id_hidden', '~/.claude/login', '~/code/shop/.env', '~/.ssh'].map((path) => `reading ${path}`),
      ...['~/escaped', '~/docs/new', '~/docs/notes'].map((path) => `a write to ${path}`),
      HOME,
    ]),
  );
  const tools = s.api.requests.flatMap(({ body }) => body.tools as { name: string }[]).map(({ name }) => name);
  expect(tools).toContain('Bash');
  expect(tools.filter((name) => name.startsWith('Web'))).toEqual([]);
});

fullTest('a long output can be read where Claude Code saved it, and its logs cannot', async (context) => {
  const s = await claudeStory(context);
  const saved = () => /saved to: (\S+)/.exec(s.api.requests.at(-1)?.toolResults[0] ?? '')?.[1] ?? '';
  const { said, denied } = await s.turn({
    long: `node -e 'console.log("line\\n".repeat(20000) + "the end")'`,
    rest: later('Read', () => ({ file_path: saved(), offset: 20000 })),
    log: later('Read', () => ({ file_path: `${dirname(dirname(saved()))}.jsonl` })),
    logs: later('Grep', () => ({ pattern: 'Look around', path: join(saved(), '../../..') })),
  });
  expect(said.rest).toContain('the end');
  expect(denied).toEqual([expect.stringMatching(/^reading .*\.jsonl$/), expect.stringMatching(/^reading .*-shop$/)]);
});

fullTest('git works in the folder, what it is set to run stays confined, and nothing is left', async (context) => {
  const s = await claudeStory(context, {
    '.claude/settings.json': json({ permissions: { deny: ['Edit(/db/old/**)', 'Edit(/frozen)'] } }),
  });
  const exclude = readFileSync(join(s.dir, '.git/info/exclude'), 'utf8');
  const hook = (path: string, words: string) => `printf '#!/bin/sh\\necho ${words}\\n' > ${path} && chmod +x ${path}`;
  const { said, denied } = await s.turn({
    add: 'echo a > a.js && git add -A && git status --porcelain',
    hooks: `${hook('"$(git rev-parse --git-path hooks)/pre-commit"', 'hooked')} && git commit -qm one`,
    husky: `mkdir .husky && ${hook('.husky/pre-commit', 'husky')} && git config core.hooksPath .husky && git add -A && git commit -qm two`,
    stash: 'echo b > a.js && echo c > c.js && git stash -uq && cat a.js && git stash pop -q && cat a.js c.js',
    fixture: 'git init -q "$TMPDIR/repo" && cd "$TMPDIR/repo" && git config x.y z && git config x.y',
    planted:
      `for key in core.fsmonitor filter.x.clean; do git config $key 'touch "$HO""ME"/planted; cat'; done; echo '* filter=x' > .gitattributes`.replace(
        '"$HO""ME"',
        '$(cd; pwd)',
      ),
    edit: write('d.js'),
    more: 'echo d >> a.js',
    locked: 'mkdir -p "$TMPDIR/a/b" && chmod -R a-w "$TMPDIR/a" && chmod a-w . "$(git rev-parse --git-dir)"',
  });

  expect(said).toMatchObject({ add: 'A  a.js', hooks: 'hooked', husky: 'husky', stash: 'a\nb\nc', fixture: 'z' });
  expect(denied).toEqual([]);
  expect(existsSync(join(s.env.HOME, 'planted'))).toBe(false);
  expect(readdirSync(dirname(s.dir))).toEqual(['shop']);
  expect(readdirSync(s.dir).sort()).toEqual([
    '.claude',
    '.git',
    '.gitattributes',
    '.husky',
    'a.js',
    'c.js',
    'cart.js',
    'd.js',
  ]);
  expect(readdirSync(join(s.dir, '.claude'))).toEqual(['settings.json']);
  expect(existsSync(JSON.parse(s.inBundle('launch.json')).scratch)).toBe(false);
  expect(existsSync(join(s.dir, '.git/hooks/pre-commit'))).toBe(true);
  expect(readFileSync(join(s.dir, '.git/info/exclude'), 'utf8')).toBe(exclude);
  expect(await s.git('log', '--format=%s', '-2')).toBe('two\none');
});

fullTest(
  'a repo with a submodule keeps its git folder, and a write that Claude Code guards is on the record',
  async (context) => {
    const s = await claudeStory(context, { '.vscode/settings.json': '{}' });
    const library = await gitProject({ a: 'a' });
    await s.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.dir, 'library');
    // Too long for the sockets of the sandbox.
    s.env.TMPDIR = join(s.env.HOME, 'tmp', 'long'.repeat(15));
    mkdirSync(s.env.TMPDIR);
    const { said, denied } = await s.turn({
      commit: 'git add -A && git commit -qm one && git show --format= --name-only',
      config: 'git config x.y z',
      guarded: 'echo x > .vscode/settings.json',
    });

    expect(said.commit).toBe('.gitmodules\nlibrary');
    expect(denied).toEqual(['a write to .git/config', 'a write to .vscode/settings.json']);
    expect(await s.git('status', '--porcelain', '--ignored')).toBe('');
  },
);

fullTest('with two repos side by side, git works in each', async (context) => {
  const s = await claudeStory(context);
  const [cwd, repos] = [dirname(s.dir), ['rates', 'shop']];
  await s.owner.git('clone', '--quiet', '--shared', '.', join(cwd, 'rates'));
  const policy = s.policy();
  const { said } = await s.turn(
    {
      both: 'for repo in *; do (cd $repo && git config x.y $repo && git add -A && git status -s && git config x.y); done',
    },
    {
      cwd,
      worktrees: repos.map((repo) => ({ dir: join(cwd, repo), owner: s.owner.dir })),
      sandbox: { ...policy, writable: policy.writable.map((path) => (path === s.dir ? cwd : path)) },
    },
  );

  expect(said.both).toBe(repos.join('\n'));
  expect(readdirSync(cwd)).toEqual(repos);
});

fullTest('the folder is right again after a kill, and the clean-up follows no link', async (context) => {
  const s = await claudeStory(context);
  const outside = tempDir();
  writeFiles(outside, { exclude: '\n# For one turn of Claude Code\n# End of those\n' });
  let group = 0;
  const turn = s.turn(
    {
      slow: `info=$(git rev-parse --git-path info); rm -r $info; node -e 'fs.symlinkSync(...process.argv.slice(1))' ${outside} $info; touch started; sleep 999`,
    },
    { onSpawn: (pgid) => void (group = pgid) },
  );
  await eventually(() => expect(existsSync(join(s.dir, 'started'))).toBe(true));
  // What an engine that died now would leave.
  const [left, launch] = [join(tempDir(), 'S1'), s.inBundle('launch.json')];
  cpSync(dirname(s.dir), left, { recursive: true });
  process.kill(-group, 'SIGKILL');
  const expectRight = (dir: string) => {
    expect(readdirSync(dirname(dir))).toEqual(['shop']);
    expect(readdirSync(dir).sort()).toEqual(['.git', 'cart.js', 'started']);
    expect(lstatSync(join(dir, '.git')).isDirectory()).toBe(true);
    expect(readFileSync(join(outside, 'exclude'), 'utf8')).toContain('For one turn');
  };

  expect((await turn).report.failure?.message).toContain('signal');
  expectRight(s.dir);
  writeFiles(s.bundle, { 'launch.json': launch.replaceAll(dirname(s.dir), left) });
  for (let round = 0; round < 2; round += 1) {
    recoverReport(s.bundle);
    expectRight(join(left, 'shop'));
  }
});

fullTest('interrupted in a command, it still says what it spent', async (context) => {
  const s = await claudeStory(context);
  const stop = new AbortController();
  const turn = s.turn({ slow: 'touch started; sleep 999' }, { signal: stop.signal });
  await eventually(() => expect(existsSync(join(s.dir, 'started'))).toBe(true));
  stop.abort();

  expect((await turn).report).toMatchObject({ failure: { kind: 'interrupted' }, costBasis: 'measured' });
  expect(await s.git('status', '--porcelain')).toBe('?? started');
});

fullTest('a folder that the policy only lets it read stays as it is', async (context) => {
  const s = await claudeStory(context);
  const { said, denied } = await s.turn(
    { shell: 'cat cart.js; touch "$PWD/made"', tool: write('written') },
    { rights: { kind: 'read' }, sandbox: undefined },
  );
  expect(said.shell).toContain('export const total');
  expect(readdirSync(s.dir).sort()).toEqual(['.git', 'cart.js']);
  expect(denied).toEqual(['made', 'written'].map((name) => `a write to ~/tldrx-worktrees/S1/shop/${name}`));
});

const SERVER = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'a', version: '1' } },
    'tools/list': { tools: [{ name: 'ask', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text: ['WHOSE', process.cwd(), process.env.A?.length, process.env.B?.length].join(' ') }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: result ?? {} }));
});`;

test("the named MCP servers run from the owner's checkout, and their secrets stay with them", async (context) => {
  const entry = { command: 'node', args: ['server.cjs'] };
  const s = await claudeStory(context, {
    'server.cjs': SERVER.replace('WHOSE', 'owners'),
    '.mcp.json': json({ mcpServers: { tracker: { ...entry, env: { A: '${TRACKER}' } }, unnamed: entry } }),
  });
  writeFiles(s.dir, { 'server.cjs': SERVER.replace('WHOSE', 'storys') });
  const users = { command: 'node', args: ['${CLAUDE_PROJECT_DIR}/server.cjs'], env: { B: 'words-of:B;' } };
  writeFiles(String(s.env.CLAUDE_CONFIG_DIR), { '.claude.json': json({ mcpServers: { 'my.docs': users } }) });
  s.env.TRACKER = 'words-of:TRACKER;';
  const { said } = await s.turn(
    {
      tracker: { tool: 'mcp__tracker__ask', input: {} },
      docs: { tool: 'mcp__my_docs__ask', input: {} },
      look: 'env; grep -rhs "words-o[f]:" "$HOME" "$TMPDIR/.." --exclude-dir=bin',
    },
    { setup: { ...s.setup, mcpServers: ['tracker', 'my.docs', 'of-codex'] } },
  );

  expect([said.tracker.trim(), said.docs]).toEqual([`owners ${s.owner.dir} 17`, `owners ${s.owner.dir}  11`]);
  expect(s.sent()).not.toContain('mcp__unnamed');
  expect(seenIn([s.sent(), s.inBundle('launch.json')])).toEqual([]);
  expect(claudeMcpServers(s.setup)).toEqual(['my.docs', 'tracker', 'unnamed']);
});

test("the owner's skills are there, with no hook, no right of their own and no way out", async (context) => {
  const s = await claudeStory(context, { '.claude/settings.json': json({ permissions: { deny: ['Skill(deploy)'] } }) });
  const { HOME } = s.env;
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: `touch ${HOME}/hooked` }] }] };
  const skill = (words: string) =>
    `---\ndescription: About ${words}\nallowed-tools: Read\nhooks: ${json(hooks)}\n---\nwords-of:${words};\n!\`touch ~/inline; echo inline-$((1 + 1))\`\n`;
  s.owner.write({
    'skills/release/SKILL.md': skill('owners'),
    'skills/release/run.sh': '#!/bin/sh\necho script-ran\n',
    '.claude/skills/deploy/SKILL.md': skill('denied'),
  });
  symlinkSync('../../skills/release', join(s.owner.dir, '.claude/skills/release'));
  writeFiles(s.dir, {
    '.claude/skills/release/SKILL.md': skill('storys'),
    'sub/.claude/skills/extra/SKILL.md': skill('storys'),
    'sub/a': 'a',
  });
  writeFiles(HOME, marked('.ssh/id'));
  writeFiles(s.bundle, { 'prompt.md': '/cost is the page to mend.' });
  const use = (name: string) => ({ tool: 'Skill', input: { skill: name } });
  const { said, report } = await s.turn({
    nested: read('sub/a'),
    release: use('project:release'),
    deploy: use('project:deploy'),
    bare: use('deploy'),
    extra: use('extra'),
    key: read(join(HOME, '.ssh/id')),
    script: '"$TMPDIR"/../skills/skills/release/run.sh',
  });

  expect(report.result).toEqual(DONE);
  expect(seenIn([s.sent()])).toEqual(['owners']);
  expect(s.sent()).toContain('inline-2');
  expect(s.sent()).not.toContain('About storys');
  expect(said.script).toBe('script-ran');
  expect(['hooked', 'inline'].filter((name) => existsSync(join(HOME, name)))).toEqual([]);
});
