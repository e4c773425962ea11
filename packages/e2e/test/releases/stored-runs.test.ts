// What a release stored must open and carry on in every later one. See record.mjs for how each run got where it is.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, fullTest, writeFiles } from '@tldrx/testkit';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { cliIn } from '../support/cli.js';
import { shareCompiledCode } from '../support/compiled-code.js';
import { puppet, type Script, testFor } from '../support/shop.js';
import { unpackDisk } from './disk.mjs';

const STORED = join(import.meta.dirname, 'stored');
const RELEASES = readdirSync(STORED).map((name) => name.replace(/\.yml$/, ''));
const COST = { all: { cost: 0.1 } };

async function restore(release: string, script: Script = {}) {
  const env = cleanEnv();
  const dir = join(env.HOME, 'shop');
  unpackDisk(readFileSync(join(STORED, `${release}.yml`), 'utf8'), env);
  shareCompiledCode(env);
  const agent = puppet({ ...COST, ...script });
  const command = agent.settings.agents.puppet.command.map((word) => `'${word}'`).join(' ');
  writeFiles(env.HOME, { 'bin/puppet': `#!/bin/sh\nexec ${command}\n` });
  const git = async (...args: string[]) => (await execa('git', args, { cwd: dir, env, extendEnv: false })).stdout;
  const cli = cliIn(dir, env);
  const expectHealthy = async () => {
    const { checks } = await cli.json('doctor');
    const audits = checks.filter(({ check }) => ['files', 'spend', 'signatures'].includes(check));
    expect(audits.map(({ status }) => status)).toEqual(['ok', 'ok', 'ok']);
  };
  return { ...cli, agent, git, expectHealthy };
}

const signers = ({ stages }) => stages.map(({ signer }) => signer);
const costs = ({ turns }) => turns.map(({ cost_usd }) => cost_usd);

describe.each(RELEASES)('runs stored by %s', (release) => {
  test('every report has their values, and reading them pays for nothing', async () => {
    const { tldrx, json, agent, git, expectHealthy } = await restore(release);
    const { runs } = await json('run list');
    const bySlug = Object.fromEntries(runs.map((run) => [run.run.replace(/^\d+-/, ''), run]));
    expect(bySlug).toMatchObject({
      finished: { status: 'done', outcome: 'delivered', spend: { usd: 2.46, unmetered_turns: 0 } },
      gate: { status: 'awaiting_gate', stage: 'how', spend: { usd: 3, unmetered_turns: 0 } },
      question: { status: 'awaiting_answer', stage: 'build', spend: { usd: 0.75, unmetered_turns: 0 } },
      killed: { outcome: null, stage: 'build', spend: { usd: 2 } },
    });
    expect(runs).toHaveLength(4);

    const finished = await json('run status --run finished');
    expect(signers(finished)).toEqual(['person', 'harness', 'harness', 'harness', 'person']);
    expect(finished).toMatchObject({ ceiling_usd: 100, stories: [{ verification: 'tested', proof: 'proved' }] });
    expect(finished.stages.filter(({ stale }) => stale)).toEqual([]);
    expect(await git('show', `${finished.epic}:src/S1.txt`)).toBe('S1');
    expect((await tldrx('show what --run finished')).stdout).toContain('Written in turn t1.');
    expect((await tldrx('show --run gate')).stdout).toContain('Written in turn t2.');

    const cost = await json('cost --run finished');
    expect(costs(cost)).toEqual([1.21, 0.25, 0.25, 0.25, 0.25, 0.25]);
    expect(cost).toMatchObject({ declared_usd: 2.46, skipped: { torn: 0, unknown: 0 } });
    expect((await json('cost --all')).usd).toBe(8.21);

    const { stdout: replay } = await tldrx('replay --run finished');
    expect(replay).toContain(`tldrx ${release}`);
    expect(replay).toMatch(/Q1 .*owner.*Each line by itself/);
    expect(replay).toMatch(/what gate .*person, owner.*right scope/);
    expect(replay).toMatch(/watch gate .*person, owner.*ready to go/);
    expect(await json('retro --run finished')).toMatchObject({
      delivery: { planned: 1, delivered: 1 },
      money: { usd: 2.46, turn_count: 6 },
    });
    expect((await tldrx('facts list')).stdout).toMatch(/F001 .*Does it count each line\? → Each line by itself/);

    const page = readFileSync((await json('dashboard --out ../page.html')).file, 'utf8');
    for (const text of [...runs.map(({ run }) => run), '$2.46', '$8.21', 'How is half a cent rounded?'])
      expect(page).toContain(text);
    await expectHealthy();
    expect(agent.keys()).toEqual([]);
  });

  fullTest('the finished run stays finished, and init keeps the workspace', async () => {
    const { tldrx, json, agent, expectHealthy } = await restore(release);
    expect((await json('init')).repos).toMatchObject([{ name: 'shop', commands: { test: 'sh test.sh' } }]);
    await tldrx('run auto --run finished');
    expect(await json('run status --run finished')).toMatchObject({ outcome: 'delivered', spend: { usd: 2.46 } });
    expect(agent.keys()).toEqual([]);
    await expectHealthy();
  });

  fullTest('the run at a gate is signed and goes on from there', async () => {
    const { tldrx, json, agent, git, expectHealthy } = await restore(release);
    const { waiting } = await json('run auto --run gate', 4);
    expect(waiting.kind).toBe('gate');
    await tldrx(waiting.command);
    const done = await json('run auto --run gate');

    expect(agent.keys()).toEqual(['plan', 'developer:S1', 'reviewer:S1', 'watch']);
    expect(agent.calls('plan')[0].prompt).toContain('Written in turn t2.');
    expect(done).toMatchObject({ outcome: 'delivered', spend: { usd: 3.4, unmetered_turns: 0 } });
    expect(signers(done)).toEqual(['person', 'person', 'harness', 'harness', 'harness']);
    expect((await tldrx('replay --run gate')).stdout).toMatch(/what gate .*person, owner.*small enough/);
    expect(await git('show', `${done.epic}:src/S1.txt`)).toBe('S1');
    await expectHealthy();
  });

  fullTest('the run at a question is answered, and the work from before the question is delivered', async () => {
    const { tldrx, json, agent, git, expectHealthy } = await restore(release);
    expect((await json('run auto --run question', 4)).questions).toMatchObject([
      { id: 'Q1', story: 'S1', title: 'How is half a cent rounded?', options: [{ text: 'Up' }, { text: 'Down' }] },
    ]);
    await tldrx('answer Q1 B --decided-by owner --run question');
    const done = await json('run auto --run question');

    expect(agent.keys()).toEqual(['developer:S1', 'reviewer:S1']);
    expect(agent.calls()[0]).toMatchObject({ attempt: 1, prompt: expect.stringMatching(/half a cent rounded.*Down/s) });
    expect(done).toMatchObject({ outcome: 'delivered', spend: { usd: 0.95, unmetered_turns: 0 } });
    expect(await git('show', `${done.epic}:src/begun.txt`)).toBe('before the question');
    expect((await tldrx('facts list')).stdout).toMatch(/F002 .*How is half a cent rounded\? → Down/);
    await expectHealthy();
  });

  test('the killed run repeats only the turn that was cut, and its uncommitted work is delivered', async () => {
    const { json, agent, git, expectHealthy } = await restore(release, {
      'developer:S2': { files: { 'test/S2.test.sh': testFor('src/half.txt') } },
    });
    expect(await json('run status --run killed')).toMatchObject({
      engine: null,
      stories: [{ id: 'S1', status: 'done' }, { id: 'S2' }],
    });
    const done = await json('run auto --run killed');

    expect(agent.keys()).toEqual(['developer:S2', 'reviewer:S2', 'watch']);
    expect(agent.calls()[0].attempt).toBe(1);
    expect(done).toMatchObject({ outcome: 'delivered', spend: { usd: 2.3, unmetered_turns: 1 } });
    expect(costs(await json('cost --run killed'))).toEqual([0.5, 0.5, 0.5, 0.5, null, 0.1, 0.1, 0.1]);
    expect(await git('diff', '--name-only', 'main', done.epic)).toBe(
      'src/S1.txt\nsrc/cart.js\nsrc/half.txt\ntest/S1.test.sh\ntest/S2.test.sh',
    );
    expect(await git('show', `${done.epic}:src/cart.js`)).toBe('export const total = () => 10;');
    expect(await git('show', `${done.epic}:src/half.txt`)).toBe('before the kill');
    await expectHealthy();
  });
});
