import { expect, test } from 'vitest';
import { chooseGates, parseGateList } from '../../src/core/parse-policy.js';

const scope = { gates: { what: 'human', build: 'human' } };

test.each([
  ['none', { what: 'auto', build: 'auto' }, []],
  ['all', { what: 'human', build: 'human' }, []],
  [' Build : Agent ', { what: 'auto', build: 'agent' }, []],
  ['all:agent,what', { what: 'human', build: 'agent' }, []],
  ['what:agent,all', { what: 'human', build: 'human' }, []],
  ['04-build,plan', { what: 'auto', build: 'human' }, ['plan']],
])('--gates %s', (text, policy, skipped) => {
  expect(chooseGates(parseGateList(text), scope)).toEqual({ policy, skipped });
});

test('as data, a named stage wins over all, and a key is one stage', () => {
  expect(chooseGates({ what: 'agent', all: 'human' }, scope).policy).toEqual({ what: 'agent', build: 'human' });
  expect(() => chooseGates({ 'what,build': 'auto' }, scope)).toThrow('there is no stage "what,build"');
});
