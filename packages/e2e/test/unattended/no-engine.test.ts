import { setTimeout as sleep } from 'node:timers/promises';
import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { eventually } from '../support/cli.js';
import { shopRun } from '../support/shop.js';
import { inbox } from './inbox.js';

test("a run whose engine was killed says so, in its status and in another run's heartbeat", async () => {
  const box = inbox();
  const s = await shopRun('--scope quick', {
    workspace: box.workspace,
    script: { developer: { signal: 'began', waitFor: 'go' } },
  });
  const engine = s.start('run auto');
  await s.agent.raised('began');
  expect(await s.status()).toMatchObject({ status: 'running', needs_engine: false, next: null });
  engine.kill('SIGKILL');
  await engine;

  const command = `tldrx run auto --run ${s.run}`;
  await eventually(async () =>
    expect(await s.status()).toMatchObject({ status: 'ready', engine: null, needs_engine: true, next: command }),
  );
  const { stdout } = await s.tldrx('run status');
  expect(stdout).toContain('nothing is working on it');
  expect(stdout).toContain(`Next: ${command}`);
  expect(stdout).not.toMatch(/running|\$0\.00/);
  expect((await s.tldrx('run list')).stdout).toContain('nothing is working on it');

  await s.open('', 'other');
  const other = s.start('run auto --run other --notify-every 200ms --wait-gates 1h');
  const beat = await box.first(({ kind }) => kind === 'status');
  expect(beat).toMatchObject({
    summary: expect.stringContaining(command),
    detail: { needs_engine: [{ run: s.run, command }] },
  });
  other.kill('SIGINT');
  await other;

  await s.tldrx('next --discard-pending --run bulk');
  expect(s.stage('build').tasks).toMatchObject([{ status: 'cancelled' }]);
});

fullTest('time asleep is not silence', async () => {
  const s = await shopRun('--scope quick', {
    workspace: { idle_timeout_s: 4 },
    script: { developer: { signal: 'began', waitFor: 'woken' } },
  });
  // In a group of its own, since a group with a stopped process gets SIGHUP when its parent ends.
  const engine = s.start('run auto', { detached: true });
  await s.agent.raised('began');
  const processes = [Number(engine.pid), s.agent.calls()[0].pid];
  for (const pid of processes) process.kill(pid, 'SIGSTOP');
  await sleep(5000);
  for (const pid of processes) process.kill(pid, 'SIGCONT');
  await sleep(300);
  s.agent.raise('woken');
  expect((await engine).exitCode).toBe(0);
  expect(s.stage('build').tasks.map(({ status }) => status)).toEqual(['done', 'done']);
});
