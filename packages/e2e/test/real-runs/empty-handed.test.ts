import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { usualMove } from '../support/usual-moves.mjs';
import { realRun, WORK } from './real-shop.js';

test('a developer that was denied a command and changed nothing has it named in the failure and the next prompt', async () => {
  const s = await realRun('--scope quick', {
    developer: (earlier) => (earlier ? WORK : [{ run: 'node generate.js' }]),
  });
  s.write({ '.claude/settings.json': JSON.stringify({ permissions: { deny: ['Bash(node *)'] } }) });
  await s.tldrx('run auto');

  expect(s.text('04-build/log/S1.md')).toMatch(/asked for changes.*refused: `node generate\.js`/);
  expect(s.api.prompts('developer').map((prompt) => prompt.includes('node generate.js'))).toEqual([false, true]);
});

fullTest('a reviewer that only says that a limit was hit gives no verdict and uses no attempt', async () => {
  const excuses = Array.from({ length: 20 }, () => ({ text: "You've hit your usage limit. It resets at 5pm." }));
  const s = await realRun('--scope quick', { reviewer: (earlier) => (earlier ? [] : excuses) });
  await s.tldrx('run auto');

  expect(s.stage('build').tasks).toMatchObject([
    { role: 'developer', status: 'done' },
    { role: 'reviewer', failure: 'no-result' },
    { role: 'reviewer', status: 'done' },
  ]);
  expect(s.story('S1')).toMatchObject({ status: 'done', attempts: 1 });
});

fullTest('running totals of 1, 3 and 4 from a turn with no result, and 2 from the next, are $6', async () => {
  const s = await realRun('--scope feature');
  // The real program closes its stream once, so a stand-in prints the totals.
  const closing = (usd: number, result = '') =>
    `${JSON.stringify({ type: 'result', subtype: 'success', is_error: false, total_cost_usd: usd, result })}\n`;
  const { result } = usualMove({ role: 'author', stage: 'what', documents: ['intent.md'] });
  rmSync(join(s.env.HOME, 'bin/claude'));
  writeFiles(s.env.HOME, {
    first: [1, 3, 4].map((usd) => closing(usd)).join(''),
    second: closing(2, JSON.stringify(result)),
    'bin/claude': '#!/bin/sh\n[ "$1" = --version ] && exit\ncd "$HOME"\ncat first\nmv second first\ntrue\n',
  });

  expect((await s.json('next', 4)).spend).toMatchObject({ usd: 6, unmetered_turns: 0 });
});
