import { expect, test } from 'vitest';
import { whyRefused } from '../src/claude/permission-prompts.js';
import { unconfinedCommands } from '../src/claude/sandbox.js';
import { withoutRights } from '../src/claude/skills.js';

const HOME = '/people/ada';
const cwd = `${HOME}/worktrees/S1`;
const policy = {
  home: HOME,
  writable: [cwd],
  readable: [`${HOME}/shop/.git/objects`],
  hidden: [`${HOME}/.ssh`, `${HOME}/shop`, `${HOME}/worktrees`],
  temporary: ['/tmp'],
};
const reach = { policy, cwd, session: 'this', isOwnersDenied: (path) => path.endsWith('diary') };

test.each([
  ['Bash', { command: 'rm -rf $(pwd)/out' }, true],
  ['Write', { file_path: '.npmrc' }, true],
  ['Write', { file_path: '../S2/a' }, false],
  ['Write', { file_path: '/tmp/a' }, false],
  ['Edit', { file_path: '~/notes' }, false],
  ['Read', { file_path: '~/notes' }, true],
  ['Read', { file_path: '~/diary' }, false],
  ['Read', { file_path: ' ~/.ssh/id' }, false],
  ['Read', { file_path: '~/shop/.git/objects/a' }, true],
  ['Read', { file_path: '/proc/1/environ' }, false],
  ['Read', { file_path: '/tmp/logs/this/tool-results/a' }, true],
  ['Read', { file_path: '/tmp/logs/other/tool-results/a' }, false],
  ['Grep', { pattern: 'a', path: '~/.cargo' }, true],
  ['Grep', { pattern: 'a', path: '~' }, false],
  ['Glob', { pattern: `${HOME}/{.ssh,docs}/*` }, false],
  ['Glob', { pattern: '.ssh/*', path: HOME }, false],
  ['WebFetch', {}, false],
])('%s with %j may go ahead: %s', (tool, input, expected) => {
  expect(whyRefused(tool, input, reach) === null).toBe(expected);
});

test.each([
  ['---\nname: a\nallowed-tools: Read\nmodel: opus\n---\nText', '---\nname: a\n---\n\nText'],
  [
    '---\r\ndescription: Use: always\r\n"allowed-tools": Read\r\n---\r\nText',
    '---\ndescription: "Use: always"\n---\n\r\nText',
  ],
  ['Text\n---\nhooks: a\n---\n', '---\n{}\n---\nText\n---\nhooks: a\n---\n'],
])('the skill %j is copied as %j', (text, expected) => {
  expect(withoutRights(text)).toBe(expected);
});

test("what an administrator's settings take out of the sandbox is denied", () => {
  const file = (scope, ...excludedCommands) => ({ scope, settings: { sandbox: { excludedCommands } } });
  const files = [file('user', 'make'), file('managed', 'docker', 'gh *')];
  expect(unconfinedCommands(files)).toEqual(['Bash(docker *)', 'Bash(gh *)']);
});
