import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, tempDir, withSandbox } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { eventually, isAlive } from '../support/cli.js';
import { realRun, WITH_NPM, WORK } from './real-shop.js';

const WORKSPACE = '.tldrx/workspace.yml';
const commentsOf = (text: string) => text.match(/#.*/g);

fullTest(
  'a refused write reaches the next prompt, then the owner, whose answer lets the story finish',
  async (context) => {
    const generate = 'mkdir -p ~/.generator && echo S1 > ~/.generator/out && cp ~/.generator/out src/S1.txt';
    const s = await realRun('--scope quick', { developer: () => [...WORK.slice(1), { run: generate }] }, WITH_NPM);
    withSandbox(s.env, context);
    s.write({ [WORKSPACE]: `# Ask before changing this.\n${s.read(WORKSPACE)}` });
    const before = s.read(WORKSPACE);

    const { questions, stories } = await s.json('run auto', 4);
    const refused = 'a write to ~/.generator';
    expect(s.api.prompts('developer').map((prompt) => prompt.includes(refused))).toEqual([false, true]);
    expect(s.stage('build').tasks[0]).toMatchObject({ sandbox: 'on', denied: [refused] });
    expect(stories).toMatchObject([{ status: 'blocked' }]);
    expect(questions).toMatchObject([{ id: 'Q1', title: 'May the sandbox be widened for S1?' }]);

    await s.tldrx('answer Q1 A --decided-by owner');
    expect(parse(s.read(WORKSPACE)).sandbox).toEqual({ allow_write: ['~/.generator'] });
    expect(commentsOf(s.read(WORKSPACE))).toEqual(commentsOf(before));

    expect((await s.json('run auto')).outcome).toBe('delivered');
    expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('S1');
  },
);

fullTest.for(['sonnet', 'codex'])(
  '%s: the reviewer is told what the developer was refused, and runs what it doubts',
  async (model, context) => {
    const s = await realRun(`--scope quick --model ${model}`, {
      developer: () => [{ run: 'echo x > ~/stray' }, ...WORK],
      reviewer: () => [{ run: 'sh test.sh && echo spoiled > src/S1.txt && echo it-ran-$((1 + 1))' }],
    });
    withSandbox(s.env, context);
    expect((await s.json('run auto')).outcome).toBe('delivered');
    expect(s.api.prompts('reviewer')[0]).toContain('was refused `a write to ~/stray`');
    expect(s.api.toolResults('reviewer')[0]).toContain('it-ran-2');
    expect(await s.git('diff', '--name-only', 'main', s.epic)).toBe('src/S1.txt\ntest/S1.test.sh');
    expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('S1');
  },
);

fullTest('a turn cut off by its cap keeps its work and uses no attempt', async () => {
  const dear = { tool: 'Glob', input: { pattern: '*' }, usage: { output: 300_000 } };
  const s = await realRun('--scope quick --budget 2', { developer: (earlier) => (earlier ? [] : [...WORK, dear]) });

  const { waiting } = await s.json('run auto', 2);
  const [cut] = s.stage('build').tasks;
  expect(cut).toMatchObject({ failure: 'capped', cost_usd: expect.closeTo(s.reported(cut.id), 9) });

  await s.tldrx(waiting.command);
  await s.start('run auto');
  expect(s.api.prompts('developer')[1]).toContain('ran out of money');
  expect(s.stage('build').tasks[1]).toMatchObject({ role: 'developer', attempt: 1 });
  expect(s.story('S1').status).toBe('done');
  expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('S1');
});

test('Ctrl-C mid-turn ends the process tree, records the cost and exits 130', async () => {
  const file = join(tempDir(), 'pids');
  const s = await realRun(
    '--scope quick',
    { developer: (earlier) => (earlier ? [] : [...WORK, { run: 'sh slow.sh' }]) },
    { 'slow.sh': `sleep 999 &\necho $$ $! > ${file}\nwait\n` },
  );
  const engine = s.start('run auto');
  await eventually(() => expect(readFileSync(file, 'utf8')).toMatch(/\d \d+\n/));
  const pids = readFileSync(file, 'utf8').split(' ').map(Number);
  expect(pids.map(isAlive)).toEqual([true, true]);
  engine.kill('SIGINT');

  expect((await engine).exitCode).toBe(130);
  expect(pids.map(isAlive)).toEqual([false, false]);
  const [turn] = s.stage('build').tasks;
  expect(turn).toMatchObject({ failure: 'interrupted', cost_usd: expect.closeTo(s.reported(turn.id), 9) });
  expect(turn.cost_usd).toBeGreaterThan(0);

  expect((await s.json('run auto')).outcome).toBe('delivered');
});

fullTest.each([
  ['claude', 'ANTHROPIC_API_KEY', 'claude auth login', '@anthropic-ai/claude-code'],
  ['codex', 'SCRIPTED_CREDENTIAL', 'set SCRIPTED_CREDENTIAL', '@openai/codex'],
])('%s, logged out or missing, says what to type or install', async (model, key, login, install) => {
  const s = await realRun(`--scope docs --model ${model}`);

  delete s.env[key];
  expect((await s.json('run auto', 2)).error.fix).toContain(login);
  expect(s.events('agent.spawned')).toHaveLength(1);

  rmSync(join(s.env.HOME, 'bin', model));
  expect((await s.json('run auto', 2)).error.fix).toContain(install);
  expect(s.events('agent.spawned')).toHaveLength(1);
  expect(s.api.requests).toEqual([]);
});
