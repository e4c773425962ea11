import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fullTest } from '@tldrx/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { perform } from '../support/host.js';
import { question, shop, shopRun } from '../support/shop.js';
import { inbox } from './inbox.js';

const withoutTimes = (yaml: string) => yaml.replaceAll(/\d{4}-\d\d-\d\dT[\d:]+Z|\b[0-9a-f]{40}\b|uid: .*/g, '');

test('a notifier that fails leaves the same run.yml and exit code as having none', async () => {
  const outcome = async (notify?: object) => {
    const s = await shopRun('', { workspace: { notify } });
    await s.tldrx('run auto', 4);
    return {
      yaml: withoutTimes(s.text('run.yml').replaceAll(s.run, '')),
      failures: s.events('notify.failed').map(({ payload }) => payload),
    };
  };
  const { yaml } = await outcome();
  const reason = 'it exited with 3';
  expect(await outcome({ command: ['sh', '-c', 'cat; exit 3'] })).toEqual({
    yaml,
    failures: ['gate.requested', 'run.stopped'].map((kind) => expect.objectContaining({ kind, reason })),
  });
});

test('a shell line and an unknown kind are refused before anything is launched', async () => {
  const s = await shopRun('');
  const settings = s.read('.tldrx/workspace.yml');
  for (const [notify, advice] of [
    [{ command: 'cat | mail me' }, 'put the line in a script'],
    [{ command: 'cat', events: ['gate.opened'] }, 'question.raised, question.timeout, gate.requested'],
  ] as const) {
    s.write({ '.tldrx/workspace.yml': `${settings}notify: ${JSON.stringify(notify)}\n` });
    for (const line of ['run auto', 'notify test']) expect((await s.tldrx(line, 1)).stderr).toContain(advice);
    expect(s.agent.calls()).toEqual([]);
  }
  s.write({ '.tldrx/workspace.yml': settings });
  expect((await s.tldrx('run auto --notify-every 1m', 4)).stderr).toMatch(/^Warning: --notify-every has nowhere/);
  await s.tldrx('notify test', 2);
});

fullTest(
  'next and next --commit notify a question and a gate once, and offer no signature over an invalid file',
  async () => {
    const box = inbox();
    const s = await shopRun('', { workspace: box.workspace });
    const { turns } = await s.json('next --prepare');
    perform(turns[0], { result: { questions: [question('Per\n\u001b[31mline?')] } });
    await s.tldrx('next --commit', 4);
    await s.tldrx('next', 4);
    await s.tldrx(box.all()[0].command);
    await s.tldrx('next', 4);
    await s.tldrx('next', 4);
    s.edit('01-what/intent.md', () => '');
    await s.tldrx('next', 4);
    expect(box.all()).toMatchObject([
      { kind: 'question.raised', summary: expect.stringContaining('Per line? A) Each line by itself (recommended)') },
      { kind: 'gate.requested', command: expect.stringContaining('approve --gate what@'), detail: { cost_usd: null } },
      { kind: 'gate.requested', command: `tldrx run auto --run ${s.run}`, detail: { held_by: ['invalid'] } },
    ]);
  },
);

fullTest('a loop that fails says so, with what its exit code means', async () => {
  const box = inbox({ events: ['run.failed'] });
  const s = await shopRun('', { workspace: box.workspace, script: { what: { raw: '{}' } } });
  await s.tldrx('run auto', 5);
  await s.tldrx('run auto --model claude', 2);
  expect(box.all()).toMatchObject([
    { detail: { exit_code: 5, exit_family: expect.stringContaining('ran out of tries'), unmetered_turns: 2 } },
    { detail: { exit_code: 2 }, summary: expect.stringContaining('claude') },
  ]);
});

fullTest('the example adapter posts the sample, and notify test shows a failure', async () => {
  const posts: unknown[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      posts.push(body);
      response.writeHead(request.headers.authorization === 'Bearer right' ? 204 : 403).end();
    });
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const command = [join(import.meta.dirname, '../../../../examples/notify-webhook.mjs')];
  const s = await shop({ workspace: { notify: { command, events: ['run.failed'] } } });
  const env = { ...s.env, NOTIFY_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };

  expect((await s.tldrx('notify test', 0, { env: { ...env, NOTIFY_TOKEN: 'right' } })).stdout).toContain('Sent.');
  expect(posts).toMatchObject([{ text: expect.stringContaining('a test from tldrx'), notification: { root: s.dir } }]);
  expect((await s.tldrx('notify test', 1, { env })).all).toMatch(/the server answered 403[\s\S]*it exited with 1/);
});

test('a notifier that opens /dev/stdin has read it', async () => {
  const s = await shop({ workspace: { notify: { command: 'cat /dev/stdin' } } });
  expect(JSON.parse((await s.json('notify test')).output).kind).toBe('status');
});

fullTest('a notification that failed is sent again while the loop waits', async () => {
  const box = inbox();
  const failsOnce = 'test -e "$0.up" || { touch "$0.up"; exit 1; }; cat >> "$0"';
  const s = await shopRun('', { workspace: { notify: { command: ['sh', '-c', failsOnce, box.file] } } });
  const engine = s.start('run auto --wait-gates 1h --until how');
  await s.tldrx((await box.first(({ kind }) => kind === 'gate.requested')).command);
  expect((await engine).exitCode).toBe(0);
  expect(s.events('notify.failed')).toMatchObject([{ payload: { kind: 'gate.requested' } }]);
  expect(box.all('gate.requested')).toHaveLength(1);
});
