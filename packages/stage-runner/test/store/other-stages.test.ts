import { validate } from '@tldrx/schemas';
import { expect, test } from 'vitest';
import { decide } from '../../src/core/decide/decide.js';
import { asSnapshot, whyReadOnly } from '../../src/store/snapshot.js';
import { recordedView } from '../../src/views/recorded-view.js';
import { aRun } from '../support/a-run.js';

const DONE = { status: 'done', gate: { status: 'approved' } };

/** `layout` reads like `01-what:what 02-how:design,review`. Each stage is done, unless `rows` says otherwise. */
function stored(layout: string, run = {}, rows = {}) {
  const phases = layout.split(' ').map((phase) => {
    const [id, stages] = phase.split(':');
    return { id, stages: (stages ? stages.split(',') : []).map((stage) => ({ id: stage, ...DONE, ...rows[stage] })) };
  });
  const checked = validate('run', { version: 1, run: 'r', scope: 'feature', status: 'ready', phases, ...run });
  if (!checked.ok) throw new Error(checked.violations[0].message);
  return {
    ...aRun({
      budget: {
        phases: [
          { id: 'a', ceiling_usd: 5 },
          { id: 'b', ceiling_usd: 7 },
        ],
      },
    }),
    run: checked.value,
  };
}

test.each([
  ['01-what:intent', 'has the stage 01-what/intent'],
  ['1_first:what', 'has the stage 1_first/what'],
  ['01-what:what,how', 'has the stage 01-what/how'],
  ['01-what:what 06-ship:', 'has the phase 06-ship'],
  ['01-what:what,what', 'lists 01-what twice'],
  ['01-what:what 01-what:what', 'lists 01-what twice'],
  ['02-how:how 01-what:what', 'has 01-what after 02-how'],
])('%s is read-only, and never becomes a snapshot', (layout, why) => {
  expect(whyReadOnly(stored(layout))).toMatchObject({ code: 'other-stages', message: expect.stringContaining(why) });
  expect(() => asSnapshot(stored(layout))).toThrow(why);
});

test.each(['../up:what', '.agent:what', 'a/b:what', '01-what:\u001b[2J'])('%j is no valid run', (layout) => {
  expect(() => stored(layout)).toThrow(/\.id is/);
});

test.each([
  ['not reached yet', '01-what:what', 'ready', 'done pending pending pending pending', 'how'],
  ['listed as an empty phase', '01-what:what 02-how:', 'ready', 'done pending pending pending pending', 'how'],
  ['gone past', '01-what:what 04-build:build', 'ready', 'done skipped skipped done pending', 'watch'],
  ['ended without', '01-what:what 02-how:how', 'done', 'done done skipped skipped skipped', undefined],
])('stages that are %s', (_, layout, status, statuses, at) => {
  expect(whyReadOnly(stored(layout, { status }))).toBeNull();
  const snapshot = asSnapshot(stored(layout, { status }));
  expect(snapshot.run.phases.map(({ stages }) => stages.map((row) => row.status).join()).join(' ')).toBe(statuses);
  expect(decide(snapshot).stage).toBe(at);
});

test('with fewer stages and an unknown scope, what comes next is not known', () => {
  expect(whyReadOnly(stored('01-what:what', { scope: 'audit' }))).toMatchObject({ code: 'unknown-scope' });
});

test("a stage has its own turns, and its phase's ceiling only when it is alone there", () => {
  const paid = (...costs) => costs.map((cost_usd) => ({ id: 't1', status: 'done', cost_usd }));
  const rows = {
    constructor: { tasks: paid(0.1, 0.2) },
    draft: { tasks: paid(1, null), budget_usd: 3, gate: { status: 'n-a' } },
    critique: { status: 'running', gate: {}, tasks: [{ id: 't9', status: 'running' }] },
  };
  expect(recordedView(stored('a:constructor b:draft,critique', {}, rows), 'why')).toMatchObject({
    spend: { usd: 1.3, unmetered_turns: 1 },
    cursor: { phase: 'b', stage: 'critique', task: 't9' },
    next: null,
    stages: [
      { phase: 'a', spend: { usd: 0.3 }, ceiling_usd: 5, gate_policy: 'human' },
      { phase: 'b', spend: { usd: 1, unmetered_turns: 1 }, ceiling_usd: 3, gate_policy: null, signature: null },
      { phase: 'b', status: 'running', spend: { usd: 0 }, ceiling_usd: null, signature: null },
    ],
  });
});

test.each([
  [{ cursor: { phase: 'b', stage: 'check' } }, { cursor: { phase: 'b', stage: 'check' }, outcome: null }],
  [{ status: 'done' }, { cursor: null, outcome: null }],
  [{ status: 'done', stories: [{ id: 'S1', status: 'done' }] }, { outcome: 'delivered' }],
  [{ status: 'cancelled' }, { cursor: null, outcome: 'cancelled' }],
])('a run with %j is shown as it is recorded', (run, view) => {
  expect(recordedView(stored('a:check b:check', run), 'why')).toMatchObject(view);
});
