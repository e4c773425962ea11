import { readdirSync, renameSync, utimesSync } from 'node:fs';
import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { keepCompiledCode } from '../support/compiled-code.js';
import { question, shopRun } from '../support/shop.js';

const TEN = Array.from({ length: 10 }, (_, index) => index + 1);

test('thirty commands that add facts, notes and answers at once lose nothing and repeat no id', async () => {
  const questions = TEN.map((n) => question(`What about case ${n}?`));
  const s = await shopRun('', { script: { what: { result: { questions } } } });
  await s.tldrx('next', 4);
  await keepCompiledCode(s);

  await Promise.all(
    TEN.flatMap((n) => [
      `answer Q${n} "answer ${n}" --decided-by owner`,
      `facts add "fact ${n}" --area pricing --decided-by owner`,
      `note "note ${n}"`,
    ]).map((line) => s.tldrx(line, 0, {})),
  );

  const ids = Array.from({ length: 20 }, (_, index) => `F${String(index + 1).padStart(3, '0')}`);
  const facts = s.facts();
  expect(facts.map(({ id }) => id)).toEqual(ids);
  expect(s.events('fact.added').map(({ payload }) => payload.fact)).toEqual(ids);
  expect(facts.map(({ fact, answer }) => answer ?? fact).sort()).toEqual(
    TEN.flatMap((n) => [`answer ${n}`, `fact ${n}`]).sort(),
  );
  const notes = s.events('operator_note').map(({ payload }) => /note \d+/.exec(JSON.stringify(payload))?.[0]);
  expect(notes.map(String).sort()).toEqual(TEN.map((n) => `note ${n}`).sort());
  for (const n of TEN) expect(s.text('01-what/questions.md')).toContain(`answer ${n}\n`);
  expect(s.stage('what').notes).toHaveLength(10);
}, 600_000);

fullTest(
  'of two engines started together one runs, whether the lease was free, dead or under a reused pid',
  async () => {
    const holding = (flag: string) => ({ signal: flag, waitFor: 'go' });
    const s = await shopRun('', { script: { what: ['free', 'dead', 'reused'].map(holding) } });
    const lease = s.path('.lease');

    async function race(flag: string) {
      const engines = [s.start('next'), s.start('run auto')];
      const loser = await Promise.race(engines.map((engine, index) => engine.then(() => index)));
      const winner = engines[1 - loser];
      expect(await engines[loser]).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining(`process ${winner.pid} `),
      });
      await s.agent.raised(flag);
      return { winner };
    }

    for (const flag of ['free', 'dead']) {
      const { winner } = await race(flag);
      winner.kill('SIGKILL');
      await winner;
    }
    const holder = readdirSync(lease).find((name) => name.startsWith('holder')) as string;
    renameSync(`${lease}/${holder}`, `${lease}/${holder.replace(/\d+/, String(process.pid))}`);
    const { winner } = await race('reused');
    s.agent.raise('go');

    expect((await winner).exitCode).toBe(4);
    expect(s.agent.calls().map(({ turn }) => turn)).toEqual(['t1', 't2', 't3']);
  },
);

test('a suspended engine keeps its run however old its lease is, and goes on when it wakes', async () => {
  const s = await shopRun('', { script: { what: { signal: 'what', waitFor: 'go' } } });
  const engine = s.start('next');
  await s.agent.raised('what');
  engine.kill('SIGSTOP');
  s.agent.raise('go');
  for (const name of ['', ...readdirSync(s.path('.lease'))]) utimesSync(s.path(`.lease/${name}`), 0, 0);

  expect((await s.tldrx('next', 2)).stderr).toContain(`process ${engine.pid} `);
  await s.tldrx('note "typed while it slept"');
  engine.kill('SIGCONT');

  expect((await engine).exitCode).toBe(4);
  expect(s.stage('what').tasks).toMatchObject([{ status: 'done' }]);
  expect(s.events('operator_note')).toHaveLength(1);
});
