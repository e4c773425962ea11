import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, fullTest, stoppedClock, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test, vi } from 'vitest';
import { findProgram, runProcess } from '../src/index.js';

// Starts a child in each way that one can get away from a plain kill, and then prints "ready".
const LEADER = `
const { execFileSync, spawn } = require('node:child_process');
const fs = require('node:fs');
const mode = process.argv[2];
const stubborn = spawn('sh', ['-c', 'trap "" INT TERM; echo; exec sleep 999'], { detached: true });
const orphan = 'const c = child_process.spawn("sleep", ["999"], { detached: true, stdio: "ignore" }); c.unref(); c.pid';
const bare = { PATH: process.env.PATH };
const pids = [
  process.pid,
  stubborn.pid,
  spawn('sleep', ['999'], { stdio: 'inherit', env: bare }).pid,
  Number(execFileSync('node', ['-p', orphan])),
];
if (mode !== 'exit') pids.push(spawn('sleep', ['999'], { detached: true, env: bare }).pid);
process.on('SIGINT', () => { console.log('cost 1.5'); process.exit(0); });
stubborn.stdout.once('data', () => {
  fs.writeFileSync('pids.new', pids.join(','));
  fs.renameSync('pids.new', 'pids');
  console.log('ready');
  if (mode === 'exit') process.exit(0);
});`;

function tree(mode = 'wait') {
  const cwd = tempDir();
  writeFiles(cwd, { 'leader.cjs': LEADER });
  const alive = () => {
    const pids = readFileSync(join(cwd, 'pids'), 'utf8');
    const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', pids], { encoding: 'utf8' });
    return stdout.split('\n').filter((state) => /^\s*[^Z\s]/.test(state)).length;
  };
  return { options: { argv: ['node', 'leader.cjs', mode], cwd, env: cleanEnv() }, alive };
}

test('what a command leaves running ends when it exits, and a neighbour is left alone', async () => {
  const { options, alive } = tree('exit');
  const neighbour = runProcess({ ...options, argv: ['sh', '-c', 'until [ -e done ]; do sleep 0.1; done'] });
  const events: string[] = [];
  const result = await runProcess({
    ...options,
    onSpawn: (pgid) => () => void events.push(`${pgid} ended with ${alive()} alive`),
  });
  const [leader] = readFileSync(join(options.cwd, 'pids'), 'utf8').split(',');
  expect([result.exitCode, events]).toEqual([0, [`${leader} ended with 0 alive`]]);
  writeFiles(options.cwd, { done: '' });
  expect((await neighbour).exitCode).toBe(0);
});

test.for([
  ['its group', 'env -i sleep 999'],
  ['its variable', 'setsid sleep 999'],
])('a lone leftover is found by %s, after commands that left none', async ([, leftover], { skip }) => {
  const { options, alive } = tree();
  skip(leftover.startsWith('setsid') && !findProgram('setsid', options), 'it needs setsid');
  const untilAsleep = 'until ps -o comm= -p $! | grep -q sleep; do kill -0 $! || exit 1; done';
  const argv = ['sh', '-c', `${leftover} >/dev/null 2>&1 & printf %s $! > pids; ${untilAsleep}`];
  for (let round = 0; round < 3; round++) {
    await runProcess({ ...options, argv: ['true'] });
    const { exitCode } = await runProcess({ ...options, argv });
    expect([exitCode, alive()]).toEqual([0, 0]);
  }
});

fullTest('a leftover is found though its parent starts it and exits during the search', async () => {
  const { options } = tree();
  const groups: number[] = [];
  for (let round = 0; round < 60; round++) {
    const argv = ['sh', '-c', `exec >/dev/null 2>&1; (sleep 0.00${round % 6}; sleep 60 &) &`];
    await runProcess({ ...options, argv, onSpawn: (pid) => void groups.push(pid) });
  }
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pgid=', '-o', 'stat='], { encoding: 'utf8' });
  const live = [...stdout.matchAll(/(\d+) +[^Z\s]/g)].map(([, group]) => Number(group));
  expect(live).not.toEqual([]);
  expect(groups.filter((group) => live.includes(group))).toEqual([]);
});

test('an abort sends the stop signal first, keeps the last words, and ends the whole tree', async () => {
  const { options, alive } = tree();
  const stop = new AbortController();
  let before = 0;
  const onLine = () => {
    before ||= alive();
    stop.abort();
  };
  const result = await runProcess({ ...options, signal: stop.signal, stopSignal: 'SIGINT', onLine });
  expect(result).toEqual({ ending: 'aborted', exitCode: null, output: 'ready\ncost 1.5\nInterrupted.' });
  expect([before, alive()]).toEqual([5, 0]);

  const late = await runProcess({ ...options, argv: ['touch', 'started'], signal: stop.signal });
  expect([late.ending, existsSync(join(options.cwd, 'started'))]).toEqual(['aborted', false]);
});

test('a timeout ends a background sleep', async () => {
  const { options, alive } = tree();
  const argv = ['sh', '-c', 'sleep 999 & printf %s $! > pids; touch started; wait'];
  const clock = stoppedClock();
  const running = runProcess({ ...options, argv, timeoutMs: 1500 });
  await clock.until(() => existsSync(join(options.cwd, 'started')));
  expect(alive()).toBe(1);
  clock.advance(1500);
  expect(await running).toEqual({
    ending: 'timeout',
    exitCode: null,
    output: 'Timed out after 1.5 s.',
  });
  expect(alive()).toBe(0);
});

test('an error in a callback ends the process and reaches the caller', async () => {
  const { options, alive } = tree();
  const argv = ['sh', '-c', 'printf %s $$ > pids; echo hi; exec sleep 999'];
  const fail = () => {
    throw new Error('my fault');
  };
  await expect(runProcess({ ...options, argv, onLine: fail })).rejects.toThrow('my fault');
  expect(alive()).toBe(0);
  await expect(runProcess({ ...options, argv, onSpawn: fail })).rejects.toThrow('my fault');
});

test('when the caller is killed the tree ends, and its last words are in the file', async () => {
  const { options, alive } = tree();
  const built = new URL('../dist/index.js', import.meta.url).href;
  const script = `import(${JSON.stringify(built)}).then(({ runProcess }) => runProcess(JSON.parse(process.argv[1])))`;
  const stdoutFile = join(options.cwd, 'out');
  const caller = spawn(process.execPath, [
    '-e',
    script,
    JSON.stringify({ ...options, stdoutFile, stopSignal: 'SIGINT' }),
  ]);
  await vi.waitUntil(() => existsSync(join(options.cwd, 'pids')), 60_000);
  expect(alive()).toBe(5);
  caller.kill('SIGKILL');
  await vi.waitUntil(() => alive() === 0, 60_000);
  expect(readFileSync(stdoutFile, 'utf8')).toBe('ready\ncost 1.5\n');
});
