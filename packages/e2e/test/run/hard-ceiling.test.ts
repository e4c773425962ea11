import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { realRun, WORK } from '../real-runs/real-shop.js';
import { eventually } from '../support/cli.js';
import { killClaude } from '../support/real-agents.js';
import { shopRun } from '../support/shop.js';

const endless = (reply) => Array.from({ length: 500 }, () => reply);
const tasks = (s) => s.stage('build').tasks;

test('Claude Code is killed after $6 of calls, and the $8 ceiling holds', async () => {
  // $0.50 a call, at $5 and $25 a million tokens.
  const usage = { input: 50_000, output: 10_000 };
  const s = await realRun(
    '--scope quick --budget 8 --model claude/claude-opus-4-6',
    { developer: () => endless({ tool: 'Glob', input: { pattern: 'src/*' } }) },
    {},
    ({ step }) => {
      if (step < 12 || tasks(s).length > 1) return undefined;
      killClaude(s.env);
      return { hang: true };
    },
    usage,
  );
  const { error, spend } = await s.json('run auto', 2);
  expect(tasks(s)[0]).toMatchObject({ cost_usd: null, cost_basis: 'unmetered', held_usd: expect.closeTo(6.5, 6) });
  expect(s.api.served() * 0.5).toBeLessThanOrEqual(8);
  expect(spend).toEqual({ usd: expect.closeTo(s.api.served() * 0.5 - 6, 6), unmetered_turns: 1 });
  expect(error.message).toContain('up to $6.50 more in turns whose cost was lost');
  expect((await s.tldrx('budget show')).stdout).toContain('$6.50 is held');
  expect((await s.json('cost')).warnings).toEqual([expect.stringContaining('$6.50 is held')]);
  expect(s.events('budget.warned')[0].payload.message).toMatch(/\$6.50 more .* 80% or more/);
});

fullTest('a lost turn that left no log holds its whole cap', async () => {
  const s = await realRun('--scope quick --budget 8', { developer: () => [{ hang: true }] });
  const engine = s.start('run auto');
  await eventually(() => expect(s.api.requests).toHaveLength(1));
  engine.kill('SIGKILL');
  await engine;
  const [{ id, reserved_usd }] = tasks(s);
  await s.tldrx('next --dry-run');
  rmSync(s.bundle(id), { recursive: true, maxRetries: 5 });
  await s.tldrx('next --discard-pending');
  expect(tasks(s)).toMatchObject([{ cost_usd: null, held_usd: reserved_usd }]);
  expect((await s.json('budget show')).left_usd).toBeCloseTo(8 - reserved_usd, 6);
});

fullTest('a silent turn of an agent that declares costs holds its cap', async () => {
  const s = await shopRun('', {
    script: { all: { cost: 0.25 }, what: [{ waitFor: 'never' }, {}] },
    workspace: { idle_timeout_s: 3 },
  });
  await s.tldrx('run auto', 4);
  expect((await s.json('budget show')).held_usd).toBe(s.events('agent.spawned')[0].payload.max_usd);
});

test("a price that Claude Code only guessed is the user's own, or else unknown", async () => {
  const s = await realRun('--scope docs --gates all --model claude/qwen3-coder', {}, {}, undefined, {
    input: 100_000,
    output: 0,
  });
  await s.tldrx('next', 4);
  expect(s.reported('t1')).toBeGreaterThan(0.2);
  expect(s.stage('what').tasks).toMatchObject([{ cost_usd: null, cost_basis: 'unmetered' }]);
  expect((await s.json('budget show')).spent_tokens).toBe(100_000);

  appendFileSync(join(s.dir, '.tldrx/workspace.yml'), 'turn_gate: {prices: {qwen3-coder: {input: 0.2, output: 1}}}\n');
  await s.tldrx('reject --note "once more"');
  await s.tldrx('next', 4);
  expect(s.stage('what').tasks[1]).toMatchObject({ cost_usd: 0.02, cost_basis: 'declared' });
});

test("the tokens of Codex's sub-agents are recorded", async () => {
  const spawn = { tool: 'collaboration.spawn_agent', input: { task_name: 'look', message: 'Look around.' } };
  const wait = { tool: 'collaboration.wait_agent', input: {} };
  const s = await realRun('--model codex', { what: () => [spawn, wait] }, {}, ({ headers }) =>
    headers['x-openai-subagent'] ? { text: 'Seen.', usage: { input: 500_000, output: 100 } } : undefined,
  );
  await s.tldrx('next', 4);
  expect(s.stage('what').tasks[0].tokens.input).toBeGreaterThan(500_000);
  expect((await s.json('budget show')).spent_tokens).toBe(500_100 + 1100 * (s.api.served() - 1));
});

fullTest(
  'a Codex turn that passes its share is ended with its work kept, and budget raise lifts the ceiling',
  async () => {
    let runsAway = true;
    const dear = { run: 'sleep 1', usage: { input: 60_000 } };
    const s = await realRun('--scope quick --model codex', {
      developer: (earlier) => (runsAway ? [...(earlier ? [] : WORK), ...endless(dear)] : []),
    });
    expect(s.budget().ceiling_tokens).toBe(30_000_000);
    writeFileSync(s.path('budget.yml'), s.text('budget.yml').replace('30000000', '200000'));
    const { error } = await s.json('run auto', 2);
    expect(new Set(tasks(s).map(({ failure }) => failure))).toEqual(new Set(['capped']));
    expect(error.message).toMatch(/have used 2\d\d,\d00 tokens, and ceiling_tokens is 200,000/);
    expect(s.events('budget.warned')).toMatchObject([{ payload: { of: 'tokens' } }]);

    runsAway = false;
    await s.tldrx(error.fix);
    expect((await s.json('run auto')).outcome).toBe('delivered');
    expect(s.story('S1').attempts).toBe(1);
    expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('S1');
  },
);

fullTest('a run that is cancelled during a turn has nothing reserved', async () => {
  const s = await shopRun('--scope quick', { script: { developer: { signal: 'began', waitFor: 'never' } } });
  const engine = s.launch('run auto');
  await s.agent.raised('began');
  await s.tldrx('run cancel --note "not needed"');
  await engine;
  expect((await s.json('budget show --run bulk')).reserved_usd).toBe(0);
});
