import { fullTest, inOrder } from '@tldrx/testkit';
import { describe, expect, test } from 'vitest';
import { prepareTurn } from './turn.js';

const SPEND_LIMIT =
  'You have reached your specified API usage limits. You will regain access on 2099-01-01 at 00:00 UTC.';

describe.each(['claude', 'codex'])('%s', (model) => {
  fullTest('a spend limit with a date is a limit until that date', async () => {
    const turn = await prepareTurn(model, inOrder({ status: 400, message: SPEND_LIMIT }));
    expect((await turn.launch()).failure).toMatchObject({ kind: 'limit', resetsAt: '2099-01-01T00:00:00.000Z' });
  });

  test('Retry-After: 600 is a limit until then, after one request', async () => {
    const turn = await prepareTurn(model, inOrder({ status: 429, headers: { 'retry-after': '600' } }));
    const started = Date.now();
    const { failure } = await turn.launch();

    expect(failure?.kind).toBe('limit');
    expect(Date.parse(String(failure?.resetsAt)) - started).toBeGreaterThan(599_000);
    // The program may add up to a quarter.
    expect(Date.parse(String(failure?.resetsAt)) - Date.now()).toBeLessThan(751_000);
    expect(turn.api.requests).toHaveLength(1);
  });
});
