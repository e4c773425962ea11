import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, tempDir } from '@tldrx/testkit';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { cliIn, eventually } from '../support/cli.js';
import { question, shopRun } from '../support/shop.js';
import { worktrees } from '../support/worktrees.js';

fullTest(
  'a workspace that is copied and then moved in the middle of a story goes on in both places, with the work so far',
  async () => {
    const asks = { files: { 'src/half.js': 'begun\n' }, result: { questions: [question('Per line?')] } };
    const run = await shopRun('--scope quick', { script: { developer: [asks, { shell: 'test -f src/half.js' }] } });
    await run.tldrx('run auto', 4);
    await run.tldrx('answer Q1 A');
    const [copy, there] = [join(tempDir(), 'copy'), join(tempDir(), 'there')];
    cpSync(run.dir, copy, { recursive: true });
    expect((await cliIn(copy, run.env).json('run auto')).stories).toMatchObject([{ status: 'done' }]);
    renameSync(run.dir, there);
    expect((await cliIn(there, run.env).json('run auto')).stories).toMatchObject([{ status: 'done' }]);
    expect((await execa('git', ['show', `${run.epic}:src/half.js`], { cwd: there })).stdout).toBe('begun');
  },
);

const DELIVERED = { outcome: 'delivered', spend: { usd: 2, unmetered_turns: 0 } };

/** An engine whose developer has written its files, and waits for `go`. */
async function inTurn(how: 'launch' | 'start' = 'launch') {
  const developer = { signal: 'begun', waitFor: 'go' };
  const script = { all: { cost: 1 }, developer: [developer, {}] };
  const run = await shopRun('--scope quick', {
    script,
    workspace: { notify: { command: ['sh', '-c', 'cat >> "$HOME/told"'] } },
  });
  const engine = run[how](['run', 'auto', '--json', '--root', run.dir], { cwd: '/' });
  await run.agent.raised('begun');
  const there = join(tempDir(), 'over there');
  return { ...run, engine, there, moved: cliIn(there, run.env) };
}

test('an engine follows its workspace when that is moved during a turn, and pays for nothing twice', async () => {
  const run = await inTurn();
  renameSync(run.dir, run.there);
  await run.moved.tldrx('run auto', 2);
  run.agent.raise('go');

  const { stdout, stderr } = await run.engine;
  expect(JSON.parse(stdout)).toMatchObject(DELIVERED);
  expect(stderr).toContain(`The workspace is now at ${run.there}`);
  expect(stderr).not.toContain('Could not notify');
  expect(readFileSync(join(run.env.HOME, 'told'), 'utf8')).toContain('run.finished');
  expect(run.agent.keys()).toEqual(['developer:S1', 'reviewer:S1']);
  expect(existsSync(run.dir)).toBe(false);
  expect(readdirSync(join(run.there, 'tldrx-work', run.run))).not.toContain('.lease');
  expect(worktrees(run)).toEqual([]);
});

fullTest('an engine leaves alone a copy that is put in the old place, which then goes on by itself', async () => {
  const run = await inTurn();
  renameSync(run.dir, run.there);
  cpSync(run.there, run.dir, { recursive: true });
  const before = run.text('run.yml');
  run.agent.raise('go');
  expect(JSON.parse((await run.engine).stdout)).toMatchObject(DELIVERED);
  expect(await run.moved.status()).toMatchObject(DELIVERED);
  expect(run.text('run.yml')).toBe(before);
  expect((await run.json('run auto')).outcome).toBe('delivered');
});

fullTest('a turn that ended after its engine had stopped is settled where the workspace is moved to', async () => {
  const run = await inTurn('start');
  run.engine.kill('SIGSTOP');
  run.agent.raise('go');
  const [{ cwd, turn }] = run.agent.calls();
  await eventually(() => expect(readdirSync(join(cwd, '../../turns', turn))).toContain('result.json'));
  run.engine.kill('SIGKILL');
  await run.engine;
  renameSync(run.dir, run.there);
  expect(await run.moved.json('run auto')).toMatchObject(DELIVERED);
  expect(run.agent.keys()).toEqual(['developer:S1', 'reviewer:S1']);
});

fullTest('a copy that is made during a turn takes neither the lease nor the turn of its original', async () => {
  const run = await inTurn();
  cpSync(run.dir, run.there, { recursive: true });
  expect(await run.moved.json('run auto')).toMatchObject({ outcome: 'delivered', spend: { unmetered_turns: 1 } });
  await run.tldrx('run auto', 2);
  run.agent.raise('go');
  expect(JSON.parse((await run.engine).stdout)).toMatchObject(DELIVERED);
});

fullTest('a loop that waits at a gate sees the signature that is given in the new place', async () => {
  const run = await shopRun('');
  const engine = run.launch('run auto --wait-gates 1h --until plan');
  await eventually(() => expect(run.events('gate.requested')).toHaveLength(1));
  const there = join(tempDir(), 'there');
  renameSync(run.dir, there);
  const moved = cliIn(there, run.env);
  await moved.tldrx('approve');
  expect((await engine).exitCode).toBe(0);
  expect(run.agent.keys()).toEqual(['what', 'how']);
});

fullTest("a host's worktree stays where it is, and git works in it again", async () => {
  const run = await shopRun('--scope quick');
  const [{ cwd }] = (await run.json('next --prepare')).turns;
  const there = join(tempDir(), 'there');
  renameSync(run.dir, there);
  expect((await cliIn(there, run.env).json('next --prepare')).turns).toMatchObject([{ cwd }]);
  expect((await execa('git', ['branch', '--show-current'], { cwd })).stdout).toContain('S1');
  expect((await cliIn(cwd, run.env).status()).run).toBe(run.run);
});

fullTest('a run carries on after a crash although the host has another name by then', async () => {
  const preload = join(tempDir(), 'host-name.cjs');
  writeFileSync(preload, "require('node:os').hostname = () => 'Cafe-Guest-17.local';");
  const run = await shopRun('', { script: { what: [{ signal: 'begun', waitFor: 'never' }, {}] } });
  const engine = run.start('run auto', { env: { ...run.env, NODE_OPTIONS: `--require ${preload}` } });
  await run.agent.raised('begun');
  expect((await run.tldrx('run auto', 2)).stderr).toContain(`process ${engine.pid} on Cafe-Guest-17.local`);
  engine.kill('SIGKILL');
  await engine;
  expect((await run.json('run auto', 4)).waiting.kind).toBe('gate');
});
