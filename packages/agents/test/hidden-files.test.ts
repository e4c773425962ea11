import { join } from 'node:path';
import { tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { ownersSettings } from '../src/claude/settings.js';
import { hiddenFiles } from '../src/hidden-files.js';

const PATHS = [
  '.env',
  '.env.example',
  'api/.env',
  'secrets/a',
  'secrets/b/.c',
  'api/secrets/a',
  'a (1).pem',
  'cart.js',
];

function owner(files: Record<string, string>) {
  const HOME = tempDir();
  const root = join(HOME, 'shop');
  writeFiles(HOME, { 'shop/cart.js': '', ...files });
  return { root, env: { HOME }, declared: {} };
}
const withRules = (permissions: object) => owner({ 'shop/.claude/settings.json': JSON.stringify({ permissions }) });
const hiddenOf = (setup) => PATHS.filter(hiddenFiles(setup, setup.root));

test.each([
  [{}, []],
  [{ deny: ['Edit(cart.js)', 'Bash(cat *)'] }, []],
  [{ deny: ['Read(/secrets/**)'] }, ['secrets/a', 'secrets/b/.c']],
  [{ ask: ['Read(secrets/)'] }, ['secrets/a', 'secrets/b/.c', 'api/secrets/a']],
  [{ deny: ['Read(.env*)', 'Read(!.env.example)'] }, ['.env', 'api/.env']],
  [{ deny: ['Read(/.env*)', 'Read(!.env.example)'] }, ['.env', '.env.example']],
  [{ deny: ['Read(~/shop/a (1).pem)'] }, ['a (1).pem']],
  [{ deny: ['Read'] }, PATHS],
])('the rules %j hide %j', (permissions, hidden) => expect(hiddenOf(withRules(permissions))).toEqual(hidden));

test("Codex's profile hides files too, also when Claude Code's settings are broken", () => {
  const setup = owner({
    '.claude/settings.json': '{',
    '.codex/config.toml': `default_permissions = "own"
[permissions.own]
extends = ":workspace"
filesystem = { ":workspace_roots" = { secrets = "deny", "**/*.pem" = "deny" } }`,
  });
  expect(hiddenOf(setup)).toEqual(['secrets/a', 'secrets/b/.c', 'a (1).pem']);
});

function developer(permissions: object) {
  const setup = withRules(permissions);
  const dir = tempDir();
  const turn = { cwd: dir, worktrees: [{ dir, owner: setup.root }] };
  return () => ownersSettings(setup, { ...turn, rights: { kind: 'develop' } });
}

test('a line that is no rule is passed over, unless it was meant to guard a file', () => {
  const lines = ['// --- Danger (never) ---', '', 'Bash()', 'Bash(sudo *)'];
  expect(developer({ deny: lines })()).toMatchObject({ deny: ['Bash(sudo *)'] });
  expect(developer({ deny: [...lines, 'Read(./secrets'] })).toThrow('rule 5 of permissions.deny');
});

test.each([[['Edit', 'Write']], [['Edit(**)']], [['Edit(./**)']], [['Edit(/**/*)']]])(
  'a developer that has to ask about %j is refused',
  (ask) => expect(developer({ ask })).toThrow('cannot build a story'),
);

test.each([[['Write']], [['Edit(/db/**)', 'Bash']]])('a developer that has to ask about %j can work', (ask) =>
  expect(developer({ ask })).not.toThrow(),
);
