import { appendFileSync, readFileSync } from 'node:fs';
import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { asAgent, perform } from '../support/host.js';
import { question, shopRun, testFor } from '../support/shop.js';

const finding = (text: string, blocking: boolean) => ({ text, source: 'src/S1.txt:1', blocking });

fullTest('cost, replay and retro on a run with failures, a rejection, an agent gate and host turns', async () => {
  const shop = await shopRun(
    '--scope feature --budget 40 --gates what:human,how:agent,plan:auto,build:auto,watch:auto',
    {
      script: {
        all: { cost: 0.5 },
        what: [{ result: { questions: [question('Each line or the cart?')] } }, {}],
        how: [{ result: { claims: [{ text: 'Made up.', basis: 'measured', sources: ['F999'] }] } }, {}],
        'developer:S1': [{ files: { 'test/S1.test.sh': testFor('src/S1.txt') } }, {}],
        'reviewer:S1': { result: { findings: [finding('Name the <b>constant</b>\u001b[2J', false)] } },
      },
    },
  );
  const { tldrx, json } = shop;
  await tldrx('run auto', 4);
  await tldrx('answer Q1 B --decided-by driver');
  await tldrx('run auto', 4);
  await tldrx('reject --note "Say how it rounds"');
  await tldrx('run auto', 4);
  await tldrx('approve', 0, { env: { ...shop.env, CLAUDECODE: '1' } });
  await tldrx('run auto', 4);
  await tldrx(`approve ${asAgent()}`);
  await tldrx('run auto --until watch');
  await tldrx('run attend host');
  perform((await json('next --prepare')).turns[0]);
  await tldrx('next --commit --tokens 12000');
  const turns = shop.events('agent.result');
  const usd = (turns.length - 1) * 0.5;
  appendFileSync(shop.path('events.jsonl'), '{"ts":"20');

  const cost = await json('cost');
  expect(cost).toMatchObject({
    version: 1,
    usd,
    declared_usd: usd,
    unmetered_turns: 1,
    skipped: { torn: 1, unknown: 0 },
  });
  expect(cost).toMatchObject((await shop.status()).spend);
  expect(cost.turns.map(({ turn }) => turn)).toEqual(turns.map(({ payload }) => payload.task));
  expect(cost.rework).toMatchObject({ retry: { usd: 0.5 }, repair: { usd: 0.5 }, failed: { usd: 0.5 } });
  const printed = await tldrx('cost --all');
  expect(printed.stdout).toMatch(/watch .* unmetered +12k not itemised/);
  expect(printed.stdout).toContain(`Total for 1 run: at least $${usd.toFixed(2)} (1 turn unmetered)`);
  expect(printed.stderr).toContain('Skipped 1 line');

  const { stdout: story } = await tldrx('replay');
  const inOrder = [
    /Created with: tldrx \d.*Last written by: tldrx \d/,
    /Q1 was answered by owner.*"The whole cart" \(decided by the driver, not the owner/,
    /sent back.* by owner: "Say how it rounds"/,
    /what gate was signed.* by an agent, under the name of owner via an agent's shell \(claude-code\)/,
    /Claim, inferred: The total is computed in one place. \[src\/cart.js:1\]/,
    /turn on the how stage failed \(invalid\)/,
    /how gate was signed.* by an agent, driver, delegated by owner/,
    /The agent's evidence, inferred: I read the cart/,
    /plan gate was signed by the harness/,
    /Check test failed on S1.*\n +- FAIL: src\/S1.txt is missing/,
    /Not blocking: Name the \\<b>constant\\<\/b> \(src/,
    /Handed to a host/,
    /watch stage \(.*by the host.*unmetered\)/,
  ];
  const places = inOrder.map((pattern) => (expect(story).toMatch(pattern), story.search(pattern)));
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(story.match(/by the host/g)).toHaveLength(1);

  const retro = await json('retro --apply');
  expect(retro.delivery).toEqual({ planned: 1, delivered: 1, added: 0 });
  expect(retro.applied.added.map(({ expert }) => expert)).toEqual(['product', 'developer', 'architect']);
  expect(shop.text('retro.md')).toContain('S1 · Not blocking: Name the');
  expect((await tldrx('retro --apply')).stdout).toContain('Lessons added: 0; already known: 3.');

  await shop.open('', 'next-one');
  expect(await json('cost')).toMatchObject({ usd: 0, turns: [] });
  expect(
    readFileSync(`${shop.dir}/.tldrx/experts/product/lessons.md`, 'utf8').match(/Say how it rounds/g),
  ).toHaveLength(1);
});

test('state that was edited during a turn, in doctor, the dashboard and the replay', async () => {
  const shop = await shopRun('--budget 40', { script: { what: { signal: 'begun', waitFor: 'go' } } });
  const loop = shop.start('run auto');
  await shop.agent.raised('begun');
  shop.edit('budget.yml', (text) => text.replace(/^ceiling_usd: 40/m, 'ceiling_usd: 4000'));
  shop.agent.raise('go');
  await loop;

  expect((await shop.tldrx('doctor --ci', 1)).stdout).toMatch(/problem +files +\S+budget.yml changed during a turn/);
  const page = readFileSync((await shop.json('dashboard --out page.html')).file, 'utf8');
  for (const text of ['+ceiling_usd: 4000', 'tldrx run state accept', 'tldrx run state restore'])
    expect(page).toContain(text);
  await shop.tldrx('run state restore');
  expect((await shop.tldrx('replay')).stdout).toMatch(/owner put back what tldrx had written\.\n +- \S+budget.yml/);
});
