import { type AgentProgress, recoverReport } from '@tldrx/agents';
import { validate } from '@tldrx/schemas';
import { fullTest, inOrder, type Reply } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { DONE, develop, prepareTurn } from './turn.js';

const READ = { tool: 'Read', input: { file_path: 'cart.js' } };
const DEAR = { usage: { input: 100_000 } };

test('a turn gives its result, its progress and the cost that Claude Code reported, never the model', async () => {
  const plan = { summary: 'A plan.', stories: [{ id: 'S1', title: 'Discount', repo: 'shop' }] };
  const script = inOrder({ ...READ, usage: { cacheRead: 500 } }, { result: { ...plan, cost_usd: 0 } });
  const turn = await prepareTurn('sonnet', script, {}, 'author');
  const progress: AgentProgress[] = [];
  const report = await turn.launch({ systemText: 'Mind the cents.', onProgress: (news) => progress.push(news) });

  const tokens = { input: 2000, output: 200, cache_read: 500, cache_write: 0 };
  expect(report).toMatchObject({ failure: null, costBasis: 'measured', tokens, denied: [] });
  expect(report.result).toEqual(plan);
  expect(report.costUsd).toBeGreaterThan(0);
  expect(report.costUsd).toBeCloseTo(turn.lastEvent().total_cost_usd, 9);
  expect(JSON.parse(turn.inBundle('result.json'))).toEqual(plan);
  expect(progress).toContainEqual({ tool: 'Read cart.js' });
  expect(progress.at(-1)).toEqual({ tokens });
  expect(turn.api.requests[0]).toMatchObject({
    model: expect.stringContaining('sonnet'),
    prompt: expect.stringContaining('Add bulk pricing.'),
    system: expect.stringContaining('Mind the cents.'),
  });
  expect(JSON.stringify(turn.api.requests[0]?.body.tools)).toContain('depends_on');
  expect(JSON.stringify(turn.api.requests[0]?.body.tools)).not.toContain('cost_usd');
  expect(recoverReport(turn.bundle)).toEqual(report);
});

fullTest('an answer that stays invalid is handed over for the engine to judge', async () => {
  const turn = await prepareTurn('sonnet', inOrder({ result: { summary: 7 } }));
  const report = await turn.launch();

  expect(turn.lastEvent().subtype).toBe('error_max_structured_output_retries');
  expect(report).toMatchObject({ result: { summary: 7 }, failure: null });
  expect(validate('developer-result', report.result).ok).toBe(false);
});

test('a model that only says that a limit was hit gave no result, and hit no limit', async () => {
  const text = "API Error: 429. You've hit your usage limit.";
  const turn = await prepareTurn('sonnet', inOrder({ text }));

  expect(await turn.launch()).toMatchObject({ result: undefined, failure: { kind: 'no-result' }, lastWords: text });
});

test('an answer that crosses the cap is kept', async () => {
  const turn = await prepareTurn('sonnet', inOrder({ result: DONE, ...DEAR }));
  const report = await turn.launch({ maxUsd: 0.05 });

  expect(turn.lastEvent().subtype).toBe('error_max_budget_usd');
  expect(report).toMatchObject({ result: DONE, failure: null });
  expect(report.costUsd).toBeGreaterThan(0.05);
});

test('a turn cut off by its cap keeps its work and its cost, and leaves no torn write', async () => {
  const turn = await prepareTurn(
    'sonnet',
    inOrder({ result: { summary: 7 } }, { write: 'one.js', content: '1' }, { write: 'two.js', content: '2', ...DEAR }),
    { 'fixture.tmp.1.ab': 'not a torn write' },
  );
  // The real one is left only when the stop wins a race.
  turn.project.write({ 'two.js.tmp.4242.9f3c01ab': '2' });
  const report = await turn.launch({ maxUsd: 0.05, rights: develop() });

  expect(report).toMatchObject({ result: undefined, failure: { kind: 'capped' }, costBasis: 'measured' });
  expect(report.costUsd).toBeCloseTo(turn.lastEvent().total_cost_usd, 9);
  expect([turn.has('one.js'), turn.has('fixture.tmp.1.ab')]).toEqual([true, true]);
  expect(await turn.project.git('status', '--porcelain')).not.toContain('.tmp.');
});

test.each<[string, Reply]>([
  ['provider', { status: 529 }],
  ['provider', { status: 401 }],
  ['provider', { cut: true }],
  ['limit', { status: 429 }],
  ['limit', { status: 400, message: 'Your credit balance is too low to access the API.' }],
  ['bad-request', { status: 400, message: 'prompt is too long: 1200000 tokens > 1000000 maximum' }],
  ['bad-request', { status: 400 }],
  ['bad-request', { status: 404 }],
])('%s: %j, with the cost so far kept', async (kind, reply) => {
  const turn = await prepareTurn('claude/claude-sonnet-5-6', (request) =>
    turn.api.requests[0] === request ? READ : reply,
  );
  turn.env.CLAUDE_CODE_MAX_RETRIES = '0';
  const report = await turn.launch();

  expect(report).toMatchObject({ result: undefined, failure: { kind }, lastWords: '' });
  expect(report.costUsd).toBeGreaterThan(0);
});

test('with no credential it says how to log in', async () => {
  const turn = await prepareTurn('claude', inOrder({ result: DONE }));
  delete turn.env.ANTHROPIC_API_KEY;

  expect((await turn.launch()).failure).toMatchObject({ kind: 'logged-out', fix: expect.stringContaining('login') });
  expect(turn.api.requests).toEqual([]);
});

test.each([
  [undefined, 3],
  ['10', 3],
  ['0', 1],
])('with CLAUDE_CODE_MAX_RETRIES=%s an outage gets %i requests', async (retries, requests) => {
  const turn = await prepareTurn('sonnet', inOrder({ status: 500 }));
  if (retries) turn.env.CLAUDE_CODE_MAX_RETRIES = retries;

  expect((await turn.launch()).failure?.kind).toBe('provider');
  expect(turn.api.requests).toHaveLength(requests);
});
