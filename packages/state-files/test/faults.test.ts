import { chmodSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { changeFacts, listRuns, readRun } from '../src/index.js';
import { useWorker } from './support/processes.js';
import { clock, fact, project, question, snapshot, story } from './support/project.js';

const start = useWorker();
const RUN = 'tldrx-work/260901-pricing';
const ID = '260901-pricing';

function copyOf(root: string) {
  const copy = tempDir();
  cpSync(root, copy, { recursive: true });
  return copy;
}

// The guard's copies catch up in their own time, and only have to raise no alarm.
const withLocks = (root: string) =>
  Object.fromEntries(Object.entries(snapshot(root)).filter(([path]) => !path.includes('.written')));

// A process that dies while it is taking or releasing the lock leaves an ignored folder that holds nothing up.
const filesOf = (root: string) =>
  Object.fromEntries(Object.entries(withLocks(root)).filter(([path]) => !path.includes('.write-lock')));

async function scene(job: string) {
  const { root } = await project((draft) => {
    draft.addFact(fact('Prices include tax'));
    draft.ask(question(), { stage: 'what', askedBy: 'product' });
    draft.putStory(story());
    draft.emit('run.created');
  });
  const finished = copyOf(root);
  expect(await start([job, finished]).ended).toBe(0);
  return { root, before: filesOf(root), after: filesOf(finished) };
}

/** A copy of the workspace for each write of the job, with the fault at that write. */
async function faults(root: string, job: string, kind: 'kill' | 'full') {
  const worker = start([kind, copyOf(root), job, tempDir()]);
  const lines: string[] = [];
  for (let line = await worker.line(); line; line = await worker.line()) lines.push(line);
  // The lock in each copy is a dead process's only once the worker has ended.
  expect(await worker.ended, lines.at(-1)).toBe(0);
  return lines.map((line): { copy: string; said?: string } => JSON.parse(line));
}

test('killed at any write, a change is whole or absent for the next command', async () => {
  const { root, before, after } = await scene('change');
  const outcomes: string[] = [];
  for (const { copy } of await faults(root, 'change', 'kill')) {
    const { facts, edited } = await readRun(copy, ID);
    expect(edited).toBeNull();
    outcomes.push(facts.length === 2 ? 'whole' : 'absent');
    expect(filesOf(copy)).toEqual(facts.length === 2 ? after : before);
    expect((await changeFacts(copy, (draft) => draft.addFact(fact('More')), clock)).id).toBe(`F00${facts.length + 1}`);
  }
  expect(outcomes.join()).toMatch(/^(absent,){10,}(whole,?){8,}$/);
});

test('killed at any write, a new run is never seen half made', async () => {
  const { root, before, after } = await scene('create');
  const counts = new Set();
  for (const { copy } of await faults(root, 'create', 'kill')) {
    if (listRuns(copy).length === 2) expect(filesOf(copy)).toMatchObject(after);
    await readRun(copy, ID);
    counts.add(listRuns(copy).length);
    expect(filesOf(copy)).toEqual(listRuns(copy).length === 2 ? after : before);
  }
  expect([...counts]).toEqual([1, 2]);
});

test('a disk that fills at any write gives a clear error and the previous state', async () => {
  const { root, before } = await scene('change');
  let count = 0;
  for (const { copy, said } of await faults(root, 'change', 'full')) {
    expect(said).toMatch(/^cannot write \S+: the disk is full$/);
    expect(withLocks(copy)).toEqual(before);
    count += 1;
  }
  expect(count).toBeGreaterThan(15);
});

test('an interrupted change is taken back, not replayed, over a file that was edited since', async () => {
  const { root, before } = await scene('change');
  const edited = `# mine\n${before[`${RUN}/run.yml`]}`;
  const interrupted: string[] = [];
  for (const { copy } of await faults(root, 'change', 'kill')) {
    const path = join(copy, RUN, 'run.yml');
    if (!existsSync(join(copy, '.tldrx/.journal-redo'))) continue;
    if (readFileSync(path, 'utf8') !== before[`${RUN}/run.yml`]) break;
    writeFileSync(path, edited);
    interrupted.push(copyOf(copy));
    await readRun(copy, ID);
    expect(filesOf(copy)).toEqual({ ...before, [`${RUN}/run.yml`]: edited });
  }
  expect(interrupted.length).toBeGreaterThan(5);

  // The furthest of them has the most to take back, and that may be killed too.
  let kills = 0;
  const furthest = interrupted.at(-1) as string;
  rmSync(join(furthest, '.tldrx/.write-lock'), { recursive: true });
  for (const { copy } of await faults(furthest, 'recover', 'kill')) {
    await readRun(copy, ID);
    expect(filesOf(copy)).toEqual({ ...before, [`${RUN}/run.yml`]: edited });
    kills += 1;
  }
  expect(kills).toBeGreaterThan(10);
});

test('a write that the system cuts short leaves the previous state', async () => {
  const { root, before } = await scene('change');
  const worker = start(['change', root], { prefix: ['/bin/sh', '-c', 'ulimit -f 4; exec "$@"', 'sh'] });
  expect(await worker.line()).toMatch(/^cannot write .*file too large/);
  expect(withLocks(root)).toEqual(before);
});

test.each(['.tldrx', RUN, `${RUN}/01-what`, `${RUN}/events.jsonl`])('%s is read-only', async (readOnly) => {
  const { root, before } = await scene('change');
  for (const path of ['.', ...Object.keys(before)]) chmodSync(join(root, path), path === readOnly ? 0o555 : 0o777);
  // Permissions do not bind root.
  const user = process.getuid?.() === 0 ? { uid: 65534 } : {};
  const said = await start(['change', root], user).line();
  const reader = await start(['recover', root], user).ended;
  chmodSync(join(root, readOnly), 0o777);
  expect(said).toMatch(new RegExp(`^cannot write ${readOnly}\\S*: permission is denied$`));
  expect(reader).toBe(0);
  expect(withLocks(root)).toEqual(before);
});
