import { join } from 'node:path';
import { fullTest, tempDir } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { eventually, isAlive } from '../support/cli.js';
import { perform } from '../support/host.js';
import { question, story } from '../support/shop.js';
import { type Machine, sharedShop } from './remote.js';

const TWO_STORIES = { result: { stories: [story('S1'), story('S2', { depends_on: ['S1'] })] } };
const asks = (title: string) => ({ questions: [question(title)] });
const filesOn = async (at: Machine, ref: string) => (await at.git('ls-tree', '--name-only', ref, 'src/')).split('\n');

fullTest(
  'a run goes through its questions and gates, each in a fresh clone whose remote is not named origin',
  async () => {
    const script = {
      what: { result: asks('Per line?') },
      plan: TWO_STORIES,
      'developer:S2': [{ files: { 'src/half.txt': 'half\n' }, result: asks('Round down?') }, {}],
      watch: { result: { claims: [{ text: 'Both are there.', basis: 'measured', sources: ['src/S2.txt:1'] }] } },
    };
    const { laptop, clone, agent, remote } = await sharedShop({ script });
    const { run } = await laptop.json('run new bulk --brief "10% off" --gates plan,build');
    await laptop.share();
    const stops: string[] = [];
    for (let left = null; ; ) {
      const here = await clone({ name: 'hub' });
      const { status, waiting, cursor } = await here.status();
      if (left) expect([status, waiting?.command]).toEqual([left.status, left.waiting?.command]);
      if (status === 'done') break;
      if (waiting) {
        stops.push(`${cursor.stage} ${waiting.kind}`);
        if (stops.at(-1) === 'build gate')
          expect((await here.json('show build')).changes).toMatchObject([{ files: 5 }]);
        await here.tldrx(waiting.command);
      }
      left = await here.json('run auto', stops.at(-1) === 'build gate' ? 0 : 4);
      await here.share();
    }
    expect(stops.join(', ')).toBe('what question, plan gate, build question, build gate');
    expect(agent.keys().join(' ')).toBe(
      'what how plan developer:S1 reviewer:S1 developer:S2 developer:S2 reviewer:S2 watch',
    );
    expect(await filesOn(remote, `epic/${run}`)).toEqual(['src/S1.txt', 'src/S2.txt', 'src/cart.js', 'src/half.txt']);
  },
);

fullTest('a run that comes back to an earlier clone builds on what the other one added', async () => {
  const script = {
    plan: TWO_STORIES,
    'developer:S1': [{ files: { 'src/here.txt': '1\n' }, result: asks('One?') }, {}],
    'developer:S2': [
      { files: { 'src/there.txt': '2\n' }, result: asks('Two?') },
      { files: { 'src/back.txt': '3\n' }, result: asks('Three?') },
      { shell: 'test -f src/S1.txt && test -f src/there.txt && test -f src/back.txt' },
    ],
  };
  const { laptop, clone, remote } = await sharedShop({ script });
  const { run } = await laptop.json('run new bulk --brief "10% off" --gates build');
  await laptop.tldrx('run auto', 4);
  await laptop.share();
  const other = await clone();
  for (const [here, id] of [
    [other, 'Q1'],
    [laptop, 'Q2'],
    [other, 'Q3'],
  ] as const) {
    await here.git('pull', '--ff-only');
    await here.tldrx(`answer ${id} A`);
    await here.tldrx('run auto', 4);
    await here.tldrx('run push');
  }
  const built = ['S1.txt', 'S2.txt', 'back.txt', 'cart.js', 'here.txt', 'there.txt'];
  expect(await filesOn(remote, `epic/${run}`)).toEqual(built.map((name) => `src/${name}`));
  await laptop.git('pull', '--ff-only');
  expect((await laptop.json('show build')).changes).toMatchObject([{ files: 7 }]);
});

test('a story whose engine was killed goes on in a fresh clone at the same path, with the same home', async () => {
  const script = { 'reviewer:S1': [{ signal: 'reviewing', waitFor: 'never' }, {}] };
  const { laptop, clone, agent, remote } = await sharedShop({ script });
  const { run } = await laptop.json('run new bulk --brief "10% off" --scope quick --gates none');
  const loop = laptop.start('run auto');
  await agent.raised('reviewing');
  loop.kill('SIGKILL');
  await loop;
  const { pid } = agent.calls('reviewer:S1')[0];
  await eventually(() => expect(isAlive(pid)).toBe(false));
  await laptop.share();

  const again = await clone({ replacing: laptop });
  // These take the names under which git knew the worktrees that the first clone left behind.
  for (let taken = 0; taken < 3; taken++) await again.git('worktree', 'add', '--detach', join(tempDir(), 'shop'));
  await again.tldrx('run auto');
  await again.share();
  expect(agent.calls('developer:S1')).toHaveLength(1);
  expect(await filesOn(remote, `epic/${run}`)).toContain('src/S1.txt');

  const tried = await again.json('try');
  expect(await (await clone({ replacing: again })).json('try')).toEqual(tried);
});

fullTest('each bundle that is out with a host is made again in a fresh clone, as the same turn', async () => {
  const { laptop, clone, remote } = await sharedShop();
  const { run } = await laptop.json('run new bulk --brief "10% off" --scope docs --gates none --attended-by host');
  const roles = [];
  let here = laptop;
  while (here.files(run).yaml().status !== 'done') {
    const [left] = (await here.json('next --prepare')).turns;
    await here.share();
    here = await clone(left.role === 'author' ? { name: 'hub' } : { replacing: here });
    const [turn] = (await here.json('next --prepare')).turns;
    expect(turn.turn).toBe(left.turn);
    perform(turn);
    await here.tldrx('next --commit');
    roles.push(turn.role);
  }
  await here.share();
  expect([...new Set(roles)]).toEqual(['author', 'developer', 'reviewer']);
  expect(await filesOn(remote, `epic/${run}`)).toContain('src/S1.txt');
});
