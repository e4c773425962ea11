import { appendFileSync } from 'node:fs';
import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { isAlive } from '../support/cli.js';
import { shopRun } from '../support/shop.js';
import { inbox } from '../unattended/inbox.js';

fullTest(
  "an agent that charges and never finishes is stopped by the scope's ceiling, and the raise line is enough",
  async () => {
    const s = await shopRun('--scope spike', { script: { what: { cost: 1, result: { claims: [] } } } });
    for (let round = 0; round < 4; round += 1) await s.tldrx('run auto', 5);
    const { error } = await s.json('run auto', 2);
    await s.tldrx('next', 2);
    expect(s.agent.calls()).toHaveLength(8);
    expect(s.events('budget.blocked')).toHaveLength(1);
    expect(s.events('budget.warned').map(({ payload }) => payload.of)).toEqual(['stage', 'run']);
    expect((await s.status()).waiting).toMatchObject({ kind: 'budget', command: error.fix });

    await s.tldrx(error.fix);
    s.agent.rescript({ all: { cost: 0.1 } });
    await s.tldrx('run auto', 4);
    expect((await s.json('budget show')).spent_usd).toBe(8.2);
  },
);

test('on_exceed: block refuses a stage past its share, until that share is raised', async () => {
  const s = await shopRun('--budget 25', { script: { what: { cost: 3.8 } } });
  s.edit('budget.yml', (text) => text.replace('on_exceed: warn', 'on_exceed: block'));
  await s.tldrx('next', 4);
  expect(s.agent.calls()[0].max_usd).toBe(4);
  await s.tldrx('reject --note again');
  const { error } = await s.json('next', 2);
  expect(error.fix).toContain('--stage what');
  await s.tldrx(error.fix);
  await s.tldrx('next', 4);
});

fullTest('a result that crosses the ceiling is kept, and its automatic gate falls to a person', async () => {
  const s = await shopRun('--budget 2 --gates none', { script: { what: { cost: 2.5 } } });
  expect((await s.json('run auto', 4)).waiting.reasons).toEqual(['budget']);
  expect(s.text('01-what/intent.md')).toContain('Written in turn t1');
});

fullTest('--max-usd is checked between turns, and counts this loop alone', async () => {
  const s = await shopRun('--gates none', { script: { all: { cost: 0.7 } } });
  await s.tldrx('run auto --max-usd 1', 2);
  expect(s.agent.keys()).toEqual(['what', 'how']);
  await s.tldrx('run auto --max-usd 1 --until build');
  expect((await s.status()).spend.usd).toBe(2.1);
});

fullTest('unmetered turns hold no gate and never read as $0.00, but their number is limited', async () => {
  const s = await shopRun('--gates none', { script: { what: { cost: 0.5 } } });
  s.edit('budget.yml', (text) => text.replace('max_unmetered_turns: 60', 'max_unmetered_turns: 1'));
  const { error } = await s.json('run auto', 2);
  expect(s.agent.keys()).toEqual(['what', 'how']);
  const { stdout } = await s.tldrx('run status');
  expect(stdout).toMatch(/at least \$0\.50.*1 turn unmetered/);
  expect(stdout).not.toContain('$0.00');
  await s.tldrx(error.fix);
  await s.tldrx('run auto --until build');
  expect(s.agent.keys().at(-1)).toBe('plan');
});

test('a raise typed mid-turn survives, a second engine is refused, and a cancel ends the turn', async () => {
  const s = await shopRun('--gates none --budget 25', {
    script: { what: { signal: 'what', waitFor: 'go' }, how: { background: true, signal: 'how', waitFor: 'never' } },
  });
  const loop = s.start('run auto');
  await s.agent.raised('what');
  await s.tldrx('budget raise 30 --note more');
  expect((await s.tldrx('next', 2)).stderr).toContain(String(loop.pid));
  s.agent.raise('go');
  await s.agent.raised('how');
  await s.tldrx('run cancel --note "not needed"');

  expect((await loop).exitCode).toBe(2);
  expect(isAlive(Number(await s.agent.raised('background')))).toBe(false);
  expect(await s.status()).toMatchObject({ status: 'cancelled', ceiling_usd: 30 });
  expect((await s.json('run list --open')).runs).toEqual([]);
});

fullTest('an engine that is killed at every try still runs out of tries', async () => {
  const script = { what: [0, 1, 2].map((round) => ({ signal: `try${round}`, waitFor: 'never' })) };
  const s = await shopRun('', { script });
  for (const round of [0, 1, 2]) {
    const loop = s.start('next');
    await s.agent.raised(`try${round}`);
    loop.kill('SIGKILL');
    await loop;
  }
  appendFileSync(s.path('events.jsonl'), '{"ts":"torn');
  await s.tldrx('next', 5);
  expect(s.agent.calls()).toHaveLength(3);
  expect(s.text('events.jsonl')).toContain('{"ts":"torn\n{');
});

fullTest('a turn that times out leaves nothing running', async () => {
  const s = await shopRun('', {
    workspace: { turn_timeout_s: 4 },
    script: { what: [{ background: true, waitFor: 'never' }, {}] },
  });
  await s.tldrx('next', 4);
  expect(s.events('agent.result')[0].payload.failure).toBe('timeout');
  expect(isAlive(Number(await s.agent.raised('background')))).toBe(false);
});

test('every view agrees with a loop that --model took to a limit, and the next loop is free of that model', async () => {
  const box = inbox({ events: ['budget.blocked'] });
  const s = await shopRun('--scope spike --gates none', { workspace: { model: 'claude', ...box.workspace } });
  s.edit('budget.yml', (text) => text.replace('max_unmetered_turns: 60', 'max_unmetered_turns: 1'));
  const { waiting } = await s.json('run auto --model puppet', 2);
  expect((await s.status()).waiting).toEqual(waiting);
  expect(box.all()).toMatchObject([{ command: waiting.command }]);
  expect((await s.json('next --dry-run')).turns).toMatchObject([{ model: 'claude' }]);

  await s.tldrx(waiting.command);
  await s.tldrx('run auto --model puppet');
  expect(s.yaml()).not.toHaveProperty('model_override');
});
