import { join } from 'node:path';
import { tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { deniedIn } from '../src/codex/denials.js';

const HOME = '/people/ada';
const policy = {
  home: HOME,
  writable: ['/work-folder'],
  readable: [],
  hidden: [`${HOME}/.codex`],
  credentials: [`${HOME}/.codex`],
  temporary: [],
  hosts: [],
  ports: [],
};
const RECORD = { cwd: '/work-folder', logs: `${HOME}/.codex/sessions`, sandbox: { policy } };
const REJECTED = 'patch rejected: writing outside of the project; rejected by user approval settings';
const byRule = (why: string) => `exec_command failed: CreateProcess { message: "Rejected(\\"${why}\\")" }`;

function denied(input: string, output: unknown, record = {}) {
  const lines = [
    { type: 'custom_tool_call', call_id: 'a', input },
    { type: 'custom_tool_call_output', call_id: 'a', output },
  ].map((payload) => JSON.stringify({ timestamp: '2030-01-01', payload }));
  const folder = tempDir();
  writeFiles(folder, { log: [...lines, ...lines].join('\n') });
  return deniedIn([join(folder, 'log')], { ...RECORD, ...record }).map(({ text }) => text);
}

test.each([
  ['{"cmd":"git push"}', byRule("`/bin/bash -c 'git push'` rejected: policy forbids it"), ['git push']],
  ['{"cmd":"git tag a"}', byRule('approval required by policy, but AskForApproval is set to Never'), ['git tag a']],
  ['{"cmd":"touch db/a"}', "touch: 'db/a': Read-only file system", ["touch: 'db/a': Read-only file system"]],
  ['{"cmd":"cat ~/.codex/skills/a/SKILL.md"}', 'Its text.', []],
  ['*** Add File: db/a\n+x', REJECTED, ['a write to db/a']],
  ['*** Update File: a\n+/people/ada/.codex/b', 'apply_patch verification failed: Failed to find expected lines', []],
  [
    String.raw`text(await tools.exec_command({cmd:"make"})); await tools.apply_patch("*** Add File: /people/ada/b\n+x")`,
    [{ text: String.raw`{"output":"touch: '/people/ada/a': Read-only file system\n"}` }, { text: REJECTED }],
    ['a write to ~/b', 'a write to ~/a'],
  ],
])('the call %j with the output %j was refused %j', (input, output, expected) => {
  expect(denied(input, output)).toEqual(expected);
});

test('a resumed turn is not charged with what an earlier launch was refused', () => {
  expect(denied('*** Add File: db/a', REJECTED, { resumed: true, startedAt: '2031-01-01' })).toEqual([]);
});
