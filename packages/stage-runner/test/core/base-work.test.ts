import { expect, test } from 'vitest';
import { decide } from '../../src/core/decide/decide.js';
import { aRun } from '../support/a-run.js';

const commit = 'abc1234';
const checked = (exit_code: number, more = {}) => ({
  commit,
  checks: [{ name: 'test', command: 'npm test', exit_code, commit }],
  ...more,
});
const hooks = checked(0, { hooks_refused: 'no' });
const afterATurn = { what: { tasks: [{ id: 't1', status: 'failed', cost_usd: 0 }] } };
const accepted = (check: string) => ({ accepted_red: [{ check }] });

test.each([
  ['it starts beside the first turn', {}, {}, ['check-base', 'author']],
  ['a later turn waits for it', { stages: afterATurn }, {}, ['check-base']],
  ['a scope with no build has none', { scope: 'spike' }, {}, ['author']],
  ['a green base is not checked again', {}, { baseline: { shop: checked(0) } }, ['author']],
  ['a red base stops the run', {}, { baseline: { shop: checked(1) } }, 'red-base'],
  ['but not a bugfix', { scope: 'bugfix' }, { baseline: { shop: checked(1) } }, ['author']],
  ['nor when it is accepted', {}, { baseline: { shop: checked(1) }, ...accepted('test') }, ['author']],
  [
    'a missing program stops a bugfix too',
    { scope: 'bugfix' },
    { baseline: { shop: checked(127) } },
    'broken-environment',
  ],
  ['hooks that refuse stop it', {}, { baseline: { shop: hooks } }, 'hooks-refuse'],
  ['unless that is accepted', {}, { baseline: { shop: hooks }, ...accepted('commit-hooks') }, ['author']],
])('the rehearsal: %s', (_, given, run, expected) => {
  const step = decide(aRun({ ...given, run: { base: { shop: commit }, ...run } }));
  const work = step.kind === 'turns' && [...step.chores.map(({ kind }) => kind), ...step.turns.map(({ role }) => role)];
  expect(step.kind === 'refuse' ? step.reason.code : work).toEqual(expected);
});

test.each([
  [0, 'turns'],
  [1, 'refuse'],
])('before the plan, with one of two repos red and the other exiting %i, the step is %s', (code, kind) => {
  const snapshot = aRun({
    run: {
      repos: ['shop', 'web'],
      base: { shop: commit, web: commit },
      baseline: { shop: checked(1), web: checked(code) },
    },
  });
  snapshot.workspace.repos.push({ ...snapshot.workspace.repos[0], name: 'web' });
  expect(decide(snapshot).kind).toBe(kind);
});
