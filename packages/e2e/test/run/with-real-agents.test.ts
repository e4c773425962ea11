import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, tempDir } from '@tldrx/testkit';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { realRun, WORK } from '../real-runs/real-shop.js';
import { usualMove } from '../support/usual-moves.mjs';

test.each(['claude', 'codex'])('%s may put a sentence before the JSON in a fence', async (model) => {
  const { result } = usualMove({ role: 'author', stage: 'what', documents: ['intent.md'], turn: 't1' });
  const text = `Here is the result.\n\n\`\`\`json\n${JSON.stringify({ ...result, summary: 'Settled {it}.' })}\n\`\`\``;
  const s = await realRun(`--model ${model}`, { what: () => Array(9).fill({ text }) });
  await s.tldrx('next', 4);
  expect(s.stage('what')).toMatchObject({ summary: 'Settled {it}.', tasks: [{ status: 'done' }] });
});

fullTest("Claude Code's turn is paid once though the workspace is cleaned and then moved under it", async () => {
  const there = join(tempDir(), 'there');
  const run = await realRun('--scope quick', {
    developer() {
      if (existsSync(there)) return WORK;
      execaSync('git', ['clean', '-fdX'], { cwd: run.dir });
      renameSync(run.dir, there);
      return WORK;
    },
  });
  expect(await run.json('run auto')).toMatchObject({ outcome: 'delivered', spend: { unmetered_turns: 0 } });
  expect(run.api.prompts('developer')).toHaveLength(1);
});
