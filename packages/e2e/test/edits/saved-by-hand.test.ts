import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { perform } from '../support/host.js';
import { question, shop, shopRun } from '../support/shop.js';

const asOnWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

fullTest('a run goes on with every file saved as on Windows, and keeps what a person wrote', async () => {
  const run = await shopRun('--scope spike --gates all', {
    script: { what: [{ result: { questions: [question('Per line?')] } }, {}] },
  });
  await run.tldrx('run auto', 4);
  run.write({ '.tldrx/workspace.yml': asOnWindows(run.read('.tldrx/workspace.yml')) });
  run.edit('01-what/questions.md', (text) => asOnWindows(text.replace('[Answer]:', '[answer]:\nb')));
  run.edit('budget.yml', (text) => asOnWindows(text.replace('ceiling_usd: 8', 'ceiling_usd: $12 # agreed')));
  run.edit('run.yml', (text) => asOnWindows(`ticket: 007 # mine\n${text.replace('how: human', 'how: Auto')}`));
  await run.tldrx('run auto', 4);
  expect(run.facts()).toMatchObject([{ fact: expect.stringContaining('The whole cart') }]);

  const { waiting } = await run.status();
  run.edit('01-what/intent.md', (text) => asOnWindows(`${text.replaceAll('\n', ' \n')}\n\n`));
  await run.tldrx(waiting.command);
  await run.tldrx('run auto');
  expect(run.yaml().budget.ceiling_usd).toBe(12);
  expect(run.text('budget.yml')).toContain('ceiling_usd: $12 # agreed\r\n');
  expect(run.text('run.yml')).toMatch(/^\uFEFFticket: 007 # mine\r\n/);
});

test('the settings of the user and a pack get the place and the cause, as the files of a run do', async () => {
  const project = await shop();
  const explain = (config: string, exitCode: number) => {
    writeFiles(project.env.TLDRX_HOME, { 'config.yml': config });
    return project.json('turn explain hello', exitCode);
  };
  const clean = await explain(asOnWindows('turn_gate:\n  daily_usd: $12.50\n  persona: Neutral\n'), 0);
  expect(clean.budget.cap_usd).toBe(12.5);
  for (const [config, message] of [
    ['turn_gate: {daily_usd: 12,50}', 'config.yml:1:27  daily_usd has a comma'],
    ['turn_gate:\n  daily_usd: 12,50', 'config.yml:2:14  "12,50" has a comma'],
    ['turn_gate:\n  daily_usd: 1\n  daily_usd: 2', 'config.yml:3:3  the key "daily_usd" appears twice'],
    ['version: 1\n<<<<<<< HEAD\n', 'config.yml:2:1  has a merge conflict marker'],
    ['version: 2', 'config.yml:1:10  version 2 is newer'],
  ]) {
    expect((await explain(config, 1)).error.message).toContain(message);
  }
  project.write({ '.tldrx/packs/a/pack.yml': 'version: 1\nname: a\nname: b', '.tldrx/packs/a/context.md': 'A.' });
  expect((await project.tldrx('packs list')).stderr).toContain('pack.yml:3:1  the key "name" appears twice');
});

test('money in flags is read as in files', async () => {
  const run = await shopRun("--budget '$12.50' --attended-by host");
  await run.tldrx(['budget', 'raise', '20 USD', '--note', 'more']);
  for (const line of ['budget raise 30,50 --note more', 'run new b --budget 1,000', 'next --commit --cost-usd 0,5']) {
    expect((await run.json(line, 1)).error.message).toContain('has a comma');
  }
  expect(run.events('budget.raised')).toHaveLength(1);
  expect(run.budget().ceiling_usd).toBe(20);
});

test('a result that is not JSON is placed by its line, and one saved as on Windows is taken', async () => {
  const run = await shopRun('--attended-by host');
  const [turn] = (await run.json('next --prepare')).turns;
  const file = join(turn.bundle, 'result.json');
  writeFileSync(file, '{\n  "summary": "Done.",\n}\n');
  expect((await run.json('next --commit', 1)).error.message).toContain('at line 3');
  perform(turn);
  writeFileSync(file, asOnWindows(JSON.stringify(JSON.parse(readFileSync(file, 'utf8')), null, '\t')));
  await run.tldrx(['next', '--commit', '--cost-usd', '$1.50'], 4);
  expect((await run.tldrx('budget show')).stdout).toContain('$1.50 of the spend was declared');
});

test('the files of git and of Claude Code keep what they had, or are left alone with the cause', async () => {
  const project = await shop();
  const utf16 = Buffer.from('\uFEFFdist\r\n', 'utf16le');
  writeFileSync(join(project.dir, '.gitignore'), utf16);
  expect((await project.tldrx('init')).all).toContain('.gitignore is saved as UTF-16');
  expect(readFileSync(join(project.dir, '.gitignore'))).toEqual(utf16);

  const twice = '{\n"env": {"A": "{\\""},\n"other": {"A": 1},\n"env": {"B": "2"}\n}';
  project.write({ '.claude/settings.json': twice });
  expect((await project.json('install claude', 1)).error.message).toContain('"env" appears twice, at line 4');
  expect(project.read('.claude/settings.json')).toBe(twice);
  project.write({ '.claude/settings.json': asOnWindows('{\n\t"model": "opus"\n}\n') });
  await project.tldrx('install claude');
  expect(project.read('.claude/settings.json')).toMatch(/^\uFEFF\{\r\n\t"model": "opus",\r\n/);
});

test('input past its limit is refused unread', async () => {
  const run = await shopRun('');
  run.write({ '.claude/settings.json': '', 'brief.md': '', '.tldrx/memory/facts.yml': 'version: 1\nfacts: []\n' });
  for (const [file, line, limit] of [
    ['.tldrx/workspace.yml', 'run status', 1],
    ['.tldrx/memory/facts.yml', 'facts list', 16],
    [`tldrx-work/${run.run}/run.yml`, 'run status', 8],
    ['brief.md', 'run new b --brief-file brief.md', 4],
    ['.claude/settings.json', 'install claude', 4],
  ] as const) {
    const before = run.read(file);
    truncateSync(join(run.dir, file), 3e9);
    expect((await run.json(line, 1)).error.message).toContain(`is over the limit of ${limit} MB`);
    run.write({ [file]: before });
  }
  for (const line of ['run new b --brief-file -', 'packs match --lines']) {
    const { stderr } = await run.tldrx(line, 1, { input: undefined, stdin: { file: '/dev/zero' } });
    expect(stderr).toContain('is over the limit of 4 MB');
  }
});
