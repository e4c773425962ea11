import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from '@tldrx/schemas';
import { cleanEnv, type Files, stoppedClock, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test, vi } from 'vitest';
import { type LaunchOptions, launchAgent, parseModel, recoverReport } from '../src/index.js';

const DONE = { summary: 'Done.' };
const give = (result: unknown) => `echo '${JSON.stringify(result)}' > "$TLDRX_BUNDLE/result.json"`;

function prepare(script: string, command: Command = 'bin/agent', files: Files = {}) {
  const [root, cwd, bundle] = [tempDir(), tempDir(), tempDir()];
  const declared = { local: { command } };
  const env = cleanEnv();
  writeFiles(root, { 'bin/agent': `#!/bin/sh\n${script}\n`, ...files });
  writeFiles(bundle, { 'prompt.md': 'Add bulk pricing.' });
  const launch = (changes: Partial<LaunchOptions> = {}) =>
    launchAgent({
      model: parseModel('local', declared),
      setup: { root, env, declared },
      turn: 't1',
      bundle,
      cwd,
      rights: { kind: 'read' },
      maxUsd: 5,
      timeoutMs: 60_000,
      idleMs: 60_000,
      ...changes,
    });
  return { root, cwd, bundle, env, declared, launch, read: (name: string) => readFileSync(join(cwd, name), 'utf8') };
}

test("it runs in the turn's folder, with the prompt on stdin and the turn's variables", async () => {
  const turn = prepare(`cat > prompt; env > env; echo finished; ${give({ ...DONE, cost_usd: 1.25 })}`);
  Object.assign(turn.env, { CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: 'outer', CLAUDE_CODE_USE_BEDROCK: '1' });
  const report = await turn.launch({ model: parseModel('local/big', turn.declared), systemText: 'Mind the cents.' });

  expect(report).toEqual({
    result: { ...DONE, cost_usd: 1.25 },
    failure: null,
    costUsd: 1.25,
    costBasis: 'declared',
    denied: [],
    lastWords: 'finished',
  });
  expect(turn.read('prompt')).toBe('Mind the cents.\n\nAdd bulk pricing.');
  const variables = turn.read('env').split('\n');
  expect(variables).toEqual(
    expect.arrayContaining([`TLDRX_BUNDLE=${turn.bundle}`, 'TLDRX_TURN=t1', 'TLDRX_MODEL=big']),
  );
  expect(variables.filter((line) => line.startsWith('CLAUDE'))).toEqual(['CLAUDE_CODE_USE_BEDROCK=1']);
  expect(readdirSync(turn.env.TMPDIR ?? '')).toEqual([]);
});

test("its script comes from the workspace, never from the worktree's copy; other arguments stay", async () => {
  const script = `require('fs').writeFileSync(process.env.TLDRX_BUNDLE + '/result.json',
    JSON.stringify([process.argv.slice(2), process.env.LEVEL, process.env.TLDRX_MODEL]))`;
  const command = { steps: ['true', 'node --no-warnings bin/agent.js README.md'], env: { LEVEL: 3 } };
  const turn = prepare('', command, { 'bin/agent.js': script, 'README.md': '' });
  writeFiles(turn.cwd, { 'bin/agent.js': 'process.exit(9)' });
  turn.env.TLDRX_MODEL = 'from-an-outer-turn';

  expect((await turn.launch()).result).toEqual([['README.md'], '3', null]);
});

test.each([
  [`${give({ ...DONE, cost_usd: 1 })}; echo broke >&2; exit 3`, 'crashed', 'code 3: broke', 1],
  [`${give({ cost_usd: 0.5 })}; exit 75`, 'provider', 'exit 75', 0.5],
  [`${give({ ...DONE, cost_usd: 2 })}; kill -9 $$`, 'crashed', 'signal', 2],
  [[1, 3, 4].map((cost_usd) => give({ cost_usd })).join(';'), 'no-result', 'a cost and no result', 4],
  ['echo "429: usage limit"', 'no-result', 'no result.json', null],
  ['mkdir "$TLDRX_BUNDLE/result.json"', 'no-result', 'no result.json', null],
  ['echo "{" > "$TLDRX_BUNDLE/result.json"', 'no-result', 'not JSON', null],
  [`node -p "'0'.repeat(2 ** 24)" > "$TLDRX_BUNDLE/result.json"`, 'no-result', '4 MB', null],
])('%s is %s', async (script, kind, message, costUsd) => {
  const turn = prepare(script);
  const report = await turn.launch();

  expect(report).toMatchObject({
    result: undefined,
    failure: { kind, message: expect.stringContaining(message) },
    costUsd,
  });
  expect(recoverReport(turn.bundle)).toEqual(report);
});

test.each([
  [0, 0, 'declared'],
  [undefined, null, 'unmetered'],
  [-1, null, 'unmetered'],
  ['2', null, 'unmetered'],
])('a cost_usd of %j is %j, %s', async (cost_usd, costUsd, costBasis) => {
  expect(await prepare(give({ ...DONE, cost_usd })).launch()).toMatchObject({ failure: null, costUsd, costBasis });
});

test('a result with a byte-order mark and CRLF is the same result', async () => {
  const turn = prepare('cp saved.json "$TLDRX_BUNDLE/result.json"');
  writeFiles(turn.cwd, { 'saved.json': '\uFEFF{\r\n"summary": "Done."\r\n}\r\n' });

  expect((await turn.launch()).result).toEqual(DONE);
});

test("an earlier launch's result does not pass for this one's, even when it left a folder", async () => {
  for (const path of ['result.json', 'result.json/inside']) {
    const turn = prepare('true');
    writeFiles(turn.bundle, { [path]: JSON.stringify(DONE) });
    expect((await turn.launch()).failure?.kind).toBe('no-result');
  }
});

test('one that writes its result and never exits is ended, and the result kept', async () => {
  const turn = prepare(`${give(DONE)}; touch answered; sleep 999`);
  const clock = stoppedClock();
  const launched = turn.launch();
  await clock.until(() => existsSync(join(turn.cwd, 'answered')));
  clock.advance(5100);

  expect(await launched).toMatchObject({ result: DONE, failure: null });
  expect(JSON.parse(readFileSync(join(turn.bundle, 'launch.json'), 'utf8')).end.ending).toBe('lingered');
});

test('silence is idleness, and dots on one line are not', async () => {
  expect((await prepare('sleep 999').launch({ idleMs: 200 })).failure?.kind).toBe('idle');
  const dotting = prepare('while true; do printf .; sleep 0.02; done');
  const log = join(dotting.bundle, 'stdout.log');
  const dots = () => (existsSync(log) ? readFileSync(log).length : 0);
  const clock = stoppedClock();
  const launched = dotting.launch({ idleMs: 5000, timeoutMs: 6000 });
  for (let second = 0; second < 6; second += 1) {
    const before = dots();
    await clock.until(() => dots() > before + 2);
    clock.advance(1000);
  }
  expect((await launched).failure?.kind).toBe('timeout');
});

test('a timeout leaves nothing running, not even in the background', async () => {
  const turn = prepare('sleep 999 & echo $! > pid; touch started; wait', { steps: ['bin/agent'], timeout_s: 2 });
  const clock = stoppedClock();
  const launched = turn.launch();
  await clock.until(() => existsSync(join(turn.cwd, 'started')));
  clock.advance(2000);

  expect((await launched).failure?.kind).toBe('timeout');
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', turn.read('pid').trim()], { encoding: 'utf8' });
  expect(stdout).toMatch(/^(Z.*\n)?$/);
});

test('an interrupt keeps the running total, and one that came first launches nothing', async () => {
  const turn = prepare(`${give({ cost_usd: 1.5 })}; touch started; sleep 999`);
  expect((await turn.launch({ signal: AbortSignal.abort() })).failure?.kind).toBe('interrupted');
  expect(existsSync(join(turn.cwd, 'started'))).toBe(false);

  const stop = new AbortController();
  const launched = turn.launch({ signal: stop.signal });
  await vi.waitFor(() => turn.read('started'), { timeout: 120_000 });
  stop.abort();
  expect(await launched).toMatchObject({ failure: { kind: 'interrupted' }, costUsd: 1.5 });
});

test('a program that cannot start says why', async () => {
  const turn = prepare('', 'bin/agent', { 'bin/agent': '#!/bin/sh\r\ntrue\r\n' });

  expect((await turn.launch()).failure).toMatchObject({ kind: 'crashed', message: expect.stringContaining('CRLF') });
});

test('its last words are bounded and cannot steer a terminal', async () => {
  const { lastWords } = await prepare(`node -p "'x'.repeat(1e6) + '\\x1b[2J\\x07end'"`).launch();

  expect(lastWords).toBe(`…${'x'.repeat(1996)}end`);
});

test('a launch that was never settled is recovered, or lost', async () => {
  const turn = prepare('cp "$TLDRX_BUNDLE/launch.json" .');
  expect(recoverReport(turn.bundle)).toMatchObject({ failure: { kind: 'interrupted' }, costUsd: 0 });
  // A turn that another machine launched has no bundle here.
  expect(recoverReport(`${turn.bundle}-elsewhere`)).toMatchObject({ failure: { kind: 'lost' }, costUsd: null });
  await turn.launch();
  // The record as it stood while the agent ran, which is what a killed engine leaves.
  writeFiles(turn.bundle, { 'launch.json': turn.read('launch.json'), 'result.json': '{"summary": "Do' });
  expect(recoverReport(turn.bundle)).toMatchObject({ failure: { kind: 'lost' }, costUsd: null });
  writeFiles(turn.bundle, { 'result.json': JSON.stringify({ ...DONE, cost_usd: 2 }) });
  expect(recoverReport(turn.bundle)).toMatchObject({ result: DONE, failure: null, costUsd: 2 });
});
