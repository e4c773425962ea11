import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type AgentProgress, recoverReport } from '@tldrx/agents';
import { fullTest, inOrder, stoppedClock, writeFiles } from '@tldrx/testkit';
import { execa } from 'execa';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DONE, develop, prepareTurn } from './turn.js';

const SLEEPER = { 'sleeper.sh': '#!/bin/sh\nsleep 999 &\necho $! > sleeper.pid\nwait\n' };
const PATIENTLY = { timeout: 60_000 };

async function isRunning(pid: string | number) {
  const { stdout } = await execa('ps', ['-o', 'stat=', '-p', String(pid).trim()], { reject: false });
  return stdout !== '' && !stdout.startsWith('Z');
}

fullTest('an interrupt ends Claude Code and what it started, and keeps the cost', async () => {
  const turn = await prepareTurn('sonnet', inOrder({ run: './sleeper.sh' }), SLEEPER);
  const stop = new AbortController();
  const launched = turn.launch({ rights: develop(['./sleeper.sh']), signal: stop.signal });
  await vi.waitFor(() => expect(turn.project.read('sleeper.pid')).toMatch(/\d/), PATIENTLY);
  stop.abort();
  const report = await launched;

  expect(report).toMatchObject({ failure: { kind: 'interrupted' }, costBasis: 'measured' });
  expect(report.costUsd).toBeGreaterThan(0);
  expect(await isRunning(turn.project.read('sleeper.pid'))).toBe(false);
});

test.each([
  ['SIGTERM', { costUsd: 0.003, costBasis: 'measured' }],
  ['SIGKILL', { costUsd: null, costBasis: 'unmetered' }],
])('after a %s there is no result event, and the cost is what the transcript says', async (signal, cost) => {
  let group = 0;
  const turn = await prepareTurn('sonnet', ({ step }) => {
    if (step === 0) return { tool: 'Read', input: { file_path: 'cart.js' } };
    process.kill(group, signal);
    return { hang: true };
  });
  const report = await turn.launch({
    onSpawn(pgid) {
      group = pgid;
    },
  });

  expect(turn.lastEvent().type).not.toBe('result');
  expect(report).toMatchObject({ failure: { kind: 'crashed' }, ...cost });
});

fullTest.each(['sonnet', 'codex'])(
  '%s: a slow command is not silence, and a silent model is an outage',
  async (model) => {
    const slow =
      model === 'codex'
        ? { tool: 'exec_command', input: { cmd: './slow.sh', login: false, yield_time_ms: 30_000 } }
        : { run: './slow.sh' };
    const turn = await prepareTurn(model, inOrder(slow, { hang: true }), {
      'slow.sh': '#!/bin/sh\nuntil [ -e go ]; do sleep 0.05; done\necho suite passed\n',
    });
    const clock = stoppedClock();
    let [isInCommand, hasEnded] = [false, false];
    const onProgress = ({ tool }: AgentProgress) => (isInCommand ||= Boolean(tool));
    const launched = turn.launch({ rights: develop(['./slow.sh']), idleMs: 4000, onProgress });
    await clock.until(() => isInCommand);
    clock.advance(60_000);
    turn.project.write({ go: '' });
    await clock.until(() => turn.api.requests.length === 2);
    // Each line that is still on its way starts the silence afresh.
    const finished = launched.finally(() => (hasEnded = true));
    await clock.until(() => {
      clock.advance(100);
      return hasEnded;
    });
    const report = await finished;

    expect(turn.toolResults()[0]).toContain('suite passed');
    expect(report.failure).toMatchObject({ kind: 'provider', message: expect.stringContaining('idle_timeout_s') });
    expect(report.calls).toBe(1);
    if (model === 'sonnet') expect(report.heldUsd).toBeGreaterThan(0);
    expect(report.tokens?.input).toBeGreaterThanOrEqual(1000);
  },
);

fullTest('a program that stays on after its result is ended, and running totals of 1, 3 and 4 are 4', async () => {
  const turn = await prepareTurn('sonnet', inOrder({ result: DONE }));
  await turn.launch();
  // The real program always exits, so a stand-in replays its real closing event.
  const events = [1, 3, 4].map((usd) => JSON.stringify({ ...turn.lastEvent(), total_cost_usd: usd }));
  rmSync(join(turn.env.HOME, 'bin/claude'));
  writeFiles(turn.env.HOME, {
    events: `a wrapper's greeting\n${events.join('\n')}\n`,
    'bin/claude': '#!/bin/sh\necho $$ > pid\ncat "$HOME/events"\nexec sleep 999\n',
  });

  const clock = stoppedClock();
  let hasEnded = false;
  const launched = turn.launch({ idleMs: 1e9, timeoutMs: 1e9 }).finally(() => (hasEnded = true));
  await clock.until(() => {
    clock.advance(200);
    return hasEnded;
  });
  expect(await launched).toMatchObject({ result: DONE, failure: null, costUsd: 4 });
  expect(JSON.parse(turn.inBundle('launch.json')).end.ending).toBe('lingered');
  expect(await isRunning(turn.project.read('pid'))).toBe(false);
});

fullTest('when the engine is killed mid-turn, the agent stops, and its cost is recovered from the bundle', async () => {
  const turn = await prepareTurn('sonnet', inOrder({ run: './sleeper.sh' }), SLEEPER);
  const engine = execa(
    process.execPath,
    [
      '--input-type=module',
      '--eval',
      `import { launchAgent } from '@tldrx/agents';
       await launchAgent({ ...JSON.parse(process.argv[1]), onSpawn: (pgid) => console.log(String(pgid)) });`,
      JSON.stringify({ ...turn.options, rights: develop(['./sleeper.sh']) }),
    ],
    { cwd: import.meta.dirname, env: turn.env, extendEnv: false, reject: false },
  );
  onTestFinished(() => void engine.kill());
  await vi.waitFor(() => expect(turn.project.read('sleeper.pid')).toMatch(/\d/), PATIENTLY);
  engine.kill('SIGKILL');
  for (const pid of [(await engine).stdout, turn.project.read('sleeper.pid')]) {
    expect(pid).toMatch(/^\d+/);
    await vi.waitFor(async () => expect(await isRunning(pid)).toBe(false), PATIENTLY);
  }
  const scratch = () => readdirSync(turn.env.TMPDIR ?? '').filter((name) => name.startsWith('tldrx-turn-'));
  expect(scratch()).toHaveLength(1);

  const report = recoverReport(turn.bundle);
  expect(report).toMatchObject({ failure: { kind: 'lost' }, costBasis: 'measured' });
  expect(report.costUsd).toBeGreaterThan(0);
  expect(scratch()).toEqual([]);
});

test.each(['sonnet', 'codex'])(
  '%s: wherever the stream was cut, recovery gives the answer or says lost',
  async (model) => {
    const turn = await prepareTurn(model, inOrder({ result: DONE }));
    const whole = await turn.launch();
    const { end: _, ...unfinished } = JSON.parse(turn.inBundle('launch.json'));
    writeFiles(turn.bundle, { 'launch.json': JSON.stringify({ ...unfinished, logs: turn.bundle }) });
    const log = join(turn.bundle, 'stdout.log');
    const stream = readFileSync(log);
    const outcomes = new Set();
    for (let length = 0; length < stream.length - 1; length += 50) {
      writeFileSync(log, stream.subarray(0, length));
      const { result, failure, costUsd } = recoverReport(turn.bundle);
      expect(costUsd).toBeNull();
      outcomes.add(failure?.kind ?? JSON.stringify(result));
    }
    writeFileSync(log, stream);

    expect([...outcomes]).toEqual(model === 'codex' ? ['lost'] : ['lost', JSON.stringify(DONE)]);
    expect(recoverReport(turn.bundle)).toEqual({ ...whole, calls: model === 'codex' ? undefined : 1 });
  },
);

fullTest.each(['SIGKILL', null])(
  'calls that Claude Code makes without a stream count too, ended by %s',
  async (signal) => {
    let group = 0;
    const turn = await prepareTurn('sonnet', ({ step, body }) => {
      if (body.stream) return { cut: true };
      // $1.50 or more, at any price that Sonnet has had.
      if (step === 0) return { tool: 'Read', input: { file_path: 'cart.js' }, usage: { output: 150_000 } };
      if (!signal) return { result: DONE };
      process.kill(group, signal);
      return { hang: true };
    });
    const report = await turn.launch({ onSpawn: (pgid) => void (group = pgid) });

    expect(report.calls).toBe(signal ? 1 : 2);
    if (signal) expect(report.heldUsd).toBeGreaterThanOrEqual(3);
    else expect(report.heldUsd).toBeUndefined();
  },
);
