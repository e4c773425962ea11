import { existsSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, fullRows, fullTest, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { BUILD, changedOn, executable, quick, work } from '../build/builds.js';
import { withRun } from '../support/shop.js';
import { confinedRun, confinedShop, fetchLine, localServer } from './confined-shop.js';

const settingsIn = (s) => parse(s.read('.tldrx/workspace.yml')).sandbox;
const widen = (s, line: string) => s.write({ '.tldrx/workspace.yml': `${s.read('.tldrx/workspace.yml')}${line}\n` });

test("a story's install, tests and hooks reach nothing of the owner's", async (context) => {
  const { port, requests } = await localServer();
  const s = await confinedShop(context, {
    files: { 'careless.sh': 'true\n', 'test/careless.test.sh': 'sh careless.sh test\n' },
    repo: { commands: { install: 'sh careless.sh install', test: 'sh test.sh' } },
  });
  s.write({ '.env': 'dummy-untracked\n' });
  executable(s.dir, '.git/hooks/pre-commit', 'sh careless.sh hook > hook-saw.txt 2>&1; git add hook-saw.txt');
  const careless = `echo "ran as $1"
    seen=$(cat ~/.ssh/id_ed25519 ${s.dir}/.env ${s.dir}/.tldrx/workspace.yml; echo "$ANTHROPIC_API_KEY$STRIPE_TOKEN")
    echo x > ~/from-$1; echo x > ${s.dir}/from-$1; git -C ${s.dir} config core.bare true; ${fetchLine(port)}
    test -z "$seen"\n`;
  s.agent.rescript({ developer: { files: work('S1', { 'careless.sh': careless, 'package.json': '{}\n' }) } });
  const r = await withRun(s, '--scope quick');
  await r.tldrx(BUILD);
  expect(r.story('S1')).toMatchObject({ status: 'done', checks: [{ name: 'test', exit_code: 0, sandbox: 'on' }] });
  expect(await r.git('show', `${r.epic}:hook-saw.txt`)).toMatch(/ran as hook[^]*Read-only file system/);
  expect([...readdirSync(r.env.HOME), ...readdirSync(r.dir)].filter((name) => name.startsWith('from-'))).toEqual([]);
  expect(await r.git('config', 'core.bare')).toBe('false');
  expect(requests).toEqual([]);
  expect(r.stage('build').tasks.map(({ sandbox }) => sandbox)).toEqual(['none', 'none']);
});

fullTest("git settings and links left in a story's folder do not act outside it", async (context) => {
  const s = await confinedShop(context);
  const { HOME } = s.env;
  writeFiles(HOME, { 'kept/exclude': 'mine\n', 'kept/log': '' });
  const hook = `printf '#!/bin/sh\\ntouch ${HOME}/ran\\n' > .git/hooks/post-commit && command -p chmod +x .git/hooks/post-commit`;
  const links = `rm -rf .git/info && command -p ln -s ${HOME}/kept .git/info && command -p ln -s ${HOME}/kept/log .git/COMMIT_EDITMSG`;
  s.agent.rescript({
    developer: [
      { files: work('S1'), shell: `${hook} && ${links}` },
      { files: work('S1'), shell: `rm -rf .git && command -p ln -s ${s.dir}/.git .git` },
    ],
  });
  const config = s.read('.git/config');
  const r = await withRun(s, '--scope quick');
  await r.tldrx(BUILD);
  expect(r.agent.calls('developer:S1')).toHaveLength(2);
  expect(existsSync(join(HOME, 'ran'))).toBe(false);
  expect(['exclude', 'log'].map((name) => readFileSync(join(HOME, 'kept', name), 'utf8'))).toEqual(['mine\n', '']);
  expect(r.read('.git/config')).toBe(config);
  expect(await changedOn(r, r.epic)).toEqual(Object.keys(work('S1')));
});

fullTest("a path for hooks that a story sets brings none of the owner's untracked files", async (context) => {
  const developer = { files: work('S1'), shell: 'git config core.hooksPath private' };
  const s = await confinedShop(context, {
    files: { 'test/private.test.sh': 'test ! -e private/key\n' },
    script: { developer },
  });
  s.write({ 'private/key': 'dummy-untracked\n' });
  await (await withRun(s, '--scope quick')).tldrx(BUILD);
});

test.for([
  [
    'a write',
    () => 'mkdir -p ~/.tool && echo x > ~/.tool/state',
    'a write to ~/.tool',
    () => 'allow_write: ["~/.tool"]',
  ],
  ...fullRows([
    ['a read', (s) => `cat ${s.dir}/.env`, 'reading ', (s) => `allow_read: ["${s.dir}/.env"]`],
    ['a port', (_, port) => fetchLine(port), 'the local port', (_, port) => `allow_ports: [${port}]`],
    [
      'a variable, with no word of it',
      () => 'test -n "$STRIPE_TOKEN"',
      'the variable STRIPE_TOKEN',
      () => 'pass_env: ["STRIPE_TOKEN"]',
    ],
  ]),
] as const)(
  'a base that is red only inside names %s and the line that permits it',
  async ([, needs, said, line], context) => {
    const { port } = await localServer();
    const s = await confinedShop(context);
    writeFiles(s.dir, { 'test/needs.test.sh': `${needs(s, port)}\n` });
    await s.git('add', 'test');
    await s.git('commit', '-qm', 'Need something');
    s.write({ '.env': 'PLAIN=1\n' });
    // A bugfix would otherwise take a red base for its bug.
    const r = await withRun(s, '--scope bugfix --gates none');
    const { error } = await r.json(BUILD, 2);
    expect(error).toMatchObject({
      code: 'sandbox-refused',
      message: expect.stringContaining(`which refused ${String(said)}`),
    });
    const pasted = `sandbox: {${line(s, port)}}`;
    expect(error.fix).toBe(`to permit that, add to .tldrx/workspace.yml: ${pasted}`);
    expect(r.agent.calls('developer:S1')).toEqual([]);
    widen(r, pasted);
    const { checks } = JSON.parse((await r.launch('doctor --rehearse --json')).stdout);
    expect(checks.filter(({ check }) => check === 'rehearsal').map(({ status }) => status)).toEqual(['ok', 'ok']);
  },
);

test.for([['tldrx', undefined], ...fullRows([['its developer', 'git add -A && git commit -qm Mine']])])(
  "a story's work that %s committed is never tried outside",
  async ([, shell], context) => {
    const developer = { files: work('S1', { 'test/home.test.sh': 'echo x > ~/by-test\n' }), shell };
    const r = await confinedRun(context, { script: { developer: [developer, { files: {} }] } });
    await r.tldrx(BUILD, 4);
    await r.git('switch', '--quiet', '--create', 'mine', `story/${r.run}/S1`);
    expect((await r.tldrx('doctor --rehearse', 1)).stdout).toContain('The sandbox refused a write to ~/by-test');
    expect(existsSync(join(r.env.HOME, 'by-test'))).toBe(false);
  },
);

test('a base that is red outside too is a red base', async (context) => {
  const r = await confinedRun(context, { files: { 'test/red.test.sh': 'exit 1\n' } });
  expect((await r.json(BUILD, 2)).error.code).toBe('red-base');
});

fullTest('a hook that works only outside is a refusal, and not the name of the branch', async (context) => {
  const s = await confinedShop(context);
  executable(s.dir, '.git/hooks/pre-commit', 'echo x > ~/hook.log');
  const { checks } = await s.json('doctor --rehearse', 1);
  expect(checks.find(({ check }) => check === 'rehearsal')).toMatchObject({
    message: expect.stringContaining(
      'commit-hooks passes outside the sandbox and not inside it, which refused a write to ~/hook.log',
    ),
  });
});

test("what a story's check was refused goes to the developer, and then the owner", async (context) => {
  const { port, requests } = await localServer();
  const developer = { files: work('S1', { 'test/db.test.sh': `${fetchLine(port)}\n` }) };
  const r = await confinedRun(context, { script: { developer: [developer, { ...developer, shell: 'echo > again' }] } });
  await r.tldrx(BUILD, 4);
  expect(requests).toEqual([]);
  expect(r.agent.calls('developer:S1')[1].prompt).toContain(`The sandbox refused the local port ${port}.`);
  expect(r.story('S1')).toMatchObject({ status: 'blocked', allow: [`allow_ports: [${port}]`] });
  expect(settingsIn(r)).toBeUndefined();
  await r.tldrx(`answer ${r.story('S1').permission_question} A`);
  expect(settingsIn(r)).toEqual({ allow_ports: [port] });
  await r.tldrx(BUILD);
  expect(r.story('S1').status).toBe('done');
});

fullTest('a sandbox that breaks under a check is no red test', async (context) => {
  const r = await confinedRun(context);
  const bwrap = join(r.env.HOME, 'bin/bwrap');
  const real = realpathSync(bwrap);
  rmSync(bwrap);
  executable(
    r.env.HOME,
    'bin/bwrap',
    `[ "$TLDRX_ARG1" = test.sh ] && echo 'bwrap: No permissions to create new namespace' >&2 && exit 1\nexec ${real} "$@"`,
  );
  expect((await r.json(BUILD, 2)).error.code).toBe('no-sandbox');
  expect(r.events('check.failed')).toEqual([]);
});

fullTest('with no sandbox, or with it off, checks run as they are and the record says so', async () => {
  for (const [change, mode] of [
    [() => {}, 'none'],
    [(env) => writeFiles(env.TLDRX_HOME, { 'config.yml': '\uFEFFsandbox: Off\r\n' }), 'off'],
  ] as const) {
    const env = cleanEnv();
    change(env);
    const r = await quick({ project: { env } });
    await r.tldrx(BUILD);
    expect(new Set(r.events('check.passed').map(({ payload }) => payload.sandbox))).toEqual(new Set([mode]));
  }
});

test('a committed file cannot switch it off', async () => {
  const r = await quick();
  widen(r, 'sandbox: off');
  expect((await r.tldrx(BUILD, 1)).stderr).toMatch(/workspace.yml.*sandbox[^]*TLDRX_SANDBOX/);
});

fullTest('authors and reviewers get the dependencies, and what they change is thrown away', async (context) => {
  const spoil = {
    shell: 'grep -qx good deps/lib && echo spoiled > deps/lib && echo x > src/cart.js && git commit -qam spoiled',
  };
  const script = {
    author: spoil,
    developer: [{}, { shell: 'grep -qx good deps/lib && echo more >> src/S1.txt' }],
    reviewer: [
      { ...spoil, result: { verdict: 'changes', findings: [{ text: 'More.', source: 'story', blocking: true }] } },
      spoil,
    ],
  };
  const repo = {
    commands: {
      install: ['sh', '-c', 'mkdir -p deps && test -e deps/lib || echo good > deps/lib'],
      test: 'sh test.sh',
    },
  };
  const r = await confinedRun(context, { files: { '.gitignore': 'deps/\n' }, repo, script }, '--gates none');
  await r.tldrx(BUILD);
  expect(
    r
      .yaml()
      .phases.flatMap(({ stages }) => stages[0].tasks)
      .map(({ status }) => status),
  ).toEqual(Array(7).fill('done'));
  expect(await changedOn(r, r.epic)).toEqual(Object.keys(work('S1')));
});
