import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { changeFacts, isLiveFact, readFacts } from '../src/index.js';
import { clock, fact, workspace } from './support/project.js';

const FILE = '.tldrx/memory/facts.yml';
const add = (root: string, text: string) => changeFacts(root, (draft) => draft.addFact(fact(text)), clock);
const onDisk = (root: string) => readFileSync(join(root, FILE), 'utf8');

test('the first fact makes the file', async () => {
  const root = workspace();
  expect(readFacts(root)).toEqual([]);
  await add(root, 'Prices include tax');
  expect(onDisk(root)).toBe(
    'version: 1\nfacts:\n  - id: F001\n    fact: Prices include tax\n    repos: []\n    source: {who: owner}\n',
  );
});

test.each([
  ['version: 1\nfacts:\n  - {id: F009,   fact: Old}\n', true],
  ['version: 1\nfacts: # ours\n\n- id: F009\n  fact: Old\n# the end', true],
  ['\uFEFFversion: 1\r\nfacts:\r\n    -   id: F009\r\n        fact: Old\r\n', true],
  ['facts:\n  - {id: F009, fact: Old}\nversion: 1\n', false],
  ['version: 1\nfacts:\n  - {id: F009, fact: Old}\n...\n', false],
  ['version: 1\nfacts: [{id: F009, fact: Old}]\n', false],
  ['{"version": 1, "facts": [{"id": "F009", "fact": "Old"}]}', false],
])('facts are added to %j (appended: %s)', async (original, isAppended) => {
  const root = workspace({ [FILE]: original });
  const { ino } = statSync(join(root, FILE));
  await add(root, 'New\n\n- with: lines');
  if (isAppended) expect([statSync(join(root, FILE)).ino, onDisk(root).startsWith(original)]).toEqual([ino, true]);
  await add(root, 'Newer');
  const facts = [
    { id: 'F009', fact: 'Old' },
    { id: 'F010', fact: 'New\n\n- with: lines' },
    { id: 'F011', fact: 'Newer' },
  ];
  expect(parse(onDisk(root))).toMatchObject({ facts });
  expect(readFacts(root)).toMatchObject(facts);
  expect(/[^\r]\n/.test(onDisk(root))).toBe(!original.includes('\r'));
});

test.each(['version: 1', 'version: 1\nfacts:\n', 'version: 1\nfacts: []\n'])(
  'a fact is added to %j',
  async (original) => {
    const root = workspace({ [FILE]: original });
    await add(root, 'First');
    expect(parse(onDisk(root)).facts).toMatchObject([{ id: 'F001', fact: 'First' }]);
  },
);

test('superseding and retiring are saved, and keep the comments', async () => {
  const rows = ['{id: F001, fact: A} # doubtful', '{id: F002, fact: B}', '{id: F003, fact: C, retired: no}'];
  const root = workspace({ [FILE]: `version: 1\nfacts:\n${rows.map((row) => `  - ${row}\n`).join('')}` });
  await changeFacts(root, (draft) => {
    const { facts } = draft;
    facts[0].superseded_by = draft.addFact({ ...facts[0], fact: 'D', supersedes: 'F001' }).id;
    facts[1].retired = { by: 'owner' };
  });
  expect(readFacts(root).filter(isLiveFact)).toMatchObject([{ id: 'F003' }, { id: 'F004', fact: 'D' }]);
  expect(onDisk(root)).toContain('{id: F001, fact: A, superseded_by: F004} # doubtful');
});

test('a long file is kept as JSON, which is never believed over the file or from another folder', async () => {
  const rows = Array.from({ length: 300 }, (_, index) => `  - {id: F${101 + index}, fact: Prices are in cents}\n`);
  const text = `version: 1\nfacts:\n${rows.join('')}`;
  const root = workspace({ [FILE]: text });
  const cache = (folder: string) => join(folder, '.tldrx/cache/facts.json');
  // Reading other facts first empties this process's own memory of the file.
  const afresh = (folder: string) => (readFacts(workspace({ [FILE]: 'version: 1\nfacts: []\n' })), readFacts(folder));
  const parsed = afresh(root);
  const kept = readFileSync(cache(root), 'utf8');
  expect(afresh(root)).toEqual(parsed);

  const marked = kept.replace('cents', 'cache');
  writeFileSync(cache(root), marked);
  expect(afresh(root)[0].fact).toBe('Prices are in cache');
  expect(afresh(workspace({ [FILE]: text, '.tldrx/cache/facts.json': marked }))).toEqual(parsed);
  writeFileSync(cache(root), kept.slice(0, 500));
  expect(afresh(root)).toEqual(parsed);

  writeFileSync(join(root, FILE), text.replace('cents', 'euros'));
  expect(afresh(root)[0].fact).toBe('Prices are in euros');
  await add(root, 'New');
  const fromCache = afresh(root);
  rmSync(cache(root));
  expect(fromCache).toEqual(afresh(root));
  expect(fromCache).toHaveLength(301);
});

test('changes in a row keep the comments and the layout of each fact', async () => {
  const root = workspace({
    [FILE]: 'version: 1\nfacts:\n  - {id: F001, fact: a} # ours\n  - id: F002\n    fact: b\n    source: {who: owner}\n',
  });
  const change = (apply) => changeFacts(root, ({ facts }) => void apply(facts), clock);
  await change((facts) => (facts[0].fact = 'c'));
  await change((facts) => (facts[1].source.who = 'driver'));
  await change((facts) => (facts[0].fact = 'd'));
  expect(onDisk(root)).toBe(
    'version: 1\nfacts:\n  - {id: F001, fact: d} # ours\n  - id: F002\n    fact: b\n    source: {who: driver}\n',
  );
});
