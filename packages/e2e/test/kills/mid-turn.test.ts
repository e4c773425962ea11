import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { realRun, WORK } from '../real-runs/real-shop.js';
import { eventually, isAlive } from '../support/cli.js';
import { shopRun } from '../support/shop.js';

/** The agent that the lease lists. */
const agentIn = (lease: string) => Number(/group_(\d+)/.exec(readdirSync(lease).join())?.[1]);

/** Kills the engine, and says how long its agent outlived it. That is a figure for the soak, and is not asserted. */
async function killEngine(engine, agent: number) {
  expect(isAlive(agent)).toBe(true);
  const killed = performance.now();
  engine.kill('SIGKILL');
  await eventually(() => expect(isAlive(agent)).toBe(false));
  return `stopped ${((performance.now() - killed) / 1000).toFixed(2)} s after its engine was killed`;
}

test('Claude Code stops with its engine, its cost is recovered, and the next try finds its work', async ({
  annotate,
}) => {
  const endless = Array.from({ length: 5000 }, () => ({ tool: 'Glob', input: { pattern: 'src/*' } }));
  const s = await realRun('--scope quick', { developer: (earlier) => (earlier ? [] : [...WORK, ...endless]) });
  const engine = s.start('run auto');
  await eventually(() => expect(s.api.toolResults('developer').length).toBeGreaterThan(WORK.length));
  await annotate(`Claude Code ${await killEngine(engine, agentIn(s.path('.lease')))}`);

  expect((await s.json('next')).outcome).toBe('delivered');
  const [cut, again] = s.stage('build').tasks;
  expect(cut).toMatchObject({ failure: 'lost', cost_basis: 'measured' });
  expect(cut.cost_usd).toBeGreaterThan(0);
  expect(again).toMatchObject({ role: 'developer', attempt: 1, status: 'done' });
  expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('S1');
});

fullTest(
  'what Claude Code finished while its engine was suspended, then killed, is settled with no other launch',
  async () => {
    let suspend = () => {};
    const s = await realRun('--scope quick', {
      developer() {
        suspend();
        return WORK;
      },
    });
    const engine = s.start('run auto');
    suspend = () => void engine.kill('SIGSTOP');
    await eventually(() => s.reported(s.stage('build').tasks[0].id));
    engine.kill('SIGKILL');
    await engine;
    const [{ id, status }] = s.stage('build').tasks;
    expect(status).toBe('running');

    expect((await s.json('next')).outcome).toBe('delivered');
    expect(s.api.prompts('developer')).toHaveLength(1);
    expect(s.stage('build').tasks[0]).toMatchObject({ status: 'done', cost_usd: expect.closeTo(s.reported(id), 9) });
    expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('S1');
  },
);

fullTest(
  'an agent that ignores signals is ended too, its turn is unmetered, and its work is kept',
  async ({ annotate }) => {
    const deaf = 'trap "" TERM INT HUP; echo $$ > "$HOME/deaf"; while :; do sleep 1; done';
    const s = await shopRun('--scope quick', {
      script: { all: { cost: 1 }, developer: [{ shell: deaf }, { files: {} }] },
    });
    const engine = s.start('run auto');
    const pid = () => Number(readFileSync(join(s.env.HOME, 'deaf'), 'utf8'));
    await eventually(() => expect(pid()).toBeGreaterThan(0));
    await annotate(`An agent that ignores signals ${await killEngine(engine, pid())}`);

    expect(await s.json('next')).toMatchObject({ outcome: 'delivered', spend: { unmetered_turns: 1 } });
    expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('S1');
  },
);
