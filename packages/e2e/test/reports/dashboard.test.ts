import { once } from 'node:events';
import { writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { question, shopRun } from '../support/shop.js';
import { CHROMIUM, openPage } from './browser.js';

if (!CHROMIUM)
  process.stderr.write('Notice: there is no chromium on PATH, so the dashboard is not tested in a browser.\n');

const MARKUP = '<img src=x.png onerror="document.title=1"></script><script>document.title=1</script>';

test.skipIf(!CHROMIUM)('the served page: copy by keyboard, live changes, text that stays text, a phone', async () => {
  const markdown = `# Intent\n\n**Ten** units. ${MARKUP}\n\n![x](x.png) [go](javascript:void(0))\n\n${'long'.repeat(80)}`;
  const shop = await shopRun('--scope feature', {
    script: {
      what: {
        cost: 0.5,
        result: { questions: [question(`Which? ${MARKUP}`)], documents: [{ name: 'intent.md', markdown }] },
      },
    },
  });
  await shop.tldrx('run auto', 4);
  const server = shop.start('dashboard --port 0 --json');
  const { url } = JSON.parse(String(await once(server.stdout, 'data')));
  const { page, requests, errors } = await openPage(url, {
    viewport: { width: 360, height: 740 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  expect(await page.locator('.ask .lead').textContent()).toBe(`Q1 · Which? ${MARKUP}`);

  // Three section links and the run's title come before the first button.
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press('Tab');
  // The button says so only for a moment, so its next words are awaited inside the page.
  const saying = await page.evaluateHandle(`({ words: new Promise((resolve) => {
    const button = document.activeElement;
    new MutationObserver(() => resolve(button.textContent)).observe(button, { childList: true });
  }) })`);
  await page.keyboard.press('Enter');
  expect(await saying.evaluate(({ words }) => words)).toBe('Copied');
  const line = await page.evaluate('navigator.clipboard.readText()');
  expect(line).toBe((await shop.status()).waiting.command);

  const intent = page.locator('summary', { hasText: '01-what/intent.md' });
  await intent.press('Enter');
  await shop.tldrx(String(line));
  await page.getByText((await shop.status()).waiting.command, { exact: true }).waitFor();
  await page.getByText('decided by the owner').first().waitFor();
  expect(await page.evaluate('document.activeElement.textContent')).toBe('01-what/intent.md');
  const prose = page.locator('details[open] > div > .prose');
  expect(await prose.locator('strong').innerText()).toBe('Ten');
  expect(await prose.innerText()).toContain(MARKUP);
  expect(await page.locator('img, main script, .prose a').count()).toBe(0);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);

  writeFiles(shop.dir, { 'tldrx-work/991231-torn/run.yml': 'run: [' });
  await page.getByText('991231-torn/run.yml:1').waitFor();
  expect(await page.locator('.run').count()).toBe(2);
  expect(await page.title()).toMatch(/^\(1\) .* · tldrx$/);
  expect({ requests: [...requests], errors }).toEqual({ requests: [url], errors: [] });

  server.kill('SIGINT');
  expect((await server).exitCode).toBe(130);
  await page.getByText('Out of date').waitFor();
});
