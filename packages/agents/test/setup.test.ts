import { readFileSync } from 'node:fs';
import { cleanEnv, type Files, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { parseModel, requireAgent } from '../src/index.js';

const declared = { local: { command: 'bin/agent', key_env: 'LOCAL_KEY' } };
const PROGRAM = '#!/bin/sh\n';

function thrownBy(action: () => unknown) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return null;
}

/** What `requireAgent` throws, in a home folder that is also the workspace. */
function refusalOf(model: string, files: Files, variables = {}) {
  const env = { ...cleanEnv(), ...variables };
  writeFiles(env.HOME, files);
  return thrownBy(() => requireAgent(parseModel(model, declared), { root: env.HOME, env, declared }));
}

test.each([
  ['sonnet', 'claude', 'sonnet', 'claude/sonnet', 'dollars'],
  [' Opus ', 'claude', 'opus', 'claude/opus', 'dollars'],
  ['claude', 'claude', null, 'claude', 'dollars'],
  ['claude/sonnet[1m]', 'claude', 'sonnet[1m]', 'claude/sonnet[1m]', 'dollars'],
  ['codex', 'codex', null, 'codex', 'tokens'],
  ['codex/openai/gpt-oss', 'codex', 'openai/gpt-oss', 'codex/openai/gpt-oss', 'tokens'],
  ['local/Big', 'local', 'Big', 'local/Big', 'declared'],
])('the model %j', (text, agent, model, id, meter) => {
  expect(parseModel(text, declared)).toEqual({ agent, model, id, meter });
});

test('a declared agent wins over a built-in name', () => {
  expect(parseModel('codex', { codex: { command: 'wrapper' } }).meter).toBe('declared');
});

test.each(['gpt', '', 'constructor', 'sonnet/big'])('the unknown agent %j is told the known ones', (text) => {
  expect(thrownBy(() => parseModel(text, declared))).toMatchObject({
    exitCode: 1,
    message: expect.stringContaining('claude, codex, local'),
  });
});

test.each(['claude/', 'claude/--bare', 'codex/two words'])('%j names no model', (text) => {
  expect(thrownBy(() => parseModel(text, declared))).toMatchObject({ exitCode: 1, code: 'invalid-model' });
});

test.each([
  ['sonnet', {}, 'npm install -g @anthropic-ai/claude-code'],
  ['codex', {}, 'npm install -g @openai/codex'],
  ['local', {}, 'agents.local.command'],
  ['local', { 'bin/agent': 'not executable' }, 'make it executable'],
  ['local', { 'bin/agent': PROGRAM }, 'export LOCAL_KEY='],
])('%s with %j is refused with what to type', (model, files, fix) => {
  expect(refusalOf(model, files)).toMatchObject({ exitCode: 2, fix: expect.stringContaining(fix) });
});

test.each([
  ['claude', '.claude/settings.json', '{"env": {"KEY": sk-secret}}'],
  ['claude', '.claude/settings.local.json', '{"permissions": {"deny": ["Read(sk-secret"]}}'],
  ['claude', '.claude/settings.json', '{"model": ["sk-secret"]}'],
  ['claude', '.claude/settings.json', '{"sandbox": {"enabled": "sk-secret"}}'],
  ['codex', '.codex/config.toml', 'token = sk-secret'],
  ['codex', '.codex/config.toml', 'sandbox_mode = "sk-secret"'],
  ['codex', '.codex/config.toml', 'default_permissions = "p"\n[permissions.p]\nextends = "p"'],
  ['codex', '.codex/config.toml', 'default_permissions = "p"\n[permissions.p.filesystem]\n"/a" = "sk-secret"'],
])("%s's broken %s, %j, is named, never quoted and never skipped", (agent, path, text) => {
  const refusal = refusalOf(agent, { [`bin/${agent}`]: PROGRAM, [path]: text });
  expect(refusal).toMatchObject({ exitCode: 2, message: expect.stringContaining(path) });
  expect(String(refusal)).not.toContain('sk-secret');
});

test.each([
  ['claude', '2.1.329 (Claude Code)', 'Claude Code 2.1.329 is too old: tldrx needs 2.1.330 or later'],
  ['claude', '2.1.99 (Claude Code)', 'Claude Code 2.1.99 is too old: tldrx needs 2.1.330 or later'],
  ['claude', '2.1.330 (Claude Code)', undefined],
  ['claude', '2.10.0 (Claude Code)', undefined],
  ['claude', 'a wrapper, 1.0.0', undefined],
  ['codex', 'codex-cli 0.176.0', 'Codex 0.176.0 is too old: tldrx needs 0.177.0 or later'],
  ['codex', 'codex-cli 0.178.0-alpha.1', undefined],
])('%s that says %j', (agent, says, message) => {
  expect(refusalOf(agent, { [`bin/${agent}`]: `#!/bin/sh\necho '${says}'\n` })?.message).toBe(message);
});

test('an agent that is ready is asked for its version once, and for nothing else', () => {
  const env = { ...cleanEnv(), LOCAL_KEY: 'k' };
  const program = '#!/bin/sh\necho "$(basename "$0") $*" >> "$HOME/ran"\n';
  writeFiles(env.HOME, {
    'bin/agent': program,
    'bin/claude': program,
    'bin/codex': program,
    '.claude/settings.json': '\r\n',
    '.codex/config.toml': '\uFEFFmodel = "big"\r\n',
  });
  for (const model of ['local', 'claude', 'codex', 'sonnet', 'codex']) {
    requireAgent(parseModel(model, declared), { root: env.HOME, env, declared });
  }
  expect(readFileSync(`${env.HOME}/ran`, 'utf8')).toBe('claude --version\ncodex --version\n');
});
