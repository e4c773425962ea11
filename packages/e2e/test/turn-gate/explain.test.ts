import { readdirSync } from 'node:fs';
import { cleanEnv, fullTest, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { cliIn } from '../support/cli.js';
import { shop } from '../support/shop.js';
import { configure, FRUGALITY, hookIn, spend, TEA } from './hosts.js';

test('with no workspace and no settings, both commands answer', async () => {
  const dir = tempDir();
  const { json, tldrx } = cliIn(dir, cleanEnv());
  expect(await json('turn explain hello')).toMatchObject({
    model: { chosen: 'claude/sonnet', relayed_from: null },
    pack: null,
    budget: { spent_usd: 0, cap_usd: null, level: 'ok' },
    notices: [],
  });
  expect((await tldrx('models')).stdout).toContain('There is no chain');
  expect(readdirSync(dir)).toEqual([]);
});

fullTest('they show a relay and each link, and explaining uses up no notice', async () => {
  const fallback = ['sonnet', 'gemini', 'codex', 'claude/haiku', 'puppet'];
  const { dir, env, json, tldrx } = await shop({
    workspace: { model: 'sonnet', turn_gate: { fallback, daily_usd: 10 } },
  });
  writeFiles(env.HOME, { 'bin/claude': '#!/bin/sh\nexit 1\n' });
  configure(env, { daily_usd: 999, persona: 'neutral' });
  spend(env, 15);
  const { event, prompt } = hookIn(dir, env);
  for (const prompt_id of 'ab')
    await event('StopFailure', { model: 'claude-sonnet-5-6', error: 'server_error', prompt_id });

  const { models } = await json('models');
  expect(models.map(({ state }) => state)).toEqual(['no-key', 'unknown', 'not-installed', 'no-key', 'ready']);
  expect(await json('turn explain oolong')).toMatchObject({
    model: { chosen: 'puppet', relayed_from: 'claude/sonnet' },
    pack: 'tea',
    budget: { spent_usd: 15, cap_usd: 10, level: 'over' },
    system_text: expect.stringMatching(new RegExp(`^${TEA}.*${FRUGALITY}`, 's')),
    status_line: 'puppet (for claude/sonnet) · tea · today ~$15.00 of $10.00 (frugal)',
    notices: [expect.stringContaining('unmetered'), expect.stringContaining('150%')],
  });

  env.ANTHROPIC_API_KEY = 'dummy-key';
  expect((await tldrx('models')).stdout).toMatch(/claude\/sonnet +down until \d\d:\d\d:\d\d +2 +metered/);
  expect((await tldrx('turn explain oolong')).stdout).toContain(
    'claude/haiku: claude/sonnet is down after 2 failed turns inside the window; passed over gemini (unknown), codex (not-installed)',
  );
  expect((await prompt('hello')).shown).toContain('150%');
});
