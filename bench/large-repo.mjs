import { timed } from './measure.mjs';

const FILES = 100_000;
const COMMITS = 1000;
const PACKAGES = 50;

const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
const file = (path, text) => `M 100644 inline ${path}\n${data(text)}`;
const commit = (index, changes) =>
  `commit refs/heads/main\ncommitter bench <bench@localhost> ${1e9 + index} +0000\n${data(`fix: change ${index}`)}${changes.join('')}`;
const pathOf = (index) =>
  `packages/p${index % PACKAGES}/src/area${index % 97}/file${index}${index % 7 === 0 ? '.test' : ''}.ts`;
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** A monorepo with a history, made by `git fast-import` and checked out. */
export function largeRepo(options) {
  const first = [
    file('package.json', JSON.stringify({ workspaces: ['packages/*'], scripts: { test: 'vitest run' } })),
    ...times(PACKAGES, (index) => file(`packages/p${index}/package.json`, '{"dependencies": {"react": "19"}}')),
    ...times(FILES - PACKAGES - 1, (index) => file(pathOf(index), '')),
  ];
  const later = times(COMMITS, (index) =>
    commit(
      index + 1,
      times(3, (nth) => file(pathOf((index * index + nth) % 5000), `// ${index}\n`)),
    ),
  );
  timed(['git', 'init', '--quiet', '--initial-branch=main'], options);
  timed(['git', 'fast-import', '--quiet'], { ...options, input: commit(0, first) + later.join('') });
  timed(['git', 'reset', '--quiet', '--hard'], options);
}
