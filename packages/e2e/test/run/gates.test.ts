import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli.js';
import { question, shopRun, story } from '../support/shop.js';

const claim = (sources: string[], basis = 'measured') => ({ text: `It rests on ${sources[0]}.`, basis, sources });

test('a stop shows the summary, the assumptions and the path, and one line signs one gate once', async () => {
  const claims = [{ text: 'Guests count too.', basis: 'assumed' }, claim(['https://example.com/tax'])];
  const s = await shopRun('--gates all', { script: { what: { result: { claims } } } });
  const { stdout } = await s.tldrx('next', 4);
  for (const text of ['The what is settled.', '- Guests count too.', '01-what/intent.md', 'Unverified source']) {
    expect(stdout).toContain(text);
  }
  expect((await s.tldrx('show')).stdout).toMatch(/Written in turn t1[\s\S]*handoff\.md/);

  const stale = (await s.status()).waiting.command;
  s.edit('01-what/intent.md', (text) => `${text}\nNot for guests.\n`);
  await s.tldrx(stale, 2);
  const line = (await s.status()).waiting.command;
  s.edit('01-what/intent.md', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  await s.tldrx(`${line} --continue`, 4);
  await s.tldrx(line);
  expect((await s.status()).cursor.stage).toBe('how');
  expect(s.events('gate.approved')).toHaveLength(1);
  expect(s.agent.calls('how')[0].prompt).toContain('Not for guests.');
});

fullTest('a rejection gives the next prompt the note and the earlier output', async () => {
  const s = await shopRun('');
  await s.tldrx('next', 4);
  const { reject_command, approve_command } = (await s.status()).gate;
  await s.tldrx('reject', 1);
  await s.tldrx(`${reject_command.replace('what to change', 'leave guests out')} --continue`, 4);
  expect(s.agent.calls('what')[1].prompt).toMatch(/Written in turn t1[\s\S]*leave guests out/);
  await s.tldrx(approve_command, 2);
});

fullTest('one repair turn lists every error, and a second bad result fails the stage until the next try', async () => {
  const sources = ['F999', 'Q42', 'src/cart.js:99', 'src/gone.js', 'absent:src#total', '../outside'];
  const bad = { cost: 1, result: { summary: 7, documents: [], claims: sources.map((source) => claim([source])) } };
  const s = await shopRun('--budget 25', { script: { what: [bad, bad, { cost: 1 }] } });
  await s.tldrx('next', 5);
  const { prompt } = s.agent.calls('what')[1];
  const feedback = prompt.slice(prompt.indexOf('<tldrx:feedback>'), prompt.indexOf('</tldrx:feedback>'));
  for (const text of [...sources, 'claims[0]', 'summary', 'no intent.md']) expect(feedback).toContain(text);
  expect(await s.status()).toMatchObject({ status: 'failed', spend: { usd: 2 } });
  await s.tldrx('next', 4);
  expect(await s.status()).toMatchObject({ status: 'awaiting_gate', spend: { usd: 3 } });
});

test('a plan with a circle, an unknown dependency or an unknown check is sent back', async () => {
  const stories = [
    story('S1', { depends_on: ['S2'] }),
    story('S2', { depends_on: ['S1'], checks: ['deploy'] }),
    story('S3', { depends_on: ['S9'], touches: ['../elsewhere'] }),
  ];
  const s = await shopRun('--scope upgrade', { script: { plan: [{ result: { stories } }, {}] } });
  await s.tldrx('run auto --until build');
  const feedback = /<tldrx:feedback>([\s\S]*)<\/tldrx:feedback>/.exec(s.agent.calls('plan')[1].prompt)?.[1];
  for (const text of ['S1', 'deploy', 'S9', '../elsewhere']) expect(feedback).toContain(text);
});

fullTest(
  'approve checks again from disk: an invalid file stops it, and what else is overridden is recorded',
  async () => {
    const s = await shopRun('');
    await s.tldrx('next', 4);
    const intent = s.text('01-what/intent.md');
    s.edit('01-what/intent.md', () => '');
    await s.tldrx('approve', 1);
    s.edit('01-what/intent.md', () => intent);
    s.edit('01-what/handoff.md', (text) => text.replace('src/cart.js:1', 'src/cart.js:99'));
    expect((await s.status()).waiting.reasons).toEqual(['sources']);
    await s.tldrx('approve');
    expect(s.stage('what').gate.overrode).toEqual([expect.stringContaining('src/cart.js:99')]);
  },
);

fullTest('an agent cannot sign during its own turn', async () => {
  const shell = `node ${CLI} approve 2>/dev/null; echo $? > "$TLDRX_BUNDLE/exit"`;
  const s = await shopRun('', { script: { what: { shell } } });
  await s.tldrx('next', 4);
  expect(s.text('.agent/t1/exit')).toBe('2\n');
  expect((await s.json('run status')).status).toBe('awaiting_gate');
  expect((await s.tldrx('approve', 2, { env: { ...s.env, TLDRX_TURN: 't1' } })).stderr).toContain('inside turn t1');
});

test('--interactive asks in place', async () => {
  const s = await shopRun('--scope spike --gates all');
  await s.tldrx('run auto --interactive', 0, { input: 's\nr\nshorter\na\na\n' });
  expect(s.agent.keys()).toEqual(['what', 'what', 'how']);
  expect((await s.status()).outcome).toBe('documents');
});

test('on a terminal, an Enter pressed before a question was shown does not answer it', async () => {
  const s = await shopRun('', { script: { what: [{ result: { questions: [question('Per line?')] } }, {}] } });
  const env = {
    ...s.env,
    NODE_OPTIONS: '--import=data:text/javascript,process.argv.includes(`auto`)&&(process.stdin.isTTY=true)',
  };
  await s.tldrx('run auto --interactive', 4, { env, input: '\n\nb\nq\n' });
  expect(s.facts()).toMatchObject([{ fact: expect.stringContaining('The whole cart') }]);
});

fullTest.for([
  { flags: '--keep-later', turns: ['what', 'how', 'plan'] },
  { flags: '', turns: ['what', 'how', 'how', 'plan'] },
])('an approval of an edit, typed mid-turn with "$flags", survives the next save', async ({ flags, turns }) => {
  const s = await shopRun('--gates what,plan', { script: { how: { signal: 'how', waitFor: 'go' } } });
  await s.tldrx('next', 4);
  const loop = s.launch('approve --continue');
  await s.agent.raised('how');
  s.edit('01-what/intent.md', (text) => `${text}\nNot for guests.\n`);
  await s.tldrx(`approve ${flags} --note "with my edit"`);
  s.agent.raise('go');

  expect((await loop).exitCode).toBe(4);
  expect(s.stage('what').gate).toMatchObject({ status: 'approved', note: 'with my edit' });
  expect(s.agent.keys()).toEqual(turns);
});
