import { spawn, spawnSync } from 'node:child_process';
import { cleanEnv, tempDir } from '@tldrx/testkit';
import { expect, test, vi } from 'vitest';
import { runProcess } from '../src/index.js';
import { startWatchdog } from '../src/watchdog.js';

vi.mock('node:child_process', { spy: true });

test.each(['', '\n', 'a', 'a\n', ' TERM\n'])(
  'a watchdog whose engine died after sending %j in place of an id signals nobody',
  async (input) => {
    await (await startWatchdog({}, 'SIGTERM')).endTree(0);
    const [program, [flag, script, ...args]] = vi.mocked(spawn).mock.calls[0];
    // An empty id is found in every process, so the real kill is kept out of reach.
    const harmless = `kill() { echo "kill $*"; return 1; }\n${script}`;

    expect(spawnSync(program, [flag, harmless, ...args], { input, encoding: 'utf8' }).stdout).toBe('');
  },
);

test('a command can be stopped though its watchdog was killed', async () => {
  const [cwd, stop] = [tempDir(), new AbortController()];
  const onSpawn = () => {
    const shells = vi.mocked(spawn).mock.results.filter(({ value }) => value.spawnfile === '/bin/sh');
    expect(shells.at(-1).value.kill('SIGKILL')).toBe(true);
    stop.abort();
  };
  const argv = ['sh', '-c', 'sleep 10; echo outlived'];
  const result = await runProcess({ argv, cwd, env: cleanEnv(), signal: stop.signal, onSpawn });
  expect(result.ending).toBe('aborted');
  expect(result.output).not.toContain('outlived');
});
