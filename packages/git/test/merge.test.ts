import { expect, test } from 'vitest';
import { isAncestor, mergeCommit, resetTo, uncommittedPaths } from '../src/index.js';
import { conflictMarkersIn, keepLocal } from '../src/internal.js';
import { awkwardProject, startStory } from './story.js';

/** A story and main that have both changed since the story began. */
async function diverged(ours: Record<string, string>, theirs: Record<string, string>) {
  const project = await awkwardProject({ 'a [1].txt': 'base\n', 'notes.md': 'Title\n=======\n' });
  const story = await startStory(project);
  story.write(ours);
  await story.save();
  return { project, story, main: await project.commit(theirs) };
}

test("a merge is a fast-forward when it can be, a commit when it must, whatever the owner's settings", async () => {
  const { project, story, main } = await diverged({ ours: '1' }, { theirs: '2' });
  await project.git('config', `branch.${story.branch}.mergeOptions`, '--squash');
  const result = await mergeCommit(story, main, 'Bring in main');
  const commit = await story.git('rev-parse', 'HEAD');
  expect([result, await mergeCommit(story, main, 'Again')]).toEqual([
    { kind: 'merged', commit },
    { kind: 'merged', commit },
  ]);
  expect(await story.git('log', '-1', '--format=%s')).toBe('Bring in main');
  expect([await isAncestor(project, main, commit), await isAncestor(project, commit, main)]).toEqual([true, false]);
  await project.git('config', 'merge.ff', 'false');
  await resetTo(story, { commit: main });
  expect(await mergeCommit(story, commit, 'Unused')).toEqual({ kind: 'merged', commit });
});

test('a conflict stays until it is committed, and asking again keeps the edits', async () => {
  const { story, main } = await diverged({ 'a [1].txt': 'ours\n' }, { 'a [1].txt': 'theirs\n', extra: 'x' });
  const conflict = { kind: 'conflict', paths: ['a [1].txt'] };
  expect(await mergeCommit(story, main, 'Merge')).toEqual(conflict);
  expect(story.read('a [1].txt')).toMatch(/^<{7} HEAD\nours\n={7}\ntheirs\n>{7} /);
  story.write({ 'a [1].txt': 'ours\n' });
  await story.git('add', '--all');
  await story.git('rm', '-f', 'extra');
  expect(await mergeCommit(story, main, 'Merge')).toEqual(conflict);
  expect((await story.save()).kind).toBe('committed');
  expect([await isAncestor(story, main, 'HEAD'), story.read('a [1].txt')]).toEqual([true, 'ours\n']);
  expect(await conflictMarkersIn(story, 'HEAD', ['a [1].txt', 'notes.md', 'gone'])).toEqual([]);
});

test('a reset drops a conflict, and markers that get committed are found', async () => {
  const { story, main } = await diverged({ 'a [1].txt': 'ours\r\n' }, { 'a [1].txt': 'theirs\r\n' });
  await mergeCommit(story, main, 'Merge');
  await resetTo(story, { branch: story.branch });
  expect([story.read('a [1].txt'), (await story.save()).kind]).toEqual(['ours\r\n', 'unchanged']);
  await mergeCommit(story, main, 'Merge');
  await story.save();
  expect(await conflictMarkersIn(story, 'HEAD', ['a [1].txt', 'notes.md'])).toEqual(['a [1].txt']);
});

test('a merge of another commit sets the unfinished one aside, with its edits', async () => {
  const { project, story, main } = await diverged({ 'a [1].txt': 'ours\n' }, { 'a [1].txt': 'theirs\n' });
  await mergeCommit(story, main, 'Merge');
  story.write({ 'a [1].txt': 'half resolved\n' });
  const newer = await project.commit({ 'a [1].txt': 'base\n' });
  expect((await mergeCommit(story, newer, 'Merge')).kind).toBe('merged');
  const ref = await project.git('for-each-ref', '--format=%(refname)', 'refs/tldrx/set-aside');
  expect(await project.git('show', `${ref}:a [1].txt`)).toBe('half resolved');
});

test('a merge that a hook refuses is undone', async () => {
  const { project, story, main } = await diverged({ ours: '1' }, { theirs: '2' });
  project.write({ '.git/hooks/pre-merge-commit': '#!/bin/sh\necho x >> theirs; echo no merges today; exit 1' });
  expect(await mergeCommit(story, main, 'Merge')).toEqual({
    kind: 'rejected',
    output: expect.stringContaining('no merges today'),
  });
  expect([await uncommittedPaths(story), (await story.save()).kind]).toEqual([[], 'unchanged']);
});

test('a merge that was cut short is made afresh', async () => {
  const { project, story, main } = await diverged({ ours: '1' }, { theirs: '2' });
  const script = '[ -e ../killed ] || { touch ../killed; kill -9 $PPID; }';
  project.write({ '.git/hooks/pre-merge-commit': `#!/bin/sh\n${script}` });
  await expect(mergeCommit(story, main, 'Merge')).rejects.toThrow('SIGKILL');
  expect((await mergeCommit(story, main, 'Merge')).kind).toBe('merged');
  expect(await story.committedFiles()).toEqual(['a [1].txt', 'notes.md', 'ours', 'theirs']);
});

test('a file kept local gives way when the other side has committed it', async () => {
  const { story, main } = await diverged({ ours: '1' }, { 'package-lock.json': 'theirs' });
  story.write({ 'package-lock.json': 'left by install', '.env': 'secret' });
  await keepLocal(story, ['package-lock.json', '.env']);
  expect((await mergeCommit(story, main, 'Merge')).kind).toBe('merged');
  expect((await story.save()).kind).toBe('unchanged');
  expect(['package-lock.json', '.env'].map(story.read)).toEqual(['theirs', 'secret']);
});
