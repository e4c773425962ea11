import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { question } from '../support/shop.js';
import { type Machine, sharedShop } from './remote.js';

const FACTS = '.tldrx/memory/facts.yml';
const factsOf = (at: Machine) => parse(at.read(FACTS)).facts;
const numbered = (at: Machine) => factsOf(at).map(({ id, fact }) => `${id} ${fact}`);
const add = (at: Machine, text: string) => at.tldrx(`facts add "${text}" --decided-by owner`);
const pull = async (at: Machine, how = '--no-rebase') => (await at.tryGit('pull', how)).exitCode;
const citing = (id: string) => ({
  result: { claims: [{ text: 'It was decided.', basis: 'measured', sources: [id] }] },
});

fullTest('an incoming run keeps its signed documents, and its citations and answers follow their facts', async () => {
  const script = { what: { result: { questions: [question('Per line?')] } }, how: citing('F001') };
  const { laptop, clone } = await sharedShop({ script });
  const other = await clone();
  const { run } = await other.json('run new bulk --brief "10% off" --gates none');
  await other.tldrx('run auto', 4);
  await other.tldrx('answer Q1 A --decided-by owner');
  await other.tldrx('run auto --until plan');
  await other.share();
  await add(laptop, 'Prices are in cents');
  await laptop.commit();
  expect(await pull(laptop)).toBe(1);

  expect(await laptop.json('facts merge')).toMatchObject({ renumbered: [{ was: 'F001', now: 'F002' }], runs: [run] });
  await laptop.git('commit', '--no-edit');
  expect(await laptop.git('status', '--porcelain')).toBe('');
  expect(numbered(laptop)).toEqual(['F001 Prices are in cents', 'F002 Per line? → Each line by itself']);
  expect(await laptop.git('diff', '--name-only', 'HEAD^2', 'HEAD', '--', '*.md')).toBe('');
  const aliases = () => laptop.files(run).yaml().fact_aliases;
  expect(aliases()).toMatchObject([{ was: 'F001', now: 'F002', documents: ['02-how/handoff.md'] }]);
  expect((await laptop.json('facts merge')).paths).toEqual([]);

  // A third clone that also took F001 and F002 moves the same fact once more.
  const third = await clone();
  await third.git('reset', '--hard', 'HEAD^');
  third.write({ [FACTS]: stringify({ version: 1, facts: ['F001', 'F002'].map((id) => ({ id, fact: `Own ${id}` })) }) });
  await third.commit();
  await laptop.share();
  expect(await pull(third)).toBe(1);
  await third.tldrx('facts merge');
  expect(numbered(third).at(-1)).toBe('F004 Per line? → Each line by itself');
  await third.tldrx('next');
  expect(third.files(run).stage('how').gate.status).toBe('approved');
});

test('the sides are found in markers of any style, in the index alone, or kept one after the other', async () => {
  const { laptop, clone } = await sharedShop();
  const file = (...facts: object[]) => `# Kept by hand.\n${stringify({ version: 1, facts })}`;
  const fact = (id: string, text: string, more = {}) => ({ id, ...more, fact: text, area: 'a', kind: 'decision' });
  const shared = [fact('F001', 'Old'), fact('F002', 'Shared')];
  laptop.write({ [FACTS]: file(...shared) });
  await laptop.share();
  const other = await clone();
  const theirs = [fact('F003', 'New', { supersedes: 'F001' }), fact('F004', 'More')];
  other.write({ [FACTS]: file(fact('F001', 'Old', { superseded_by: 'F003' }), shared[1], ...theirs) });
  await other.share();
  const ours = file(...shared, fact('F003', 'Mine'));
  laptop.write({ [FACTS]: ours });
  await laptop.commit();

  const committed = (change: (text: string) => string) => async () => {
    laptop.write({ [FACTS]: change(laptop.read(FACTS)) });
    await laptop.commit();
  };
  const states = {
    merge: async () => {},
    'merge, committed': committed((text) => text),
    'diff3, committed with CRLF': committed((text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`),
    'zdiff3, committed': committed((text) => text),
    'merge, ours checked out': () => laptop.git('checkout', '--ours', FACTS),
    'merge, deleted': async () => rmSync(join(laptop.dir, FACTS)),
    'merge, both kept': committed(() => ours + other.read(FACTS).slice(other.read(FACTS).indexOf('  - id: F003'))),
  };
  const start = await laptop.git('rev-parse', 'HEAD');
  for (const [name, arrange] of Object.entries(states)) {
    await laptop.git('reset', '--hard', start);
    await laptop.git('config', 'merge.conflictStyle', name.split(',')[0]);
    expect(await pull(laptop)).toBe(1);
    await arrange();
    await laptop.tldrx('facts merge');
    expect(numbered(laptop), name).toEqual(['F001 Old', 'F002 Shared', 'F003 Mine', 'F004 More', 'F005 New']);
    if (!name.includes('both')) expect(factsOf(laptop)[0].superseded_by, name).toBe('F005');
    expect(laptop.read(FACTS), name).toContain('# Kept by hand.');
    expect(await laptop.git('ls-files', '--unmerged'), name).toBe('');
  }

  await laptop.git('reset', '--hard', start);
  await pull(laptop);
  await laptop.git('checkout', '--ours', FACTS);
  await add(laptop, 'Typed meanwhile');
  await laptop.tldrx('facts merge');
  expect(numbered(laptop).slice(3)).toEqual(['F004 More', 'F005 New', 'F006 Typed meanwhile']);

  const broken = `${ours}<<<<<<< HEAD\n`;
  laptop.write({ [FACTS]: broken });
  expect((await laptop.tldrx('facts merge', 1)).stderr).toContain('markers that do not pair up');
  expect(laptop.read(FACTS)).toBe(broken);
});

test('facts added to one run in two clones merge in a rebase, unless both clones also moved the run', async () => {
  const { laptop, clone } = await sharedShop({ script: { what: citing('F001') } });
  const { run } = await laptop.json('run new bulk --brief "10% off"');
  await laptop.share();
  const other = await clone();
  await add(other, 'Theirs');
  await other.tldrx('next', 4);
  await other.share();
  await add(laptop, 'Mine');
  await laptop.commit();
  const start = await laptop.git('rev-parse', 'HEAD');
  expect(await pull(laptop, '--rebase')).toBe(1);
  await laptop.tldrx('facts merge');
  await laptop.git('-c', 'core.editor=true', 'rebase', '--continue');
  expect(numbered(laptop)).toEqual(['F001 Theirs', 'F002 Mine']);
  expect(laptop.files(run).events('fact.added')).toHaveLength(2);
  // The handoff came with the side that kept F001.
  expect(laptop.files(run).yaml().fact_aliases).toMatchObject([{ was: 'F001', now: 'F002', documents: [] }]);
  expect((await laptop.status()).status).toBe('awaiting_gate');

  await laptop.git('reset', '--hard', start);
  await laptop.tldrx('run cancel --note no');
  await laptop.commit();
  await pull(laptop);
  const conflicted = laptop.read(FACTS);
  expect((await laptop.tldrx('facts merge', 1)).stderr).toContain(`${run}/run.yml  was moved on by both sides`);
  expect(laptop.read(FACTS)).toBe(conflicted);
});
