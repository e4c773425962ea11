import { expect, test } from 'vitest';
import { loadCatalog, scopeNames } from '../../src/store/catalog.js';

const NOWHERE = '/no/such/workspace';

/** The gates of what, how, plan, build and watch (human, automatic, or no such stage), and the ceiling. */
const SCOPES = {
  feature: ['H A H A H', 40],
  refactor: ['H A H A H', 40],
  integration: ['H A H A H', 40],
  bugfix: ['H A H A H', 20],
  migration: ['A A A H H', 80],
  upgrade: ['A - A A H', 20],
  performance: ['H A - A H', 25],
  'security-patch': ['A A - H H', 20],
  hotfix: ['A - - H H', 12],
  prototype: ['A A - H -', 20],
  docs: ['A - - H -', 12],
  spike: ['A H - - -', 8],
  quick: ['- - - A -', 8],
};

const scopeOf = (name: string) => loadCatalog(NOWHERE, name).scope;

test.each(Object.entries(SCOPES))('the scope %s has its gates and its ceiling', (name, expected) => {
  const { gates, budget_usd } = scopeOf(name);
  const letters = ['what', 'how', 'plan', 'build', 'watch'].map(
    (stage) => ({ human: 'H', auto: 'A' })[gates[stage]] ?? '-',
  );
  expect([letters.join(' '), budget_usd]).toEqual(expected);
});

test('there are no other scopes, and each has guidance of its own', () => {
  const names = scopeNames(NOWHERE);
  expect(names.toSorted()).toEqual(Object.keys(SCOPES).toSorted());
  expect(new Set(names.flatMap((name) => scopeOf(name).guidance ?? [])).size).toBe(names.length);
});
