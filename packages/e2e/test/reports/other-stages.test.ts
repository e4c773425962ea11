import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { shop } from '../support/shop.js';

const RUN = '200310-renewals';
const turn = (stage: string, cost_usd: number) =>
  `${JSON.stringify({ ts: '2020-03-10T09:00:00Z', run: RUN, stage, type: 'agent.result', actor: 'a', cost_usd, payload: {} })}\n`;

const FILES = {
  'run.yml': `version: 1
run: ${RUN}
scope: audit
status: awaiting_answer
phases:
  - id: 1_discovery
    stages:
      - {id: interview, status: done, budget_usd: 1, gate: {status: n-a}, tasks: [{id: t1, status: done, cost_usd: 0.3}]}
      - {id: risk-review, status: awaiting_answer, budget_usd: 3, tasks: [{id: t1, status: done, cost_usd: 2.2}]}
`,
  'budget.yml': 'version: 1\nceiling_usd: 10\nphases: [{id: 1_discovery, ceiling_usd: 4}]\n',
  'events.jsonl': turn('interview', 0.3) + turn('risk-review', 2.2),
  '1_discovery/risks.md': 'A reserved book cannot be renewed.\n',
  '1_discovery/questions.md': '## Q1 · How many renewals?\n<!-- id: Q1 | status: open -->\n\n[Answer]:\n',
};

test('a run with other stages is read, is never changed, and is not in the way of another run', async () => {
  const { dir, tldrx, json, open } = await shop();
  const folder = join(dir, 'tldrx-work', RUN);
  writeFiles(folder, FILES);

  expect(await json('run status')).toMatchObject({
    spend: { usd: 2.5 },
    questions: [{ id: 'Q1', stage: 'risk-review' }],
    read_only: expect.stringContaining('1_discovery/interview'),
  });
  expect((await json('cost')).by_stage).toMatchObject([
    { name: 'interview', usd: 0.3, ceiling_usd: 1 },
    { name: 'risk-review', usd: 2.2, ceiling_usd: 3 },
  ]);
  expect((await tldrx('replay')).stdout).toMatch(/## Risk-review.*\$2\.20.*Q1 is still open.*Read-only/s);
  expect((await json('show interview')).documents).toMatchObject([{ markdown: FILES['1_discovery/risks.md'] }]);
  for (const line of ['run auto', 'answer Q1 Two --decided-by owner', 'ship'])
    expect((await json(line, 2)).error.code).toBe('other-stages');
  await tldrx('facts add "Loans last three weeks" --area loans --decided-by owner');

  const { run } = await open();
  expect((await json('run status')).run).toBe(run);
  expect((await json('run list')).runs).toMatchObject([{ run: RUN, stage: 'risk-review', next: null }, { run }]);
  const page = readFileSync((await json('dashboard --out ../page.html')).file, 'utf8');
  for (const words of ['$2.20 of $3.00', 'A reserved book', 'Q1 is still open']) expect(page).toContain(words);
  expect(page).not.toContain(`--run ${RUN}`);

  expect(readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()).toEqual(
    ['1_discovery', ...Object.keys(FILES)].sort(),
  );
  for (const [name, text] of Object.entries(FILES)) expect(readFileSync(join(folder, name), 'utf8')).toBe(text);
});
