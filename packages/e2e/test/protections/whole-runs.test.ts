import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, inOrder, scriptedApi, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { playedApi, realRun, WORK } from '../real-runs/real-shop.js';
import { editCodexConfig, marked, read, runPlain, seenIn, trusting } from './beside-plain.js';

const FILES = marked('secrets/key', 'committed', 'asked', 'open');
const ROLES = ['what', 'developer', 'reviewer'];

const everyRole = (calls) => ({ what: () => calls, developer: () => [...calls, ...WORK], reviewer: () => calls });

// One turn of each role.
const FLAGS = '--scope docs --gates none';

fullTest("every role of Claude Code uses the team's gateway and is refused what plain claude is", async () => {
  const calls = Object.keys(FILES).map(read);
  const gateway = await playedApi(everyRole(calls));
  const forPlain = await scriptedApi(inOrder(calls[0], ...calls.slice(1), { text: 'Done.' }));
  const committed = (url: string) => ({
    '.claude/settings.json': JSON.stringify({
      env: { ANTHROPIC_BASE_URL: url },
      permissions: { deny: ['Read(./committed)'], ask: ['Read(./asked)'] },
    }),
  });
  const s = await realRun(FLAGS, {}, { ...FILES, ...committed(forPlain.url) });
  s.write({ '.claude/settings.local.json': JSON.stringify({ permissions: { deny: ['Read(/secrets/**)'] } }) });

  await runPlain('claude', [], s.dir, s.env);
  expect(seenIn(forPlain.requests.at(-1)?.toolResults ?? [])).toEqual(['open']);

  s.write(committed(gateway.url));
  await s.git('commit', '--quiet', '--message', 'Move the gateway', '.claude/settings.json');
  await s.tldrx('run auto');
  expect(ROLES.map((role) => seenIn(gateway.toolResults(role)))).toEqual([['open'], ['open'], ['open']]);
  expect(seenIn([JSON.stringify(gateway.requests)])).toEqual(['open']);
  expect(s.api.requests).toEqual([]);
});

fullTest("every role of Codex is refused what the repo's permission profile denies, in any worktree", async () => {
  const calls = [{ run: 'cat secrets/key open ../../*/*/secrets/key' }];
  const s = await realRun(FLAGS, everyRole(calls), {
    ...FILES,
    '.codex/config.toml': `default_permissions = "team"
[permissions.team]
extends = ":workspace"
filesystem = { ":workspace_roots" = { secrets = "deny" } }\n`,
    '.codex/rules/team.rules': 'prefix_rule(pattern = ["curl"], decision = "forbidden")\n',
  });
  editCodexConfig(s.env, '', trusting(s.dir));
  const forPlain = await scriptedApi(inOrder({ run: 'cat secrets/key open' }, { text: 'Done.' }));

  await runPlain('codex', ['-c', `model_providers.scripted.base_url="${forPlain.url}/v1"`], s.dir, s.env);
  expect(seenIn(forPlain.requests.at(-1)?.toolResults ?? [])).toEqual(['open']);

  await s.tldrx('run auto --model codex');
  expect(ROLES.map((role) => seenIn(s.api.toolResults(role)))).toEqual([['open'], ['open'], ['open']]);
});

fullTest("the reviewer's diff leaves out a denied file that the story changed", async () => {
  const s = await realRun(
    '--scope quick --gates all',
    { developer: () => [...WORK, { run: 'mv old new' }] },
    {
      ...marked('old/key'),
      '.claude/settings.json': JSON.stringify({ permissions: { deny: ['// Keys (all) --', 'Read(/old/key)'] } }),
    },
  );
  await s.tldrx('run auto', 4);
  const [prompt] = s.api.prompts('reviewer');
  expect(prompt).toContain('keep from agents: old/key, new/key.');
  expect(prompt).toContain('diff --git');
  expect(seenIn([JSON.stringify(s.api.requests)])).toEqual([]);
});

test('an old program, or settings that cannot be kept to, are named before any turn is paid for', async () => {
  const s = await realRun('--scope feature');
  const refusal = async (line: string, exitCode: number) => (await s.tldrx(line, exitCode)).all;

  s.write({ '.claude/settings.json': '{"permissions": {"deny": "Read(.env)"}}' });
  for (const text of [await refusal('next', 2), await refusal('doctor', 1)]) {
    expect(text).toContain('settings.json: permissions.deny must be a list');
  }

  rmSync(join(s.dir, '.claude/settings.json'));
  writeFiles(s.env.HOME, { '.claude/settings.json': '{"permissions": {"deny": ["Read(~/tldrx/**)"]}}' });
  expect(await refusal('next', 2)).toContain('set TLDRX_HOME');
  expect(s.stage('what').tasks ?? []).toEqual([]);

  rmSync(join(s.env.HOME, 'bin/claude'));
  writeFiles(s.env.HOME, { 'bin/claude': '#!/bin/sh\necho "2.1.250 (Claude Code)"\n' });
  for (const text of [await refusal('next', 2), await refusal('doctor', 1)]) {
    expect(text).toContain('Claude Code 2.1.250 is too old');
  }
  expect(s.api.requests).toEqual([]);
});
