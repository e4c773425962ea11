import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { commitAll, ensureWorktree, mergeCommit, uncommittedPaths } from '../src/index.js';
import { awkwardProject, startStory } from './story.js';

const LOG = 'ops/state/log';
const lines = (first: string, last: string) => `${first}\n2\n3\n4\n5\n${last}\n`;

/** A story with one commit of its developer's, and a main that has gained state since. */
async function story() {
  const project = await awkwardProject({ [LOG]: lines('1', '6'), 'ops/state/old': 'old' });
  const it = await startStory(project);
  it.write({ 'code.js': 'work' });
  await it.git('add', '--all');
  await it.git('commit', '-m', 'Start', '--author', 'dev <dev@example.com>');
  const main = await project.commit({ [LOG]: lines('main', '6'), 'ops/state/new': 'new' });
  await ensureWorktree(project, it.dir, { branch: it.branch });
  const save = (others: string[] = [], published: string[] = []) =>
    commitAll(it, {
      message: 'Finish',
      never: { paths: [], asIn: it.base },
      protect: { paths: ['state', 'ops/state'], others: [it.base, main, ...others], published },
    });
  const sh = async (script: string) => {
    for (const line of script.split(' && ')) await it.git(...line.split(' '));
  };
  const stateIn = (commit: string) => it.git('ls-tree', '-r', commit, 'state', 'ops/state');
  return { ...it, project, main, save, sh, stateIn };
}

test.each([
  ['merges main', 'merge --no-ff --no-edit main', 'main'],
  ['leaves that merge unfinished', 'merge --no-ff --no-commit main', 'main'],
  ['drops the state from that merge', 'merge --no-ff --no-commit main && rm -rf ops && commit -m Merge', 'main'],
  ['merges and keeps only its side', 'merge --no-ff --no-edit -s ours main', 'main'],
  ['reverts the merge', 'merge --no-ff --no-edit main && revert --no-edit -m1 HEAD', 'main'],
  ['rebases on main', 'rebase main', 'main'],
  ['squashes main in', 'merge --ff --squash main && commit -m Squash', 'base'],
  ['cherry-picks the state', 'cherry-pick main', 'base'],
  ['checks the state out', 'checkout main -- ops', 'base'],
  ['deletes the state and commits', 'rm -r ops && commit -m Tidy', 'base'],
  ['moves the state and amends', 'mv ops/state state && commit --amend --no-edit', 'base'],
  [
    'starts to merge a branch of its own that deletes it',
    'switch -c side && rm -r ops && commit -m Tidy && switch - && merge --no-ff --no-commit side',
    'base',
  ],
])('a developer %s', async (_, script, like) => {
  const s = await story();
  await s.sh(script);
  s.write({ 'more.js': 'more', 'ops/state/forged': 'x' });
  const saved = await s.save();
  expect(saved).toEqual({ kind: 'committed', commit: await s.git('rev-parse', s.branch) });

  const [inBase, inMain] = [await s.stateIn(s.base), await s.stateIn(s.main)];
  expect(await s.stateIn(s.branch)).toBe(like === 'main' ? inMain : inBase);
  for (const commit of (await s.git('rev-list', `main..${s.branch}`)).split('\n')) {
    const hasMain = (await s.git('merge-base', 'main', commit)) === s.main;
    expect(await s.stateIn(commit)).toBe(hasMain ? inMain : inBase);
  }
  expect(await s.committedFiles()).toEqual(expect.arrayContaining(['code.js', 'more.js']));
  expect(await s.git('log', '--format=%an %s', '--', 'code.js')).toBe('dev Start');
  expect(await uncommittedPaths(s)).toEqual([]);
  expect(await s.save()).toEqual({ ...saved, kind: 'unchanged' });
});

test.each([
  ['other lines are merged', lines('1', 'epic'), lines('main', 'epic')],
  ['the same line is as it comes in', lines('epic', '6'), lines('epic', '6')],
])('when both parents changed the state, %s', async (_, inEpic, merged) => {
  const s = await story();
  await s.sh('merge --no-ff --no-edit main');
  await s.project.git('switch', '--create', 'epic', s.base);
  const epic = await s.project.commit({ [LOG]: inEpic, 'code.js': 'theirs' });
  expect((await mergeCommit(s, epic, 'Merge')).kind).toBe('conflict');
  s.write({ 'code.js': 'both', [LOG]: 'forged' });
  await s.save([epic]);
  expect([s.read(LOG), s.read('ops/state/new'), s.read('code.js')]).toEqual([merged, 'new', 'both']);
  expect(await s.git('rev-parse', 'HEAD^2')).toBe(epic);
  expect(await uncommittedPaths(s)).toEqual([]);
  expect(readdirSync(dirname(s.dir))).toEqual(['.S1.tldrx.json', 'S1']);
});

test('what a hook stages there is taken out again', async () => {
  const s = await story();
  s.project.write({ '.git/hooks/pre-commit': `#!/bin/sh\necho formatted > ${LOG}; git add ${LOG}\n` });
  s.write({ 'more.js': 'more' });
  await s.save();
  expect(await s.git('diff', '--name-only', s.base)).toBe('code.js\nmore.js');
});

test('a commit that was pushed stays, and the next one puts the state back', async () => {
  const s = await story();
  await s.sh('rm -r ops && commit -m Tidy');
  const pushed = await s.git('rev-parse', 'HEAD');
  const saved = await s.save([], [pushed]);
  expect(await s.git('rev-parse', 'HEAD^')).toBe(pushed);
  expect(await s.stateIn('HEAD')).toBe(await s.stateIn(s.base));
  expect(await s.save([], [pushed])).toEqual({ ...saved, kind: 'unchanged' });
});
