import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, gitProject, tempDir } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { cliIn, filesOf } from '../support/cli.js';
import { shop, shopRun } from '../support/shop.js';

const letters = (policy) =>
  ['what', 'how', 'plan', 'build', 'watch']
    .map((stage) => ({ human: 'H', auto: 'A', agent: 'G' })[policy[stage]] ?? '-')
    .join(' ');

fullTest('a run takes its gates, its ceiling and its first prompt from its scope', async () => {
  const s = await shop();
  for (const [scope, ...expected] of [
    ['hotfix', 'A - - H H', 12, 'This is a hotfix'],
    ['quick', '- - - A -', 8, 'This is a quick change'],
  ]) {
    const opened = await s.json(`run new ${scope} --scope ${scope} --brief x`);
    const { turns } = await s.json(`next ${opened.run} --prepare`);
    const prompt = filesOf(s.dir, opened.run).text(`.agent/${turns[0].turn}/prompt.md`);
    const guidance = /## The kind of work\n\n([\w ]+)/.exec(prompt)?.[1];
    expect([letters(opened.gates_policy), opened.ceiling_usd, guidance]).toEqual(expected);
  }
  expect((await s.tldrx('run new x --scope nope', 1)).stderr).toContain('use one of: bugfix');
  expect((await s.tldrx('next', 2)).stderr).toContain('-quick');
});

fullTest('--gates replaces the gates whole, and the ceiling is split 4:6:4:9:2 over the stages that run', async () => {
  const s = await shop();
  const gates = async (flag: string) => letters((await s.json(`run new g --brief x --gates ${flag}`)).gates_policy);
  expect(await gates('plan')).toBe('A A H A A');
  expect(await gates('plan:human,build:agent')).toBe('A A H G A');
  expect(await gates('all')).toBe('H H H H H');
  expect(await gates('none')).toBe('A A A A A');
  expect((await s.tldrx('run new g --gates plan:humann', 1)).stderr).toContain('expected human, auto or agent');

  const shares = async (flags: string) => (await s.open(flags)).budget();
  expect(await shares('--budget 25')).toMatchObject({
    per_agent_max_usd: 9,
    phases: [4, 6, 4, 9, 2].map((ceiling_usd) => ({ ceiling_usd })),
  });
  expect((await shares('--scope hotfix --budget 15')).phases.map((phase) => phase.ceiling_usd)).toEqual([4, 9, 2]);
  for (const amount of ['0', '12,50', 'lots']) await s.tldrx(`run new m --budget ${amount}`, 1);
});

test('run new prints the base and the policy, and warns of what the run will not see or test', async () => {
  const s = await shop({ repo: { commands: { lint: 'true' } } });
  writeFileSync(join(s.dir, 'draft.txt'), 'not committed');
  const { stdout, stderr } = await s.tldrx('run new bulk');
  expect(stdout).toContain(await s.git('rev-parse', 'HEAD'));
  expect(stdout).toContain('what:human how:auto plan:human build:auto watch:human');
  expect(stderr).toContain('will not see: draft.txt');
  expect(stderr).toContain('"checked, no tests"');
  expect(stderr).toContain('--brief');
});

fullTest('a slug in any script gives a distinct id that git takes as a branch name', async () => {
  const s = await shop();
  const ids: string[] = [];
  for (const slug of ['価格', 'цены', 'Añadir descuento', '../..', '🛒', '🛍', 'a.lock', 'bulk', 'bulk']) {
    const { run } = JSON.parse((await s.tldrx(['run', 'new', slug, '--brief', 'x', '--json'])).stdout);
    await s.git('check-ref-format', `refs/heads/epic/${run}`);
    ids.push(run);
  }
  expect(readdirSync(join(s.dir, 'tldrx-work')).sort()).toEqual(ids.sort());
});

test('with no workspace or no commit, the error says what to type', async () => {
  const project = await gitProject({ 'a.txt': 'a' });
  const dir = tempDir();
  const { tldrx, json } = cliIn(dir, project.env);
  expect((await json('run status', 3)).error).toMatchObject({ code: 'no-workspace', fix: 'tldrx init' });
  await project.git('init', dir);
  await tldrx('init');
  expect((await tldrx('run new x --brief y', 2)).stderr).toContain('git add -A && git commit');
  expect(existsSync(join(dir, 'tldrx-work'))).toBe(false);
});

test('with no brief, next asks for one without paying for a turn', async () => {
  const s = await shop();
  await s.tldrx('run new bulk');
  expect((await s.tldrx('next', 4)).stdout).toContain('What should this run achieve?');
  expect(s.agent.calls()).toEqual([]);
  await s.tldrx('answer Q1 Give a discount from ten units');
  await s.tldrx('next', 4);
  expect(s.agent.calls('what')[0].prompt).toContain('<tldrx:brief>\nGive a discount from ten units\n');
});

fullTest('a brief reads the same from a file, from stdin, and as Windows saves it', async () => {
  const s = await shop();
  const brief = '# Precios\n\nUn 10% menos, en €.';
  const windows = `\uFEFF${brief.replaceAll('\n', '\r\n')}\r\n`;
  const file = join(tempDir(), 'brief.md');
  writeFileSync(file, windows);
  for (const [flag, input] of [
    [file, ''],
    ['-', brief],
    ['-', windows],
  ]) {
    const { stdout } = await s.tldrx(['run', 'new', 'b', '--brief-file', flag, '--json'], 0, { input });
    const run = filesOf(s.dir, JSON.parse(stdout).run);
    expect([run.text('brief.md'), run.yaml().title]).toEqual([`${brief}\n`, 'Precios']);
  }
  const latin1 = Buffer.from('Añadir', 'latin1');
  expect((await s.tldrx('run new b --brief-file -', 1, { input: latin1 })).stderr).toContain('UTF-8');
  expect((await s.tldrx('run new b --brief-file missing.md', 1)).stderr).toContain('missing.md');
});

fullTest('a dry run shows the size, the model and the cap, and writes nothing', async () => {
  const s = await shopRun('--budget 25');
  const before = [s.text('run.yml'), s.text('events.jsonl'), readdirSync(s.path(''))];
  const { turns } = await s.json('next --dry-run');
  expect([s.text('run.yml'), s.text('events.jsonl'), readdirSync(s.path(''))]).toEqual(before);
  await s.tldrx('next', 4);
  const [{ prompt }] = s.agent.calls();
  expect(turns).toMatchObject([{ model: 'puppet', max_usd: 9, prompt_bytes: Buffer.byteLength(prompt) }]);
});
