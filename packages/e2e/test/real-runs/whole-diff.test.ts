import { fullRows } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { realRun } from './real-shop.js';

test.each(['claude', ...fullRows(['codex'])])('a reviewer in %s can read the whole diff', async (model) => {
  const s = await realRun('--scope quick', {
    developer: () => [{ run: 'echo discount > src/S1.txt' }],
    reviewer: () => [{ run: 'cat .git/story.diff' }],
  });
  await s.tldrx(`run auto --model ${model}`);
  expect(s.api.toolResults('reviewer').join()).toMatch(/b\/src\/S1.txt.*\+discount/s);
});
