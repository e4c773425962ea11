import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { fromPlan } from '../build/builds.js';
import { question, shopRun, story } from '../support/shop.js';

const QUESTIONS = '01-what/questions.md';
const asks = (...titles: string[]) => ({ result: { questions: titles.map((title) => question(title)) } });

test('answers as recommended close an automatic gate with no further turn', async () => {
  const s = await shopRun('--gates none', { script: { what: asks('Per line?', 'Per order?') } });
  await s.tldrx('next', 4);
  expect((await s.tldrx('approve', 2)).stderr).toContain('open question');
  await s.tldrx('answer Q9 A', 3);
  expect((await s.tldrx('answer Q1 F', 1)).stderr).toContain('one of A, B');
  await s.tldrx('answer Q1 A --decided-by owner');
  await s.tldrx('answer Q1 A --decided-by owner');
  await s.tldrx('answer Q1 B', 2);
  s.edit(QUESTIONS, (text) => text.replace(/\[Answer\]:\s*$/, '[answer]:\r\na\r\n'));
  await s.tldrx('next');

  expect(s.agent.keys()).toEqual(['what']);
  expect(s.stage('what').gate.signer).toBe('harness');
  expect(s.facts()).toMatchObject([
    { id: 'F001', fact: 'Per line? → Each line by itself', source: { who: 'owner', q: 'Q1', decided_by: 'owner' } },
    { id: 'F002', fact: 'Per order? → Each line by itself', source: { q: 'Q2', run: s.run } },
  ]);
  expect((await s.tldrx('facts list')).stdout).toMatch(/F002 .* \(who decided is not recorded/);
});

fullTest('other answers get one revision between them, and a long one is stored whole', async () => {
  const s = await shopRun('', { script: { what: asks('Per line?', 'Per order?') } });
  const long = `Neither: ${'members pay less. '.repeat(2000)}\n\n## Q7 is no question\n[Answer]: nor this`;
  await s.tldrx('next', 4);
  await s.tldrx('answer Q1 B');
  await s.tldrx('next', 4);
  await s.tldrx(['answer', 'Q2', long]);
  await s.tldrx('next', 4);

  const [, revision, ...more] = s.agent.calls('what');
  expect(more).toEqual([]);
  for (const text of ['Answer: The whole cart', long, 'Written in turn t1']) expect(revision.prompt).toContain(text);
  expect(s.facts()[1].answer).toBe(long);
  expect(await s.status()).toMatchObject({ status: 'awaiting_gate', questions: [] });
});

fullTest('a questions.md that cannot be read holds the gate, and is never taken for no questions', async () => {
  const s = await shopRun('--gates none', { script: { what: asks('Per line?') } });
  await s.tldrx('next', 4);
  const whole = s.text(QUESTIONS);
  s.edit(QUESTIONS, (text) => `<<<<<<< HEAD\n${text}=======\n>>>>>>> theirs\n`);
  expect((await s.tldrx('run auto', 4)).stdout).toContain(`${QUESTIONS}:1`);
  await s.tldrx('approve', 1);
  s.edit(QUESTIONS, () => '');
  await s.tldrx('run auto', 4);
  s.edit(QUESTIONS, () => whole);
  expect((await s.status()).waiting.kind).toBe('question');
  expect(s.agent.keys()).toEqual(['what']);
});

fullTest("a developer's question parks only its story, and uses no attempt", async () => {
  const s = await fromPlan([story('S1'), story('S2')], { script: { 'developer:S1': [asks('Round how?'), {}] } });
  expect(await s.json('run auto --parallel 1', 4)).toMatchObject({
    waiting: { kind: 'question' },
    stories: [{ id: 'S1' }, { id: 'S2', status: 'done' }],
  });
  await s.tldrx('answer Q1 "Half up" --continue');
  expect(s.agent.calls('developer:S1')[1]).toMatchObject({ attempt: 1, prompt: expect.stringContaining('Half up') });
  expect((await s.status()).outcome).toBe('delivered');
});

fullTest('facts add needs to be told who decided, and the next prompt has the fact', async () => {
  const s = await shopRun('');
  await s.tldrx('facts add "Prices are in cents" --area pricing', 1);
  await s.tldrx('facts add "Prices are in cents" --area pricing --decided-by driver');
  await s.tldrx('next', 4);
  expect(s.agent.calls()[0].prompt).toContain('F001 [pricing] Prices are in cents (decided by the driver, not the');
});
