import { expect, test } from 'vitest';
import { holdLostCost } from '../../src/core/transitions/hold-lost-cost.js';
import { aRun } from '../support/a-run.js';

const CAP = 5;
const turn = (model: string, given: object) => ({ id: 't', role: 'author', model, cost_usd: null, ...given });
const ended = (cost_usd: number | null) => ({ status: 'done', cost_usd });
const failed = (failure: string) => ({ status: 'failed', failure });

test.each([
  ['a silent agent that declares costs holds its cap', 'mine', [failed('idle'), ended(0.25)], [CAP, undefined]],
  ['so does one that has yet to finish a turn', 'mine', [failed('idle')], [CAP]],
  [
    'one that then finishes without a cost had none to lose',
    'mine',
    [failed('idle'), ended(null)],
    [undefined, undefined],
  ],
  ['nor has its next silent turn', 'mine', [ended(null), failed('idle')], [undefined, undefined]],
  ['a crash holds nothing before any cost was declared', 'mine', [failed('crashed')], [undefined]],
  ['and the cap afterwards', 'mine', [ended(0.25), failed('crashed')], [undefined, CAP]],
  ['Claude Code with no log holds its cap', 'claude', [failed('lost')], [CAP]],
  ["a host's turn holds nothing", 'host', [failed('lost')], [undefined]],
])('%s', (_, model, turns, held) => {
  const tasks: ReturnType<typeof turn>[] = [];
  const state = aRun({ stages: { what: { tasks } } });
  for (const task of turns.map((given) => turn(model, given))) {
    tasks.push(task);
    holdLostCost(state, task, CAP, { costUsd: task.cost_usd });
  }
  expect(tasks.map(({ held_usd }) => held_usd)).toEqual(held);
});
