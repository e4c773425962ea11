import { tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { turnView } from '../../src/roles/prompts/context.js';
import { migrate } from '../../src/store/migrate.js';
import { asSnapshot } from '../../src/store/snapshot.js';
import { aRun } from '../support/a-run.js';

const ANSWER = 'Q1 was answered (F002, decided by the owner).\nQuestion: Per line?\nAnswer: Yes';
const QUOTED = `owner reopened S1:\n${ANSWER}`;
const failed = (id: string, failure: string, role = 'developer', story = 'S1') => ({
  id,
  status: 'failed',
  failure,
  role,
  story,
});

test.each([
  [
    'an answer names its question and fact',
    { notes: [ANSWER] },
    [],
    { answer_notes: [{ text: ANSWER, question: 'Q1', fact: 'F002' }] },
  ],
  ['a note that quotes one stays a note', { notes: [QUOTED] }, [], {}],
  [
    'a subject leaves the summary',
    { summary: 'Subject: feat: rate\n\nAdded.' },
    [],
    { subject: 'feat: rate', summary: 'Added.' },
  ],
  ['a subject of today stays', { subject: 'fix: a', summary: 'Subject: lines are cut now.' }, [], {}],
  [
    "a repair is of its own story's turn",
    { repairing: true },
    [failed('t1', 'invalid'), failed('t2', 'invalid', 'developer', 'S2')],
    { repair_of: 't1' },
  ],
  [
    'and of the latest, past an outage',
    { repairing: true },
    [failed('t1', 'invalid'), failed('t2', 'no-result'), failed('t3', 'provider')],
    { repair_of: 't2' },
  ],
  [
    "and past a reviewer's crash",
    { repairing: true },
    [failed('t1', 'invalid', 'reviewer'), failed('t2', 'crashed', 'reviewer')],
    { repair_of: 't1' },
  ],
  ['a repair that is over names no turn', {}, [failed('t1', 'invalid')], {}],
])('%s', (_, given, tasks, changed) => {
  const { run } = aRun({ run: { stories: [{ id: 'S1', ...structuredClone(given) }] }, stages: { build: { tasks } } });
  for (const time of ['once', 'again']) {
    migrate(run);
    expect(run.stories, time).toEqual([{ id: 'S1', ...given, ...changed }]);
  }
});

test('a run of 0.1.0 that stopped in mid-repair is shown its refused result, and no answer that was retired', () => {
  const dir = tempDir();
  writeFiles(dir, { '.agent/t1/result.json': '{"summary": ""}' });
  const what = { repairing: true, notes: [ANSWER, 'Shorter.'], tasks: [failed('t1', 'invalid', 'author', null)] };
  const snapshot = asSnapshot(aRun({ dir, stages: { what }, facts: [{ id: 'F002', retired: { at: 'then' } }] }));
  expect(turnView(snapshot, { stage: 'what' }, snapshot.run.phases[0].stages[0])).toMatchObject({
    repaired: 't1',
    refused: '{"summary": ""}',
    notes: ['Shorter.'],
  });
});
