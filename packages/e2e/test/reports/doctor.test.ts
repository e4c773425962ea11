import { appendFileSync, rmSync } from 'node:fs';
import { scriptedApi, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import type { cliIn } from '../support/cli.js';
import { realAgentsEnv } from '../support/real-agents.js';
import { shop, shopRun } from '../support/shop.js';

type Cli = Pick<ReturnType<typeof cliIn>, 'json'>;

/** The findings that have a status, each as `check: message | fix`. */
async function examine({ json }: Cli, exitCode: number, flags = '') {
  const { checks, ok } = await json(`doctor ${flags}`, exitCode);
  expect(ok).toBe(exitCode === 0);
  return (status: string) =>
    checks.filter((found) => found.status === status).map(({ check, message, fix }) => `${check}: ${message} | ${fix}`);
}

const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

test('a finished run passes, and each edit to its record is named', async () => {
  const run = await shopRun('--scope spike --gates none', { script: { all: { cost: 0.25 } } });
  await run.tldrx('run auto');
  expect((await examine(run, 0))('ok')).toEqual(
    expect.arrayContaining(like(/^spend: agrees .* 1 run/, /^signatures: the documents of 2 gates/)),
  );

  run.edit('01-what/intent.md', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
  appendFileSync(run.path('events.jsonl'), '{"ts":"2026-');
  expect((await examine(run, 0))('warning')).toContainEqual(expect.stringContaining('has 1 torn or invalid line'));

  run.edit('budget.yml', (text) => text.replace('spent_usd: 0.25', 'spent_usd: 9'));
  expect((await examine(run, 1))('problem')).toEqual(like(/spent_usd of 01-what is \$9\.00.* \| set it to 0\.25/));

  run.edit('01-what/intent.md', (text) => `${text}And free shipping.\n`);
  rmSync(run.path('02-how/design.md'));
  run.edit('events.jsonl', (text) => text.replace(/^.*"agent\.result".*\n/m, ''));
  expect((await examine(run, 1, '--ci'))('problem')).toEqual(
    like(
      /^spend: .* what is \$0\.25 in run\.yml, and \$0\.00 in events\.jsonl/,
      /01-what\/intent\.md was changed after what was signed \| undo/,
      /02-how\/design\.md was deleted after how was signed/,
    ),
  );
});

test('agents: not installed, not logged in, and a key that is billed in place of a subscription', async () => {
  const project = await shop({ workspace: { model: 'sonnet', turn_gate: { fallback: ['claude/haiku', 'codex'] } } });
  const missing = await examine(project, 1);
  expect(missing('problem')).toEqual(
    like(/Claude Code is not installed.* \| npm install -g/, /^sandbox: .*bubblewrap/),
  );
  expect(missing('warning')[0]).toMatch(/Codex is not installed.*turn_gate\.fallback/);
  await examine(project, 0, '--ci');

  const api = await scriptedApi(() => ({ text: 'unused' }));
  Object.assign(realAgentsEnv(api, project.env), { ANTHROPIC_API_KEY: '' });
  expect((await examine(project, 1))('problem')).toEqual(like(/not logged in .* \| claude auth login/));
  await examine(project, 0, '--ci');

  writeFiles(project.env.HOME, { '.claude/.credentials.json': '{"claudeAiOauth":{"accessToken":"dummy-login"}}' });
  expect((await examine(project, 0))('ok')).toContainEqual(expect.stringContaining('claude is installed, and has'));
  project.env.ANTHROPIC_API_KEY = 'dummy-key';
  const { all } = await project.tldrx('doctor');
  expect(all).toMatch(/warning .*ANTHROPIC_API_KEY is set, so that key is what gets billed, not your subscription/);
  expect(all).not.toContain('dummy');
});
