import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanEnv, gitProject, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { candidatesIn } from '../../src/roles/prompts/instructions/candidates.js';
import { fitInstructions } from '../../src/roles/prompts/instructions/fit.js';
import { parseInstructions } from '../../src/roles/prompts/instructions/markdown.js';
import { fromBelow, isAtHand, toGlob } from '../../src/roles/prompts/instructions/scope.js';
import { renderPrompt } from '../../src/roles/prompts/render.js';

test.each([
  ['See @a.md. And @b.md, @c#part or **@d.ts**', ['a.md', 'b.md', 'c', 'd.ts']],
  ['- @with\\ space.md\n\n> @~/b.md', ['with space.md', '~/b.md']],
  ['`@a.md` me@b.md (@c.md)\n\n```\n@d.md\n```\n\n    @e.md\n\n<!-- @f.md -->', []],
])('the imports of %j', async (text, imports) => {
  expect((await parseInstructions(text)).imports).toEqual(imports);
});

test.each([
  ['---\npaths:\n  - "src/**"\n  - lib\n---\n', ['src/**', 'lib']],
  ['\uFEFF---\r\npaths: a/**, b/*.{js,ts}\r\n---\r\n', ['a/**', 'b/*.{js,ts}']],
  ['---\npaths: **/*.js\n---\n', ['**/*.js']],
  ['---\npaths: "**"\n---\n', []],
  ['---\npaths: [a\n x: : "\n---\n', []],
  ['---\npaths: 3\n---\n', []],
  ['---\n---\n<!-- for\npeople -->\n', []],
])('the paths of %j', async (head, paths) => {
  expect(await parseInstructions(`${head}Rule.`)).toEqual({ text: 'Rule.', paths, imports: [] });
});

test.each([
  ['pay', [], ['pay/card.js'], [], true],
  ['pay', [], ['**/*.js'], [], true],
  ['pay', [], ['payroll/'], ['payroll/a.js'], false],
  ['app/[id]', [], [], ['app/[id]/page.js'], true],
  ['', ['*.py'], ['src/a.js'], ['src/b.js'], false],
  ['', ['*.py'], ['src/'], [], true],
  ['src', ['deep'], [], ['src/x/deep/a.js'], true],
  ['src', ['deep/*.js'], [], ['deep/a.js'], false],
])('folder %j with paths %j, for touches %j and changes %j: at hand is %s', (folder, paths, touches, changed, is) => {
  expect(isAtHand({ folder, globs: paths.map(toGlob) }, { touches, changed })).toBe(is);
});

test.each([
  ['shop/src/**', 'src/**'],
  ['*/src/**', 'src/**'],
  ['**/*.js', '**/*.js'],
  ['shop', '**'],
  ['blog/**', null],
])('%s of the folder above is %s in shop', (glob, seen) => {
  expect(fromBelow(glob, ['shop'])).toBe(seen);
});

const candidate = (path, need, text, personal = false) => ({
  need,
  appliesTo: need === 'always' ? [] : [`${dirname(path)}/**`],
  files: [{ path, text, personal, owner: '' }],
});

test('what does not fit is named, and a personal file or one that the story changed comes first', () => {
  const quoted = fitInstructions([
    candidate('a/CLAUDE.md', 'elsewhere', 'a'.repeat(10_000)),
    candidate('b/CLAUDE.local.md', 'elsewhere', 'b'.repeat(10_000), true),
    ...['c', 'd', 'e', 'f', 'g'].map((name) => candidate(`${name}/CLAUDE.md`, 'at-hand', name.repeat(20_000))),
    candidate('h/CLAUDE.md', 'changed', 'h'.repeat(20_000)),
  ]);
  expect(
    quoted
      .slice(0, -1)
      .map(({ path }) => path[0])
      .join(''),
  ).toBe('bcdefh');
  expect(quoted.at(-1)).toMatchObject({ onlyNamed: true, text: '- g/CLAUDE.md (g/**)\n- a/CLAUDE.md (a/**)' });
  const prompt = renderPrompt('reviewer', 'build', { instructions: quoted });
  expect(prompt).toContain('<tldrx:instructions path="b/CLAUDE.local.md" applies-to="b/**" personal>\nbbb');
  expect(prompt).toContain('<tldrx:instruction-files>\n- g/CLAUDE.md (g/**)\n');
});

test('a text is quoted once, with all the paths that it applies to', () => {
  const quoted = fitInstructions([
    candidate('CLAUDE.md', 'always', 'One.'),
    ...['a', 'b'].map((name) => candidate(`${name}/CLAUDE.md`, 'elsewhere', 'Two.')),
    candidate('c/CLAUDE.md', 'at-hand', 'One.'),
    candidate('d/CLAUDE.md', 'at-hand', '@AGENTS.md'),
  ]);
  expect(quoted.map(({ text, appliesTo }) => `${text} ${appliesTo}`)).toEqual(['One. ', 'Two. a/**, b/**']);
});

/** `~/` is the home, which holds the repo in `code/shop`. `-> x` is a link. */
function put(dir, home, files) {
  for (const [name, text] of Object.entries(files)) {
    const path = name.startsWith('~/') ? join(home, name.slice(2)) : join(dir, name);
    mkdirSync(dirname(path), { recursive: true });
    if (text.startsWith('-> ')) symlinkSync(text.slice(3), path);
    else writeFiles('/', { [path]: (text || `Of ${name}.`).replace('$REPO', dir) });
  }
}

const deny = (...rules) => JSON.stringify({ permissions: { deny: rules.map((rule) => `Read(${rule})`) } });
const APPROVED = '{"projects":{"$REPO":{"hasClaudeMdExternalIncludesApproved":true}}}';

test.each([
  {
    name: 'a tracked file comes from the base, and one that a later commit adds does not come at all',
    base: { 'CLAUDE.md': 'Base. @new.md' },
    later: { 'CLAUDE.md': '@other.md', 'other.md': '', 'new.md': '', 'a/CLAUDE.md': '', '.claude/rules/r.md': '' },
    quoted: ['CLAUDE.md'],
  },
  {
    name: "the repo's file imports no secret, and nothing from outside",
    base: {
      'CLAUDE.md': 'See @.env @key.pem @.git/config @../out.md @~/out.md @in.md @out/x.md @notes.md',
      'in.md': '-> .env',
      out: '-> ../out',
    },
    disk: { '.env': '', 'key.pem': '', '../out.md': '', '~/out.md': '', '../out/x.md': '', 'notes.md': '' },
    quoted: ['CLAUDE.md', 'notes.md personal'],
  },
  {
    name: "the repo's links stay inside it, and a circle of them ends",
    base: {
      'CLAUDE.md': '-> docs/a.md',
      'docs/a.md': '',
      'AGENTS.md': '-> ../out/x.md',
      '.claude/rules/out': '-> ../../../out',
      '.claude/rules/in': '-> ../../rules',
      'rules/r.md': '',
      'rules/again': '-> .',
      'a/CLAUDE.md': '-> CLAUDE.md',
      'b/CLAUDE.md': '-> ../.env',
    },
    disk: { '../out/x.md': '', '.env': '' },
    quoted: ['docs/a.md', 'rules/r.md'],
  },
  {
    name: "the owner's own link and approval reach outside",
    base: { 'CLAUDE.md': 'See @~/team.md @~/key' },
    disk: {
      'CLAUDE.local.md': '-> ../../mine.md',
      '~/mine.md': '',
      '~/team.md': '',
      '~/key': '',
      '~/.claude.json': APPROVED,
    },
    quoted: ['CLAUDE.md', '~/team.md personal', '~/mine.md personal'],
  },
  {
    name: "a hidden file is not quoted, unless it is the user's own",
    base: { 'CLAUDE.md': 'See @a.md @b.md', 'a.md': '', 'b.md': '-> a.md', 'c/CLAUDE.md': '' },
    disk: {
      '~/.claude/CLAUDE.md': 'See @~/code/shop/a.md @~/yes.md',
      '../CLAUDE.md': '',
      '~/yes.md': '',
      '~/.claude/settings.json': deny('a.md', 'c/**', '~/yes.md', '~/code/CLAUDE.md'),
    },
    quoted: ['~/.claude/CLAUDE.md personal', '~/yes.md personal', 'CLAUDE.md'],
  },
  {
    name: 'an untracked folder is looked into only where the story works',
    disk: { 'node_modules/x/CLAUDE.md': '', 'new/a/CLAUDE.md': '', 'old/CLAUDE.md': '', '.claude/rules/r.md': '' },
    touches: ['new/a/b.js', 'node_modules/x/y.js'],
    quoted: ['.claude/rules/r.md personal', 'new/a/CLAUDE.md new/a/** personal'],
  },
  {
    name: "a rule's paths start at its own folder",
    base: { 'a/.claude/rules/r.md': '---\npaths: "*.js"\n---\nA.' },
    disk: {
      '../.claude/rules/r.md': '---\npaths: shop/b/**\n---\nB.',
      '../.claude/rules/s.md': '---\npaths: blog/**\n---\nC.',
    },
    quoted: ['~/code/.claude/rules/r.md b/** personal', 'a/.claude/rules/r.md a/**/*.js'],
  },
  {
    name: 'CLAUDE_CONFIG_DIR moves the files of the user',
    disk: { '~/work/CLAUDE.md': '', '~/work/rules/r.md': '' },
    config: 'work',
    quoted: ['~/work/CLAUDE.md personal', '~/work/rules/r.md personal'],
  },
  {
    name: "Codex gets one of its files from each folder, and not the user's for Claude Code",
    base: { 'AGENTS.md': '', 'AGENTS.override.md': '', 'a/TEAM.md': '', 'b/TEAM.md': '', 'b/AGENTS.md': '' },
    disk: { '~/.claude/CLAUDE.md': '', '~/.codex/config.toml': 'project_doc_fallback_filenames = ["TEAM.md"]' },
    program: 'codex',
    quoted: ['AGENTS.override.md', 'a/TEAM.md a/**', 'b/AGENTS.md b/**'],
  },
])('$name', async ({ base = {}, later, disk = {}, touches = [], program = 'claude', config, quoted }) => {
  const env = cleanEnv();
  const { dir, commit } = await gitProject({}, { dir: join(env.HOME, 'code/shop'), env });
  put(dir, env.HOME, base);
  const start = await commit({ 'README.md': 'A shop.' });
  if (later) {
    put(dir, env.HOME, later);
    await commit({});
  }
  put(dir, env.HOME, disk);
  const setup = { root: dir, env: { ...env, CLAUDE_CONFIG_DIR: config && join(env.HOME, config) }, declared: {} };
  const request = { checkout: { dir, env }, commit: start, program, folder: '', touches, changed: [] };
  const found = fitInstructions(await candidatesIn(setup, request));
  expect(
    found.map(({ path, appliesTo, personal }) => [path, appliesTo, personal && 'personal'].filter(Boolean).join(' ')),
  ).toEqual(quoted);
});

test("an import from a submodule comes from the submodule's commit at the base", async () => {
  const shared = await gitProject({ 'rules.md': 'Shared.' });
  const { dir, env, git, commit, write } = await gitProject({ 'CLAUDE.md': '@shared/rules.md' });
  await git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--quiet', shared.dir, 'shared');
  const request = { checkout: { dir, env }, commit: await commit({}), program: 'claude', folder: '' };
  write({ 'shared/rules.md': 'Changed.' });
  const found = await candidatesIn({ root: dir, env, declared: {} }, { ...request, touches: [], changed: [] });
  expect(fitInstructions(found)).toMatchObject([{ path: 'shared/rules.md', text: 'Shared.' }]);
});
