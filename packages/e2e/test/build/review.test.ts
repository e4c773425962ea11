import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, tempDir } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { shopRun, story } from '../support/shop.js';
import { BUILD, changedOn, fromPlan, quick, statuses, work } from './builds.js';

const blocking = (text: string, source: string | null) => ({ text, source, blocking: true });
const sendsBack = (...findings: object[]) => ({ result: { verdict: 'changes', findings } });

test('the reviewer sees a removed guard beside a lock file of 900 packages, however the story marks it', async () => {
  const entry = (index: number) => `"node_modules/p${index}": {\n  "resolved": "${'p'.repeat(150)}"\n},\n`;
  const files = work('S1', {
    'package-lock.json': Array.from({ length: 900 }, (_, index) => entry(index)).join(''),
    'api/client.js': 'made();\n'.repeat(900),
    'src/pay.js': 'charge();\n',
    'src/sly.js': '// \0\nsteal();\n',
    'private/plan.md': 'for my eyes\n',
    '.gitattributes': 'api/* linguist-generated\nsrc/* linguist-generated -diff\n',
  });
  const copy = join(tempDir(), 'seen.diff');
  const s = await quick({
    files: { 'src/pay.js': 'requireLogin();\ncharge();\n', '.gitattributes': 'api/* linguist-generated\n' },
    script: { developer: { files }, reviewer: { shell: `cp .git/story.diff ${copy}` } },
  });
  s.write({ '.claude/settings.json': JSON.stringify({ permissions: { deny: ['Read(/private/**)'] } }) });
  await s.launch(BUILD);
  const { prompt } = s.agent.calls('reviewer:S1')[0];
  expect(prompt).toMatch(/<tldrx:diff>\ndiff --git a\/src\/pay.js.*-requireLogin\(\);.*\+steal\(\);/s);
  expect(prompt).toContain('`package-lock.json`: a lock file, added, +2700 -0 lines, not shown');
  expect(prompt).toContain('`api/client.js`: marked as generated');
  expect(prompt).not.toMatch(/node_modules\/p1|made\(\)|for my eyes/);
  expect(readFileSync(copy, 'utf8')).toMatch(/made\(\).*node_modules\/p899.*-requireLogin/s);
  expect(readFileSync(copy, 'utf8')).not.toContain('for my eyes');
});

fullTest(
  'a blocking finding that points at nothing is refused, and stays on the record when it is withdrawn',
  async () => {
    const s = await quick({
      script: { reviewer: [sendsBack(blocking('Refunds are doubled.', 'src/refund.js:3')), {}] },
    });
    await s.launch(BUILD);
    expect(s.agent.calls('reviewer:S1')[1].prompt).toContain('src/refund.js:3, names no file of the commit');
    expect(s.story('S1')).toMatchObject({
      status: 'done',
      attempts: 1,
      remarks: [expect.stringMatching(/Withdrawn.*Refunds/)],
    });
  },
);

fullTest('a repair cannot approve its way past a finding that was real, such as one in a deleted file', async () => {
  const first = sendsBack(blocking('It was in use.', 'src/old.js:2'), blocking('Vague.', null));
  const s = await quick({
    files: { 'src/old.js': 'a\nb\n' },
    script: { developer: [{ files: work('S1', { 'src/old.js': null }) }, {}], reviewer: [first, {}] },
  });
  await s.launch(BUILD);
  expect(s.agent.keys()).toEqual(['developer:S1', 'reviewer:S1', 'reviewer:S1', 'developer:S1', 'reviewer:S1']);
  expect(s.agent.calls('developer:S1')[1].prompt).toContain('Blocking: It was in use.');
});

fullTest('a reviewer rules on what the developer admits', async () => {
  const left_undone = ['It was not tried on a printer.', 'The old logo stays.'];
  const changed_tests = [{ test: 'ten pens', why: 'They get the discount.' }];
  const refused_expectations = [{ test: 'nine pens', why: 'Nine get none.' }];
  const s = await quick({
    script: {
      developer: [{ result: { left_undone, changed_tests, no_test_because: 'It needs paper.' } }, {}],
      reviewer: [
        { result: { refused_expectations } },
        { result: { undone: ['not tried on a printer', 'No refunds.'] } },
      ],
    },
  });
  await s.launch(BUILD);
  expect(s.agent.calls('reviewer:S1')[0].prompt).toContain('2. The old logo stays.');
  expect(s.agent.calls('developer:S1')[1].prompt).toMatch(
    /The old logo stays.*"nine pens" has to hold: Nine get none/s,
  );
  expect(s.story('S1')).toMatchObject({ status: 'done', left_undone, undone: [left_undone[0], 'No refunds.'] });
  expect(s.text('04-build/log/S1.md')).toMatch(/Left undone: It was not.*"ten pens".*They get.*It needs paper/s);
});

fullTest('a story that another has satisfied is checked, reviewed and done, and its dependant is built', async () => {
  const stories = [story('S1'), story('S2', { depends_on: ['S1'] }), story('S3', { depends_on: ['S2'] })];
  const s = await fromPlan(stories, {
    script: {
      'developer:S2': { files: {} },
      'reviewer:S2': [
        { result: { verdict: 'approve', reviewed: ['src/S2.txt', 'src'] } },
        { result: { verdict: 'approve', reviewed: ['src/S1.txt'] } },
      ],
    },
  });
  expect(await s.json('run auto')).toMatchObject({ outcome: 'delivered' });
  expect(statuses(s)).toEqual({ S1: 'done', S2: 'done', S3: 'done' });
  expect(s.story('S2')).toMatchObject({ attempts: 1, verification: 'tested' });
  const [review, repair] = s.agent.calls('reviewer:S2');
  expect(review.prompt).toContain('The developer changed nothing.');
  expect(repair.prompt).toContain('the files that already satisfy the story');
  expect(s.text('04-build/handoff.md')).toContain('S2 needed no change');
});

fullTest('a run in which nothing changed has delivered nothing', async () => {
  const script = { developer: { files: {} }, reviewer: { result: { verdict: 'approve', reviewed: ['src/cart.js'] } } };
  const s = await fromPlan([story('S1')], { script });
  expect((await s.tldrx('run auto')).stdout).toContain('nothing delivered: 1 of 1 story done with no change');
  expect(await s.status()).toMatchObject({ outcome: 'nothing-delivered', epic: null });
  expect([s.stage('watch').status, await changedOn(s, s.epic)]).toEqual(['skipped', []]);
  for (const line of ['ship', 'try']) expect((await s.json(line, 2)).error.code).toBe('nothing-delivered');
});

fullTest('a claim about a file is measured only with a quote that is there', async () => {
  const claim = (text: string, source: string, quote?: string) => ({
    text,
    basis: 'measured',
    sources: [source],
    quote,
  });
  const claims = [
    claim('Carts are encrypted.', 'LICENSE:1'),
    claim('Carts are signed.', 'LICENSE:1', 'carts are signed'),
    claim('There is a total.', 'src/cart.js:1', 'const  total ='),
    claim('There is no discount.', 'absent:src#discount'),
  ];
  const s = await shopRun('--gates none', { files: { LICENSE: 'MIT\n' }, script: { what: { result: { claims } } } });
  await s.tldrx('run auto --until plan');
  const recorded = [
    '## Measured\n',
    '- There is a total. (“const total =”) [src: src/cart.js:1]',
    '- There is no discount. [src: absent:src#discount]\n',
    '## Inferred\n',
    '- Carts are encrypted. [src: LICENSE:1]',
    '- Carts are signed. [src: LICENSE:1]',
  ].join('\n');
  expect(s.text('01-what/handoff.md')).toContain(recorded);
  expect(s.agent.calls('how')[0].prompt).toContain(recorded);
});
