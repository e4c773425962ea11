import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tempDir } from '@tldrx/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { leaseHolder } from '../src/index.js';
import { takeLease } from '../src/internal.js';
import { useWorker } from './support/processes.js';
import { errorOf, fact, project, question, snapshot, stageOf } from './support/project.js';

const start = useWorker();
const withQuestions = (count: number) =>
  project((draft) => {
    for (let n = 0; n < count; n += 1) draft.ask(question(), { stage: 'what', askedBy: 'product' });
  });

// Thirty whole commands race in e2e/test/kills/races.test.ts.
test('eight writers lose nothing and repeat no id, and a reader never sees half a change', async () => {
  const run = await withQuestions(24);
  const workers = Array.from({ length: 8 }, (_, n) =>
    start(['answer', run.root, ...[1, 9, 17].map((first) => `Q${first + n}`)]),
  );
  await Promise.all(workers.map(({ line }) => line()));
  for (const { go } of workers) go();
  let codes: unknown[] | undefined;
  void Promise.all(workers.map(({ ended }) => ended)).then((all) => (codes = all));
  while (!codes) {
    const state = await run.state();
    const answered = state.questions.filter(({ status }) => status === 'answered').length;
    expect([state.facts.length, stageOf(state).tasks.length]).toEqual([answered, answered]);
    expect(state.budget.phases[0].spent_usd).toBe(answered / 10);
    await sleep(1);
  }
  expect(codes).toEqual(workers.map(() => 0));
  const { facts, questions } = await run.state();
  expect(new Set(facts.map(({ id }) => id)).size).toBe(24);
  for (const entry of questions) expect(facts.find(({ id }) => id === entry.fact)?.fact).toBe(`Answer to ${entry.id}`);
  expect(await run.events()).toHaveLength(24);
});

test('a suspended writer keeps the lock however old it is, and readers go on', async () => {
  const run = await withQuestions(1);
  const holder = start(['suspend', run.root]);
  await holder.line();
  // A SIGCONT that came before it had stopped itself would be lost.
  const state = () => execFileSync('ps', ['-o', 'stat=', '-p', String(holder.pid)], { encoding: 'utf8' });
  await expect.poll(state, { timeout: 120_000 }).toContain('T');
  utimesSync(join(run.root, '.tldrx/.write-lock'), 0, 0);
  const waiting = run.change((draft) => draft.addFact(fact('Second')).id);
  expect(await Promise.race([waiting, sleep(500, 'still waiting')])).toBe('still waiting');
  expect((await run.state()).facts).toEqual([]);
  holder.signal('SIGCONT');
  expect(await waiting).toBe('F002');
});

test('of the engines that race for the lease of a dead one, exactly one wins and the others name it', async () => {
  const run = await project();
  const ready = async () => {
    const worker = start(['contend', run.root]);
    await worker.line();
    return worker;
  };
  const workers = await Promise.all([ready(), ready(), ready(), ready()]);
  for (let round = 0; round < 25; round += 1) {
    for (const { go } of workers) go();
    const said = await Promise.all(workers.map(({ line }) => line()));
    const [winner] = workers.splice(said.indexOf('won'), 1);
    const refusal = `2 another tldrx is working on run ${run.id}: process ${winner.pid} on ${hostname()}`;
    expect(said.toSorted()).toEqual([refusal, refusal, refusal, 'won']);
    expect(leaseHolder(run.root, run.id)).toEqual({ host: hostname(), pid: winner.pid });
    winner.signal('SIGKILL');
    await winner.ended;
    expect(leaseHolder(run.root, run.id)).toBeNull();
    workers.push(await ready());
  }
});

test('a successor waits for the process group of a dead engine, even when its leader is gone', async () => {
  const run = await project();
  const engine = start(['launch', run.root]);
  const group = Number(await engine.line());
  let endAgent = () => void process.kill(-group, 'SIGKILL');
  onTestFinished(() => endAgent());
  engine.signal('SIGKILL');
  await engine.ended;
  const error = await errorOf(() => takeLease(run.root, run.id, { signal: AbortSignal.timeout(300) }));
  expect(error.exitCode).toBe(130);
  const successor = takeLease(run.root, run.id);
  endAgent();
  endAgent = () => {};
  await successor;
  expect(leaseHolder(run.root, run.id)?.pid).toBe(process.pid);
});

test('a released lease leaves nothing, and releasing it again does not free the next one', async () => {
  const run = await project();
  const before = snapshot(run.root);
  const first = await takeLease(run.root, run.id);
  first.trackGroup(process.pid);
  expect((await errorOf(() => takeLease(run.root, run.id))).exitCode).toBe(2);
  first.release();
  expect(snapshot(run.root)).toEqual(before);
  await takeLease(run.root, run.id);
  first.release();
  expect(leaseHolder(run.root, run.id)?.pid).toBe(process.pid);
  expect((await errorOf(() => takeLease(run.root, 'absent'))).exitCode).toBe(3);
});

test('a live process that has the pid of a dead holder does not hold the lease', async () => {
  const run = await project();
  const bystander = start(['contend', run.root]);
  await bystander.line();
  await takeLease(run.root, run.id);
  const lease = join(run.dir, '.lease');
  const [name] = readdirSync(lease);
  renameSync(join(lease, name), join(lease, name.replace(/_\d+_[^_]+/, `_${bystander.pid}_earlier`)));
  writeFileSync(join(lease, '.DS_Store'), '');
  expect(leaseHolder(run.root, run.id)).toBeNull();
  await takeLease(run.root, run.id);
  expect(readdirSync(lease)).toEqual([name]);
});

test('a holder on another machine is never taken for dead', async () => {
  const run = await project();
  mkdirSync(join(run.dir, '.lease'));
  writeFileSync(join(run.dir, '.lease/holder_4000000_start_other-laptop'), '');
  expect(await errorOf(() => takeLease(run.root, run.id))).toMatchObject({
    message: expect.stringContaining('process 4000000 on other-laptop'),
    fix: expect.stringContaining('delete tldrx-work/260901-pricing/.lease'),
  });
});

test('a lease follows its workspace, even when that was moved in the middle of a transaction', async () => {
  const run = await project();
  const moved = join(tempDir(), 'moved');
  const before = snapshot(run.root);
  const lease = await takeLease(run.root, run.id);
  const endGroup = lease.trackGroup(process.pid);
  await run.change(() => renameSync(run.root, moved)).catch(() => {});
  endGroup();
  expect(leaseHolder(moved, run.id)?.pid).toBe(process.pid);
  lease.follow(moved);
  lease.release();
  expect(snapshot(moved)).toEqual(before);
});
