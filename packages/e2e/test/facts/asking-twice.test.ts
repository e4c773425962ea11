import { fullTest, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { perform } from '../support/host.js';
import { question, type Script, shop, story } from '../support/shop.js';

const GUESTS = 'Does the discount apply per line for guests?';
const ADMINS = 'Does the discount apply per line for admins?';
const [LINE, CART] = question('').options;
const asks = (title: string, more = {}) => ({ result: { questions: [question(title, more)] } });

/** A shop in which an earlier run has answered the question about guests. */
async function secondRun(flags: string, script: Script, more = {}) {
  const s = await shop({ script });
  const source = { who: 'owner', run: '260101-first', q: 'Q1', decided_by: 'owner' };
  const { answer = LINE } = more as { answer?: string };
  const fact = {
    id: 'F001',
    fact: `${GUESTS} → ${answer}`,
    question: GUESTS,
    answer,
    repos: ['shop'],
    source,
    ...more,
  };
  writeFiles(s.dir, { '.tldrx/memory/facts.yml': stringify({ version: 1, facts: [fact] }) });
  return { ...s, ...(await s.open(flags)) };
}

fullTest("a second run that asks the first run's question never shows it to a person", async () => {
  const s = await shop({ script: { what: asks(GUESTS) } });
  const first = await s.open('--scope spike --gates none', 'first');
  await s.tldrx('run auto', 4);
  await s.tldrx('answer Q1 A --decided-by owner --continue');

  s.agent.rescript({
    what: asks('¿does the discóunt apply, per line, for GUESTS', { options: [CART, LINE], recommended: 'B' }),
  });
  const second = await s.open('--scope spike --gates none', 'second');
  await s.tldrx('run auto');
  expect(s.agent.keys()).toEqual(['what', 'how', 'what', 'how']);
  expect(second.events('question.asked')).toEqual([]);
  expect(second.events('question.recalled')).toMatchObject([
    { payload: { q: 'Q1', fact: 'F001', answer: LINE, who: 'owner', decided_by: 'owner', from_run: first.run } },
  ]);
  expect(second.text('01-what/questions.md')).toContain(`[Answer]: B) ${LINE}`);
  expect(second.facts()).toHaveLength(1);
});

fullTest(
  'a recalled answer that was not the recommended one gets one revision, even if the author repeats itself',
  async () => {
    const s = await secondRun('', { what: asks(GUESTS) }, { answer: CART });
    expect((await s.json('next', 4)).waiting.kind).toBe('gate');
    expect(s.agent.keys()).toEqual(['what', 'what']);
    expect(s.agent.calls()[1].prompt).toContain(`(F001, decided by the owner).\nQuestion: ${GUESTS}\nAnswer: ${CART}`);
    expect(s.events('question.recalled')).toHaveLength(1);
  },
);

fullTest('a look-alike goes back to the author once, then reaches a person with the fact beside it', async () => {
  const s = await secondRun('', { what: asks(ADMINS) });
  const stop = await s.tldrx('next', 4);
  const [, second, ...more] = s.agent.calls();
  expect(more).toEqual([]);
  expect(second.prompt).toContain(`<tldrx:question>\n${ADMINS}\n- F001 ${GUESTS} → ${LINE} (decided by the owner`);
  for (const text of [stop.stdout, s.text('01-what/questions.md')])
    expect(text).toContain(`Related fact: F001 ${GUESTS}`);
  expect(s.events('question.recalled')).toEqual([]);
  await s.tldrx('answer Q1 A');
  expect(s.facts().map((fact) => fact.superseded_by)).toEqual([undefined, undefined]);
});

test('a near match that the author drops reaches nobody', async () => {
  const s = await secondRun('--gates none', { what: [asks('For guests, is the discount applied to each line?'), {}] });
  await s.tldrx('next');
  expect(s.agent.keys()).toEqual(['what', 'what']);
  expect(s.events('question.asked')).toEqual([]);
});

fullTest.each([[{ retired: { note: 'gone' } }], [{ only_this_run: true }], [{ repos: ['warehouse'] }]])(
  'a fact with %j settles nothing, and is not quoted',
  async (more) => {
    const s = await secondRun('', { what: asks(GUESTS) }, more);
    expect((await s.json('next', 4)).questions).toMatchObject([
      { title: GUESTS, why_asked: 'The brief does not say.' },
    ]);
    expect(s.agent.calls().map(({ prompt }) => prompt.includes('F001'))).toEqual([false]);
  },
);

test('a superseded answer is recalled in its new words', async () => {
  const s = await secondRun('', { what: asks(GUESTS) });
  await s.tldrx('facts supersede F001 B --decided-by owner', 1);
  await s.tldrx('facts supersede F001 "Guests get no discount" --decided-by owner');
  expect((await s.json('next', 4)).gate.recalled).toMatchObject([{ fact: 'F002', answer: 'Guests get no discount' }]);
});

fullTest("a driver's answer is flagged at the next gate that a person sees, where answer overrides it", async () => {
  const source = { who: 'owner', decided_by: 'driver' };
  const s = await secondRun('--gates how', { what: asks(GUESTS) }, { source, repos: [] });
  const { stdout } = await s.tldrx('run auto', 4);
  expect(stdout).toContain(`CHECK: Q1 · ${GUESTS} → ${LINE} (F001, decided by the driver, not the owner)`);
  expect((await s.json('answer Q1 A')).changed).toBe(false);
  expect(await s.json('answer Q1 B --decided-by owner')).toMatchObject({ fact: 'F002', changed: true });
  expect((await s.json('answer Q1 B --decided-by owner')).changed).toBe(false);
  expect(s.facts()).toMatchObject([{ superseded_by: 'F002' }, { supersedes: 'F001', answer: CART, repos: [] }]);

  expect((await s.json('run auto', 4)).gate).toMatchObject({ stage: 'how', recalled: [] });
  expect(s.agent.keys()).toEqual(['what', 'how', 'what', 'how']);
  expect(s.agent.calls('what')[1].prompt).toContain(`Answer: ${CART}`);
  expect(s.agent.calls('what')[1].prompt).not.toContain(LINE);
});

test("the owner adopts a driver's answer without paying for a turn", async () => {
  const s = await secondRun('', { what: asks(GUESTS) }, { source: { decided_by: 'driver' } });
  const { gate } = await s.json('next', 4);
  await s.tldrx('answer Q1 A --decided-by owner');
  expect(s.facts()[1]).toMatchObject({ supersedes: 'F001', source: { decided_by: 'owner' } });
  await s.tldrx(gate.approve_command);
});

test('an override that is only for this run leaves the fact to other runs', async () => {
  const s = await secondRun('', { what: asks(GUESTS, { only_this_run: true }) });
  await s.tldrx('next', 4);
  await s.tldrx('answer Q1 B --continue', 4);
  expect(s.facts().map((fact) => [fact.superseded_by, fact.only_this_run])).toEqual([
    [undefined, undefined],
    [undefined, true],
  ]);
  expect(s.agent.keys()).toEqual(['what', 'what']);
  expect(s.agent.calls()[1].prompt).not.toContain(LINE);
});

fullTest(
  "a developer's question is recalled without a stop or an attempt, and an override rebuilds its story",
  async () => {
    const rebuilt = { files: { 'src/S1.txt': 'by cart\n' } };
    const s = await secondRun('--scope quick --gates build', { developer: [asks(GUESTS), {}, rebuilt] });
    expect((await s.json('run auto', 4)).gate.recalled).toMatchObject([{ id: 'Q1', fact: 'F001' }]);
    expect(s.agent.calls('developer:S1')[1]).toMatchObject({
      attempt: 1,
      prompt: expect.stringContaining(`Answer: ${LINE}`),
    });
    await s.tldrx('answer Q1 B --continue', 4);
    const { prompt } = s.agent.calls('developer:S1')[2];
    expect([prompt.includes(`Answer: ${CART}`), prompt.includes(LINE)]).toEqual([true, false]);
    expect(await s.git('show', `${s.epic}:src/S1.txt`)).toContain('by cart');
  },
);

fullTest('one answer settles the same question of another story, and of another open run', async () => {
  const plan = { result: { stories: [story('S1'), story('S2')] } };
  const s = await shop({ script: { plan, developer: [asks(GUESTS), {}] } });
  const one = await s.open('--scope upgrade --gates none', 'one');
  await s.tldrx('run auto', 4);
  s.agent.rescript({ what: asks(GUESTS) });
  const other = await s.open('--gates none', 'other');
  await s.tldrx('next other', 4);
  await s.tldrx('answer Q1 A --run one');
  expect(one.events('question.recalled')).toMatchObject([{ payload: { q: 'Q2' } }]);
  await s.tldrx('next other');
  expect(other.events('question.recalled')).toHaveLength(1);
});

fullTest('a host gets the same: a recall, a second look for a developer, then the question with its fact', async () => {
  const s = await secondRun('--scope quick --attended-by host', {});
  const turn = async (move: object) => {
    const [dispatch] = (await s.json('next --prepare')).turns;
    expect(dispatch.role).toBe('developer');
    perform(dispatch, move);
    return s.text(`.agent/${dispatch.turn}/prompt.md`);
  };
  await turn({ result: { questions: [question(GUESTS), question('Does the discount apply per line for staff?')] } });
  await s.tldrx('next --commit');
  expect(await turn(asks(ADMINS))).toContain('Before anyone is asked');
  expect((await s.json('next --commit', 4)).questions).toMatchObject([
    { id: 'Q2', title: ADMINS, why_asked: expect.stringContaining('Related fact: F001') },
  ]);
});
