import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { shop } from '../support/shop.js';

fullTest("a project's own scope and stage settings shape a run, which keeps its stages afterwards", async () => {
  const s = await shop();
  writeFiles(s.dir, {
    '.tldrx/workflows/audit.yml':
      'version: 1\ngates: {how: auto, what: human}\nbudget_usd: $12\nguidance: Change no code.\n',
    '.tldrx/stages/what.yaml':
      '\uFEFFversion: 1\r\nexpert: legal\r\nweight: 18\r\ndocuments: [risks.md]\r\nguidance: Cite the licence.\r\n',
    '.tldrx/stages/how.yml': 'version: 1\nmodel: haiku\n',
    '.tldrx/experts/legal/expert.md': 'Read every licence.\n',
  });
  const run = await s.open('--scope audit');
  expect(run.yaml().gates_policy).toEqual({ what: 'human', how: 'auto' });
  expect(run.budget().phases.map(({ ceiling_usd }) => ceiling_usd)).toEqual([9, 3]);
  await s.tldrx('next', 4);
  const [{ prompt, documents }] = s.agent.calls();
  expect(documents).toEqual(['intent.md', 'risks.md']);
  for (const text of ['Change no code.', 'Cite the licence.', 'Read every licence.']) expect(prompt).toContain(text);
  await s.tldrx('approve');
  expect((await s.json('next --dry-run')).turns).toMatchObject([{ stage: 'how', model: 'claude/haiku' }]);

  writeFiles(s.dir, { '.tldrx/workflows/audit.yml': 'version: 1\ngates: {build: auto}\nbudget_usd: 1\n' });
  expect((await s.status()).cursor.stage).toBe('how');
  await s.tldrx('run cancel --note enough');
  rmSync(join(s.dir, '.tldrx/workflows'), { recursive: true });
  expect((await s.status()).status).toBe('cancelled');
});

test('a shipped scope is changed key by key, and what has no effect is named', async () => {
  const s = await shop();
  writeFiles(s.dir, {
    '.tldrx/workflows/feature.yml': 'version: 1\ngates: {how: human, watch: skip}\nbudget: 5\n',
    '.tldrx/stages/deploy.yml': 'version: 1\n',
    '.tldrx/stages/plan.yml': 'version: 1\nexpert: nobody\n',
  });
  const { gates_policy, ceiling_usd, warnings } = await s.json('run new bulk --brief cheaper');
  expect([gates_policy, ceiling_usd]).toEqual([{ what: 'human', how: 'human', plan: 'human', build: 'auto' }, 40]);
  expect(warnings.join('\n')).toMatch(
    /deploy\.yml is ignored.*no \.tldrx\/experts\/nobody.*"budget" is not a setting/s,
  );
});

test('a broken file is named, with what is wrong in it', async () => {
  const s = await shop();
  const cases = [
    ['workflows/feature.yml', 'gates: {plan: humann}', /:2:\d+ .*"humann"/],
    ['workflows/feature.yml', 'gates: {deploy: human}', /"deploy", which is not a stage/],
    ['workflows/feature.yml', 'gates: {build: skip}', /watch without build/],
    ['workflows/mine.yml', 'budget_usd: 5', /runs no stage/],
    ['workflows/mine.yml', 'gates: {build: auto}', /no budget_usd/],
    ['stages/how.yml', 'weight: [', /how\.yml:\d+/],
    ['stages/how.yml', 'documents: [handoff.md]', /tldrx writes itself/],
  ] as const;
  for (const [path, line, problem] of cases) {
    writeFiles(s.dir, { [`.tldrx/${path}`]: `version: 1\n${line}\n` });
    const { error } = await s.json(`run new bulk --scope ${path.includes('mine') ? 'mine' : 'feature'}`, 1);
    expect(error.message).toContain(`.tldrx/${path}`);
    expect(error.message).toMatch(problem);
    rmSync(join(s.dir, '.tldrx', path));
  }
});
