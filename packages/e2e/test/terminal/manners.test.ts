import { mkdirSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, fullTest, tempDir } from '@tldrx/testkit';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CLI, cliIn } from '../support/cli.js';
import { shop, shopRun } from '../support/shop.js';

const lastLine = (text) => text.trimEnd().split('\n').at(-1);
const nowhere = () => cliIn(tempDir(), cleanEnv());

test.each([
  ['aprove --note "it is right"', 'Did you mean "approve"?', "tldrx approve --note 'it is right'"],
  ['run stauts bulk', 'Did you mean "run status"?', 'tldrx run status bulk'],
  ['status', 'Did you mean "run status"?', 'tldrx run status'],
  ['run lsit --help', 'Did you mean "run list"?', 'tldrx run list --help'],
  ['list', '"packs list" or "run list"?', 'tldrx --help'],
  ['run frobnicate', 'there is no command "run frobnicate"\n', 'tldrx run --help'],
  ['run auto --maxusd=5', 'Did you mean --max-usd?', 'tldrx run auto --max-usd=5'],
  ['answer Q1 B --contineu', 'Did you mean --continue?', 'tldrx answer Q1 B --continue'],
  ['next --frobnicate', 'next has no flag --frobnicate\n', 'tldrx next --help'],
  ['run cancel', 'Missing required flag --note\nExample: tldrx run cancel --note', 'tldrx run cancel --help'],
])('the slip in "%s" is named, with the line to type', async (line, said, fix) => {
  const { stdout, stderr } = await nowhere().tldrx(line, 1);
  expect(stderr).toContain(said);
  expect(lastLine(stderr)).toBe(`Fix: ${fix}`);
  expect(stdout).toBe('');
});

fullTest('help comes with -h, --help or help, and global flags may come first', async () => {
  const { tldrx, start } = nowhere();
  const { stdout } = await tldrx('run new --help');
  expect(stdout).toMatch(/EXAMPLES\s+\$ tldrx run new bulk-pricing/);
  for (const line of ['run new -h', 'help run new']) expect((await tldrx(line)).stdout).toBe(stdout);
  expect((await tldrx('-h')).stdout).toMatch(/^ {2}approve +Sign the gate/m);
  expect((await tldrx('budget')).stdout).toMatch(/^ {2}budget raise +Raise/m);
  expect(JSON.parse((await start('--json --root . run list')).stdout).error.code).toBe('no-workspace');
  expect((await tldrx('packs match -- --json')).stdout).toMatch(/^No pack/);
});

test('a bare tldrx shows what waits, and ends with the line to type', async () => {
  expect(lastLine((await nowhere().tldrx([])).stdout)).toBe('Next: tldrx init');
  const s = await shop();
  const bare = async () => (await s.tldrx([])).stdout;
  expect(lastLine(await bare())).toMatch(/^Next: tldrx run new/);
  const first = await s.open();
  const { gate } = await s.json('run auto', 4);
  expect(lastLine(await bare())).toBe(`Sign: ${gate.approve_command}`);
  const second = await s.open('', 'other');
  expect(await bare()).toContain(`${first.run} · awaiting gate`);
  expect((await s.json('')).runs.map(({ next }) => next)).toEqual([
    gate.approve_command,
    `tldrx run auto --run ${second.run}`,
  ]);
});

test('an error whose fix is in words still ends with a line to type', async () => {
  const s = await shopRun('');
  const endOf = async (line, exitCode) => lastLine((await s.tldrx(line, exitCode)).stderr);
  expect(await endOf('show plans', 1)).toBe('Next: tldrx show --help');
  expect(await endOf(`answer Q7 A --run ${s.run}`, 3)).toBe(`Next: tldrx run status --run ${s.run}`);
  expect((await s.json('answer Q7 A', 3)).error.fix).toBe('tldrx run status');
  s.edit('budget.yml', (text) => text.replace(/^ceiling_usd: .*/m, 'ceiling_usd: [lots]'));
  expect(await endOf('budget show', 1)).toBe('Next: tldrx budget show');
});

test('a fault that nobody foresaw has no stack trace unless it is asked for', async () => {
  const dir = tempDir();
  const env = cleanEnv();
  const fault = 'process.stdout.write=()=>{setImmediate(()=>{throw new Error("out of the blue")})}';
  writeFileSync(join(dir, 'fault.cjs'), fault);
  const failing = (more = {}) =>
    cliIn(dir, { ...env, NODE_OPTIONS: '--require ./fault.cjs', ...more }).tldrx('gate template', 1);
  expect((await failing()).stderr).toBe(
    'tldrx: out of the blue\nFix: to see where it happened: TLDRX_DEBUG=1 tldrx gate template',
  );
  expect((await failing({ TLDRX_DEBUG: '1' })).stderr).toMatch(/^ +at .*fault\.cjs/m);
});

fullTest(
  'a slow reader gets the whole output, and one that leaves early gets no complaint and stops no work',
  async () => {
    const s = await shopRun('--scope spike --gates none');
    const sh = (line, input = '') =>
      execa('bash', ['-o', 'pipefail', '-c', line, CLI], { cwd: s.dir, env: s.env, extendEnv: false, input });
    const prompts = 'Fix the XSS in search\n'.repeat(20_000);
    const slow = await sh('node "$0" packs match --lines --json | (sleep 1; cat)', prompts);
    expect(JSON.parse(slow.stdout).matches).toHaveLength(20_000);
    expect((await sh('node "$0" packs match --lines | sed 1q', prompts)).stderr).toBe('');
    await sh('node "$0" run auto 2>&1 | true');
    expect((await s.status()).status).toBe('done');
  },
);

test('the compiled code that run status keeps changes nothing but speed', async () => {
  const s = await shopRun('');
  const status = async (env = {}) => (await cliIn(s.dir, { ...s.env, ...env }).tldrx('run status', 0, {})).all;
  const folder = join(s.env.TLDRX_HOME, 'compiled');
  // A link to what other tests share.
  unlinkSync(folder);
  const first = await status();
  expect(readdirSync(folder)).toContain('run-status.main.cjs.v8');
  expect(await status()).toBe(first);
  const whole = readFileSync(join(folder, 'run-status.main.cjs.v8'));
  writeFileSync(join(folder, 'run-status.main.cjs.v8'), whole.subarray(0, 5000));
  expect(await status()).toBe(first);
  expect(readFileSync(join(folder, 'run-status.main.cjs.v8')).length).toBeGreaterThan(5000);

  const blocked = join(tempDir(), 'home');
  mkdirSync(blocked);
  writeFileSync(join(blocked, 'compiled'), '');
  expect(await status({ TLDRX_HOME: blocked })).toBe(first);
});
