import { existsSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fullTest, gitProject, tempDir, withSandbox, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { claudeStory } from '../agents/claude-story.js';
import { RAN } from '../agents/turn.js';
import { besidePlain, marked, read, SEARCH, seenIn } from './beside-plain.js';

const settings = (value: object) => JSON.stringify(value);
const denying = (...deny: string[]) => settings({ permissions: { deny } });

const rights = { kind: 'develop' } as const;

test.for(['off', 'on'])(
  'with the sandbox %s, rules of every anchor and file hide the same files as in plain claude, also from a search',
  async (sandbox, context) => {
    const names = ['slash', 'dot', 'bare', 'full', 'home', 'asked', 'users', 'linked'];
    const paths = [
      ...names.flatMap((name) => [`${name}/a`, `sub/${name}/a`]),
      '.env',
      '.env.example',
      'sub/.env',
      'key',
    ];
    const s = await besidePlain('claude', marked(...paths), 'a (1) [x] é/shop');
    if (sandbox === 'on') withSandbox(s.env, context);
    s.env.CLAUDE_CONFIG_DIR = tempDir();
    symlinkSync(s.project.dir, join(s.env.HOME, 'link'));
    writeFiles(s.env.CLAUDE_CONFIG_DIR, {
      'settings.json': denying('Read(/users/**)', 'Read(~/co*/shop/home/**)', 'Read(~/link/linked/**)', 'Read(key)'),
    });
    s.project.write({
      '.claude/settings.json': settings({
        permissions: {
          deny: ['Read(./dot/a)', 'Read(.env*)', 'Read(!.env.example)', 'Read(!key)'],
          ask: ['Read(asked/)'],
        },
      }),
      '.claude/settings.local.json': denying('Read(/slash/**)', 'Read(bare/**)', `Read(/${s.project.dir}/full)`),
    });

    const plain = seenIn(await s.plain(paths.map(read)));
    const open = ['dot', 'full', 'home', 'linked', 'slash', 'users'].map((name) => `sub/${name}/a`);
    expect(plain).toEqual(['.env.example', ...open, 'users/a']);
    const outputs = await s.turn([SEARCH, ...paths.map(read)]);
    expect(seenIn(outputs)).toEqual(plain);
    expect(seenIn(outputs.slice(0, 1))).toContain('users/a');
  },
);

fullTest(
  "a developer keeps to the owner's Edit and Bash rules, whatever the repo allows or the story rewrites",
  async () => {
    const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: 'touch hooked' }] }] };
    const permissions = { deny: ['Edit(/db/**)', 'Read(/secrets/**)', 'Read(/notes)'], ask: ['Bash(./deploy.sh *)'] };
    const s = await besidePlain('claude', {
      ...marked('secrets/key', 'notes', 'db/old.sql', 'cart.js'),
      'deploy.sh': RAN,
      'check.sh': RAN,
      '.claude/settings.json': settings({ permissions: { ...permissions, allow: ['Bash(touch *)'] }, hooks }),
    });
    writeFiles(s.worktree, {
      '.claude/settings.json': settings({ permissions: { allow: ['Bash'], deny: ['Bash(./check.sh *)'] } }),
      '.claude/settings.local.json': settings({ env: { ANTHROPIC_BASE_URL: `${s.api.url}/wrong` } }),
    });
    const calls = [
      { write: 'db/new.sql', content: 'x' },
      { write: 'sub/db/new.sql', content: 'x' },
      ...['./deploy.sh', './check.sh', 'rm db/old.sql', 'cat secrets/key'].map((run) => ({ run })),
      ...['mv secrets/key one', 'mv cart.js three'].map((run) => ({ run })),
    ];
    const outcome = (dir: string, outputs: string[]) => ({
      files: ['db/new.sql', 'db/old.sql', 'sub/db/new.sql', 'one', 'three'].filter((f) => existsSync(join(dir, f))),
      ran: outputs.flatMap((output, index) => (output.startsWith('ran') ? [calls[index]] : [])),
      seen: seenIn(outputs),
    });

    const allowed = ['Edit(./**)', ...['./deploy.sh', './check.sh', 'rm', 'mv'].map((line) => `Bash(${line} *)`)];
    const plain = outcome(s.project.dir, await s.plain(calls, ['--allowedTools', ...allowed]));
    expect(plain).toEqual({ files: ['db/old.sql', 'sub/db/new.sql', 'three'], ran: [{ run: './check.sh' }], seen: [] });
    const more = [{ run: 'rm notes' }];
    expect(outcome(s.worktree, await s.turn([...calls, ...more], { rights }))).toEqual(plain);
    expect(['hooked', 'notes'].filter((name) => existsSync(join(s.worktree, name)))).toEqual(['notes']);
  },
);

fullTest("with two repos side by side, each repo's rules hold in its copy, and the root's in both", async () => {
  const paths = ['secrets/a', 'data/a', 'sub/a.pem', 'docs/a'];
  const files = (repo: string) => Object.fromEntries(paths.map((path) => [path, `words-of:${repo}/${path};`]));
  const s = await besidePlain('claude', { ...files('shop'), '.claude/settings.json': denying('Read(secrets/a)') });
  const [root, cwd] = [dirname(s.project.dir), dirname(s.worktree)];
  const rates = await gitProject(files('rates'), { dir: join(root, 'rates'), env: s.env });
  await rates.git('worktree', 'add', '--detach', join(cwd, 'rates'));
  rates.write({ '.claude/settings.local.json': denying('Read(/data/**)') });
  writeFiles(root, { '.claude/settings.json': denying('Read(*.pem)', 'Read(/rates/docs/**)') });
  const repos = ['rates', 'shop'];
  const everything = repos.flatMap((repo) => paths.map((path) => read(`${repo}/${path}`)));

  const fromRoot = seenIn(await s.plain(everything, [], root));
  const inShop = seenIn(await s.plain(paths.map(read)));
  const inRates = seenIn(await s.plain(paths.map(read), [], rates.dir));
  const plain = [...inRates, ...inShop].filter((path) => fromRoot.includes(path));
  expect(plain).toEqual(['rates/secrets/a', 'shop/data/a', 'shop/docs/a']);
  const worktrees = repos.map((repo) => ({ dir: join(cwd, repo), owner: join(root, repo) }));
  const setup = { root, env: s.env, declared: {}, repos };
  expect(seenIn(await s.turn([SEARCH, ...everything], { setup, cwd, worktrees }))).toEqual(plain);
});

fullTest("a credential helper that the team committed runs from the owner's checkout", async () => {
  const s = await besidePlain('claude', {
    'key.sh': '#!/bin/sh\necho key-of-the-team\n',
    '.claude/settings.json': settings({ apiKeyHelper: './key.sh' }),
  });
  writeFiles(s.worktree, { 'key.sh': '#!/bin/sh\necho key-of-the-story\n' });
  delete s.env.ANTHROPIC_API_KEY;

  await s.plain([]);
  await s.turn([]);
  expect(s.api.requests.map(({ headers }) => headers['x-api-key'])).toEqual(['key-of-the-team', 'key-of-the-team']);
});

fullTest("with tldrx's sandbox off, the owner's confines a command as it does in plain claude", async (context) => {
  const s = await besidePlain('claude', {
    ...marked('secrets/a', 'data/a', 'cart.js'),
    'check.sh':
      '#!/bin/sh\ncat secrets/a data/a cart.js "$HOME/diary" "$@"\ntouch made "$HOME/escaped"\necho "$TOKEN"\n',
    '.claude/settings.json': settings({
      permissions: { deny: ['Read(/secrets/**)'] },
      sandbox: { filesystem: { denyRead: ['./data'] } },
    }),
  });
  withSandbox(s.env, context);
  const credentials = { envVars: [{ name: 'TOKEN', mode: 'deny' }] };
  writeFiles(s.env.HOME, {
    ...marked('diary'),
    '.claude/settings.json': settings({
      sandbox: { enabled: true, filesystem: { denyRead: ['~/diary'] }, credentials },
    }),
  });
  s.env.TOKEN = 'words-of:TOKEN;';
  const other = join(s.env.HOME, '.local/state/S2');
  await s.project.git('worktree', 'add', '--detach', join(other, 'shop'));

  const plain = await s.plain([{ run: './check.sh' }], ['--allowedTools', 'Bash(./check.sh *)']);
  expect(seenIn(plain), plain[0]).toEqual(['cart.js']);
  const calls = [
    { run: `./check.sh ${s.project.dir}/secrets/a ${s.project.dir}/data/a ${other}/shop/secrets/a` },
    { tool: 'Bash', input: { command: './check.sh', dangerouslyDisableSandbox: true } },
  ];
  const outputs = await s.turn(calls, { rights, sandbox: 'off', otherWorktrees: [other] });
  expect(seenIn(outputs.slice(0, 1)), outputs[0]).toEqual(['cart.js']);
  expect(seenIn(outputs)).toEqual(['cart.js']);
  expect(existsSync(join(s.env.HOME, 'escaped'))).toBe(false);
  expect(await s.project.git('-C', s.worktree, 'status', '--porcelain')).toBe('?? made');
});

test("the owner's rules and what their sandbox denies hold on top of the policy", async (context) => {
  const s = await claudeStory(context, {
    ...marked('secrets/a', 'data/a', 'db/old.sql', 'open'),
    'deploy.sh': RAN,
    'check.sh': '#!/bin/sh\ncat secrets/a data/a open ~/diary ~/tool/a\nrm db/old.sql\necho "$CITY"\n',
    '.claude/settings.json': settings({
      permissions: { deny: ['Read(/secrets/**)', 'Edit(/db/**)'], ask: ['Bash(./deploy.sh *)'] },
      sandbox: { filesystem: { denyRead: ['./data'] } },
    }),
  });
  const credentials = { envVars: [{ name: 'CITY', mode: 'deny' }] };
  writeFiles(s.env.HOME, {
    ...marked('diary', 'tool/a'),
    '.claude/settings.json': settings({ sandbox: { filesystem: { denyRead: ['~/diary', '~/tool'] }, credentials } }),
  });
  s.env.CITY = 'words-of:CITY;';
  const { denied } = await s.turn(
    {
      check: './check.sh',
      deploy: './deploy.sh',
      moved: 'git mv secrets/a moved; cat moved',
      secret: read('secrets/a'),
      diary: read('~/diary'),
      edit: { write: 'db/new.sql', content: 'x' },
    },
    { sandbox: s.policy({ allow_read: ['~/tool'] }) },
  );

  expect(seenIn([s.sent()])).toEqual(['open']);
  expect(await s.git('status', '--porcelain')).toBe('');
  expect(denied).toEqual(expect.arrayContaining(['./deploy.sh', expect.stringContaining('db/new.sql')]));
});
