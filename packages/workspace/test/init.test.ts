import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, type Files, type GitProject, gitProject, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { initWorkspace } from '../src/index.js';

const init = (project: GitProject, below = '.') => initWorkspace({ cwd: join(project.dir, below), env: project.env });
const manifest = (fields: object): Files => ({ 'package.json': JSON.stringify(fields) });
const NOTHING = { install: null, build: null, test: null, lint: null, typecheck: null, run: null };

test("from a subfolder, the repo's top level gets the commands that package.json declares", async () => {
  const scripts = { test: 'vitest', lint: 'eslint .', 'type-check': 'tsc', start: 'node .', dev: 'vite' };
  const files = { ...manifest({ scripts, devDependencies: { typescript: '5' } }), 'package-lock.json': '{}' };
  const project = await gitProject({ ...files, 'src/a.ts': '' }, { branch: 'trunk' });
  await project.git('switch', '-c', 'my-feature');
  expect(await init(project, 'src')).toMatchObject({
    root: project.dir,
    written: expect.arrayContaining(['.tldrx/workspace.yml', '.gitignore', '.gitattributes']),
    notes: [],
  });
  expect(project.read('.tldrx/workspace.yml').replace(/^ *#.*\n/gm, '')).toBe(`version: 1
$schema: schemas/workspace.schema.json
repos:
  - name: shop
    path: .
    default_branch: trunk
    stack: [typescript]
    package_manager: npm
    commands:
      install: npm ci
      build: null
      test: npm test
      lint: npm run lint
      typecheck: npm run type-check
      run: npm run dev
model: claude/sonnet

`);
});

const app = { scripts: { test: 'jest' }, dependencies: { a: '1' } };

test.each<[string, Files, object]>([
  ['no package.json', { 'main.py': '' }, {}],
  ["npm's placeholder", manifest({ scripts: { test: 'echo "Error: no test specified" && exit 1' } }), {}],
  ['odd fields', manifest({ scripts: { test: '', lint: 1 }, dependencies: null, packageManager: 3 }), {}],
  ['a byte-order mark', { 'package.json': '\uFEFF{"scripts":\r\n{"start":"node ."}}' }, { run: 'npm start' }],
  ['workspaces', manifest({ workspaces: ['apps/*'] }), { install: 'npm install' }],
  [
    'an ignored lock file',
    { ...manifest(app), 'package-lock.json': '{}', '.gitignore': 'package-lock.json' },
    { install: 'npm install', test: 'npm test' },
  ],
  [
    'pnpm with a stray npm lock file',
    { ...manifest(app), 'pnpm-lock.yaml': '', 'package-lock.json': '{}' },
    { install: 'pnpm install --frozen-lockfile', test: 'pnpm test' },
  ],
  ['yarn 1', { ...manifest(app), 'yarn.lock': '' }, { install: 'yarn install --frozen-lockfile', test: 'yarn test' }],
  [
    'yarn 4',
    { ...manifest({ ...app, packageManager: 'yarn@4.1.0' }), 'yarn.lock': '', 'pnpm-lock.yaml': '' },
    { install: 'yarn install --immutable', test: 'yarn test' },
  ],
  ['bun', { ...manifest(app), 'bun.lock': '' }, { install: 'bun install --frozen-lockfile', test: 'bun run test' }],
])('commands with %s', async (_, files, commands) => {
  const { repos, notes } = await init(await gitProject(files));
  expect(repos[0]?.commands).toEqual({ ...NOTHING, ...commands });
  expect(notes.some((note) => note.includes('no test command'))).toBe(!('test' in commands));
});

test('a folder of repos gets an entry for each, with valid and distinct names', async () => {
  const [root, env] = [tempDir(), cleanEnv()];
  for (const name of ['2024', '[api]', 'api', '価格 (1)']) await gitProject({}, { dir: join(root, name), env });
  writeFiles(root, { 'docs/a.md': '' });
  const { repos, notes } = await initWorkspace({ cwd: tempDir(), root, env });
  expect(repos.map(({ name, path }) => `${name} at ${path}`)).toEqual([
    '2024 at 2024',
    'api at [api]',
    'api-2 at api',
    '価格-1 at 価格 (1)',
  ]);
  expect(notes).toContain('api has no commit yet, and a run starts from one.');

  const later = await gitProject({}, { dir: join(root, 'later'), env });
  const again = await init(later);
  expect(again).toMatchObject({ root, repos: [...repos, { name: 'later' }], added: ['the repo later'] });

  writeFiles(root, { '.tldrx/workspace.yml': 'version: 1\nrepos: [{name: api, path: ./api/}]\n' });
  expect((await init(later)).repos.map(({ name }) => name)).toEqual(['api']);
});

test('what cannot be set up says why, and nothing is written', async () => {
  const project = await gitProject({ 'package.json': '{"scripts": {,}}' });
  const [cwd, env] = [tempDir(), project.env];
  writeFiles(cwd, { 'notes.txt': '' });
  await expect(initWorkspace({ cwd, env })).rejects.toMatchObject({ fix: expect.stringContaining('git init') });
  await expect(initWorkspace({ cwd, env, root: 'typo' })).rejects.toThrow('typo is not a folder');
  await expect(init(project)).rejects.toThrow('package.json is not valid JSON');
  expect([existsSync(join(cwd, '.tldrx')), await project.git('status', '--short')]).toEqual([false, '']);
});

test("running it again changes nothing, and keeps the owner's edits and line endings", async () => {
  const project = await gitProject({ '.gitignore': '\uFEFFdist\r\nlast', 'src/a.js': '' });
  await init(project);
  expect(project.read('.gitignore')).toMatch(/^\uFEFFdist\r\nlast\r\n\r\n# tldrx: start\r\n([^\r\n]+\r\n)+$/);
  const edited = {
    '.gitignore': `${project.read('.gitignore').replace('/.tldrx/cache/', '/.tldrx/map/')}mine\r\n`,
    '.tldrx/workspace.yml': `# mine\n${project.read('.tldrx/workspace.yml').replace('test: null', 'test:   make')}`,
  };
  project.write(edited);
  for (const place of [{ cwd: join(project.dir, 'src') }, { cwd: project.dir, root: 'src' }]) {
    const again = await initWorkspace({ ...place, env: project.env });
    expect(again).toMatchObject({ written: [], repos: [{ commands: { test: 'make' } }] });
  }
  for (const [path, text] of Object.entries(edited)) expect(project.read(path)).toBe(text);
});

test('a .gitignore that is a link is not written through', async () => {
  const project = await gitProject({ 'a.js': '' });
  const shared = join(project.env.HOME, 'shared');
  writeFiles(project.env.HOME, { shared: 'dist\n' });
  symlinkSync(shared, join(project.dir, '.gitignore'));
  expect((await init(project)).notes[0]).toContain('.gitignore is a link');
  expect(readFileSync(shared, 'utf8')).toBe('dist\n');
});

const STATE = [
  '.tldrx/workspace.yml',
  '.tldrx/memory/facts.yml',
  '.tldrx/map/build/layout.md',
  'tldrx-work/260901-x/run.yml',
  'tldrx-work/260901-x/events.jsonl',
  'tldrx-work/260901-x/04-build/log/S1.md',
];
const LOCAL = [
  '.tldrx/cache/facts.json',
  '.tldrx/.lock/holder',
  '.tldrx/memory/.DS_Store',
  '.tldrx/memory/facts.yml.bak',
  'tldrx-work/260901-x/.agent/t1/prompt.md',
  'tldrx-work/260901-x/.lease',
  'tldrx-work/260901-x/run.yml.bak',
];
const HOSTILE = '[Ll]og/\n*.jsonl\n.*\nbuild/\n*.yml\n';

test.each<[string, Files, Files]>([
  ['.gitignore', { '.gitignore': HOSTILE }, {}],
  ['a CRLF .gitignore', { '.gitignore': HOSTILE.replaceAll('\n', '\r\n') }, {}],
  ['a global excludes file', {}, { '.config/git/ignore': HOSTILE }],
])('git tracks the state and ignores only what is local, against %s', async (_, files, home) => {
  const project = await gitProject({ 'a.js': '' });
  project.write(files);
  writeFiles(project.env.HOME, home);
  const ignored = async (paths: string[]) => (await project.git('check-ignore', ...paths)).split('\n');
  expect(await ignored(STATE)).toEqual(STATE);
  await init(project);
  expect(await ignored([...STATE, ...LOCAL, 'own.yml', 'own.bak'])).toEqual([...LOCAL, 'own.yml']);
});

test('an empty folder becomes a workspace, which takes in the repo once there is one', async () => {
  const [dir, env] = [tempDir(), cleanEnv()];
  expect(await initWorkspace({ cwd: dir, env })).toMatchObject({ repos: [], next: 'git init && tldrx init' });
  const project = await gitProject({}, { dir, env });
  project.write({ 'api/go.mod': 'module api\n' });
  expect(await init(project)).toMatchObject({
    repos: [{ path: '.', default_branch: 'main', commands: { test: 'go -C api test ./...' } }],
    next: "git add -A && git commit --allow-empty -m 'Start' && tldrx map",
  });
});

test('a repo that only holds clones stands for them, but a project with a stray clone does not', async () => {
  for (const [file, paths] of [
    ['README.md', ['api']],
    ['main.go', ['.']],
  ] as const) {
    const holder = await gitProject({ [file]: '' });
    await gitProject({ 'a.py': '' }, { dir: join(holder.dir, 'api'), env: holder.env });
    expect((await init(holder)).repos.map(({ path }) => path)).toEqual(paths);
  }
});

test('run again, it adds what is new and keeps what the owner set, cleared, deleted and commented', async () => {
  const scripts = { test: 'jest', lint: 'eslint .', start: 'node .' };
  const project = await gitProject(manifest({ scripts, dependencies: { express: '4' } }));
  await init(project);
  const edited = project
    .read('.tldrx/workspace.yml')
    .replace('test: npm test', 'test: make ci # slow but right')
    .replace('lint: npm run lint', 'lint: null')
    .replace('build: null', 'build: null # none yet')
    .replace('      run: npm start\n', '')
    .replace('[npm install]', '[]')
    .replace('# notify:', 'notify:');
  project.write({ '.tldrx/workspace.yml': `\uFEFF${edited.replaceAll('\n', '\r\n')}` });
  await project.commit({
    ...manifest({ scripts: { ...scripts, build: 'vite build' }, dependencies: { express: '4', react: '19' } }),
    'package-lock.json': '{}',
  });
  expect((await init(project)).added).toEqual([
    'to shop, install: npm ci',
    'to shop, build: npm run build',
    'to shop, stack: react',
  ]);
  const expected = edited
    .replace('install: npm install', 'install: npm ci')
    .replace('build: null', 'build: npm run build')
    .replace('express]', 'express, react]');
  expect(project.read('.tldrx/workspace.yml')).toBe(`\uFEFF${expected.replaceAll('\n', '\r\n')}`);
  expect((await init(project)).written).toEqual([]);
});

test('a script that is gone is named, and its command stays', async () => {
  const project = await gitProject(manifest({ scripts: { test: 'jest', lint: 'eslint .' } }));
  await init(project);
  await project.commit(manifest({ scripts: { test: 'jest' } }));
  const { repos, notes } = await init(project);
  expect(notes).toEqual(['shop no longer declares lint: npm run lint, which .tldrx/workspace.yml still has.']);
  expect(repos[0]?.commands.lint).toBe('npm run lint');
});

test('a typed workspace.yml gets its missing keys; a null and a shared anchor stay', async () => {
  const files = manifest({ scripts: { test: 'jest', lint: 'eslint .' } });
  const typed = async (entry: string) =>
    init(await gitProject({ ...files, '.tldrx/workspace.yml': `version: 1\nx: &shared {a: b}\nrepos:\n- ${entry}\n` }));
  const { repos, notes } = await typed('{name: mine, commands: {lint: null}}');
  expect(repos).toMatchObject([{ name: 'mine', stack: ['javascript'], commands: { lint: null, test: 'npm test' } }]);
  expect(notes).toEqual(['mine declares lint: npm run lint, which .tldrx/workspace.yml leaves out.']);
  expect((await typed('name: mine')).repos[0]?.commands).toEqual({ test: 'npm test', lint: 'npm run lint' });
  expect((await typed('{name: mine, commands: *shared}')).repos[0]?.commands).toEqual({ a: 'b' });
});

test('ignored .env files are suggested, never added', async () => {
  const project = await gitProject({ '.gitignore': '.env*\n!.env.ci\n', '.env.ci': '', 'api/go.mod': '' });
  project.write({ '.env.test': 'KEY=hush', '.env.production': '', '.env.example': '', 'api/.env': '' });
  const { repos, notes } = await init(project);
  expect(notes).toEqual([expect.stringContaining('copy_to_worktree: [".env.test","api/.env"]')]);
  expect(repos[0]?.copy_to_worktree).toEqual([]);
});

test("two branches' events merge without a conflict, and the rule is written once", async () => {
  const events = 'tldrx-work/260901-x/events.jsonl';
  const project = await gitProject({ '.gitattributes': '*.png binary', [events]: '1\n' });
  await init(project);
  await init(project);
  expect(project.read('.gitattributes')).toMatch(
    /^\*\.png binary\n\n# tldrx: start\n.*\n.*merge=union\n# tldrx: end\n$/,
  );
  await project.commit({});
  await project.git('switch', '-c', 'other');
  await project.commit({ [events]: '1\n3\n' });
  await project.git('switch', 'main');
  await project.commit({ [events]: '1\n2\n' });
  await project.git('merge', '--no-edit', 'other');
  expect(project.read(events)).toBe('1\n2\n3\n');
});
