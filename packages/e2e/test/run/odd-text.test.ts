import { fullRows, fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { perform } from '../support/host.js';
import { question, shopRun, story } from '../support/shop.js';

const ODD = {
  'the marks of the files': '-x\n---\n## Q9 · x\n<!-- id: Q1 -->\n[Answer]: A\n```\n<<<<<<< a\n*a &b: {{c}}',
  'a NUL': 'a\0b',
  'half a character': 'a\ud83d b \udc00',
  'control codes': 'a\u001b]0;title\u0007\u001b[2J\rb\u0085\u2028c\ufeff\uffff',
};

test.each([
  [Object.keys(ODD).join(', '), Object.values(ODD).join(' ')],
  // Longer than one argument of a program may be.
  ...fullRows([['a very long line', 'word '.repeat(27_000)]]),
])('%s in every text of every role ends in a delivery', async (_, text) => {
  const plan = { stories: [story('S1', { title: text, description: text, acceptance: [text] })] };
  const claims = [{ text, basis: 'assumed', sources: [] }];
  const asked = question(text, { why: text, options: [text, 'b'], recommended_why: text });
  const s = await shopRun('--scope upgrade --gates none', {
    script: {
      what: {
        result: { summary: text, claims, documents: [{ name: 'intent.md', markdown: text }], questions: [asked] },
      },
      plan: { result: plan },
      developer: { result: { summary: text } },
      reviewer: { result: { summary: text, findings: [{ text, source: text, blocking: false }] } },
    },
  });
  await s.tldrx('run auto', 4);
  await s.tldrx('answer Q1 A --decided-by owner');
  expect((await s.json('run auto --run bulk')).outcome).toBe('delivered');
  expect(s.agent.keys()).toEqual(['what', 'plan', 'developer:S1', 'reviewer:S1', 'watch']);
  expect(s.text('run.yml') + s.text('events.jsonl')).not.toMatch(/\\(0|u0000|e|u001b|ud83d)/);
  for (const line of ['show', 'replay', 'cost']) await s.tldrx(line);
});

fullTest('a result that is nested 100,000 deep, or has 100,000 wrong questions, is settled', async () => {
  const nested = `{"summary": "x", "questions": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
  const wrong = JSON.stringify({ summary: 'x', questions: Array(100_000).fill(1) });
  const s = await shopRun('', { script: { what: [{ raw: nested }, { raw: wrong }, {}] } });
  expect([4, 5]).toContain((await s.launch('next')).exitCode);
  expect(s.stage('what').tasks.slice(0, 2)).toMatchObject([{ status: 'failed' }, { status: 'failed' }]);
  await s.tldrx('run status');
});

fullTest.each([
  ['with a summary of 3 MB', JSON.stringify({ summary: 'x'.repeat(3_000_000) })],
  [
    'with a question too large to store',
    JSON.stringify({
      summary: 'x',
      questions: [question('Which?', { why: '\n'.repeat(9) + 'x\n'.repeat(1_300_000) })],
    }),
  ],
])('a result %s is settled', async (_, raw) => {
  const s = await shopRun('--scope quick', {
    script: { developer: [{ raw }, { result: { questions: [question('Per line?')] } }] },
  });
  expect([0, 4]).toContain((await s.launch('run auto')).exitCode);
  expect(s.stage('build').tasks[0].status).not.toBe('running');
  await s.tldrx('run status');
});

fullTest("a NUL in a host's result is cleaned", async () => {
  const s = await shopRun('--scope quick');
  perform((await s.json('next --prepare')).turns[0], { result: { summary: 'Added\0 it.' } });
  await s.tldrx('next --commit');
  expect(s.story('S1').summary).toBe('Added it.');
});

const LATIN_1 = `"$(printf 'caf\\351')"`;

fullTest.for([
  ['a name that is not in UTF-8', `echo x > src/${LATIN_1}`, `rm src/${LATIN_1}`, 'not in UTF-8: src/caf'],
  [
    'a file that git will not store',
    'echo "*.txt working-tree-encoding=UTF-16" > .gitattributes',
    'rm .gitattributes',
    'BOM',
  ],
])('work with %s goes back to its developer', async ([, spoil, mend, reason], { skip }) => {
  skip(spoil.includes(LATIN_1) && process.platform === 'darwin', 'macOS allows no such name');
  const s = await shopRun('--scope quick', { script: { developer: [{ shell: spoil }, { shell: mend }] } });
  expect((await s.tldrx('run auto')).stderr).toMatch(new RegExp(`S1 goes back.*${reason}`));
  expect(s.yaml().outcome).toBe('delivered');
});

fullTest(
  'the work of a developer that amends the first commit, and leaves an ignored file whose name is not in UTF-8, is delivered',
  async () => {
    const amends = 'git -c user.name=a -c user.email=a@b commit -q --amend -m mine';
    const shell = `${amends} && echo '*.log' > .gitignore && { touch ${LATIN_1}.log || true; }`;
    const s = await shopRun('--scope quick', { script: { developer: { shell } } });
    await s.tldrx('run auto');
    expect(s.story('S1').attempts).toBe(1);
    expect(await s.git('show', `${s.epic}:src/S1.txt`)).toBe('S1');
  },
);

fullTest('a search or a glob that cannot be carried out is refused, and repaired', async () => {
  const claims = [{ text: 'It is new.', basis: 'measured', sources: [`absent:src#${'a'.repeat(200_000)}`] }];
  const stories = [story('S1', { touches: ['{a,b}'.repeat(40)] })];
  const s = await shopRun('--scope feature --gates plan', { script: { plan: [{ result: { claims, stories } }, {}] } });
  await s.tldrx('run auto', 4);
  expect(s.agent.calls('plan')[1].prompt).toMatch(/searches for more than.*too intricate/s);
});
