import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { type Machine, sharedShop } from '../ci/remote.js';
import { eventually } from '../support/cli.js';
import { question, type ShopOptions, story } from '../support/shop.js';
import { changedOn, work } from './builds.js';

const KEY = 'stripe-9f3Kq7Lm2Xw8';
const TOKEN = ['ghp', 'aB3'.repeat(12)].join('_');
const PAY = (key: string) => `export const pay = () => charge(${key});\nexport const refund = () => 0;\n`;
const LEAKS = { files: work('S1', { 'src/pay.js': PAY(`'${KEY}'`) }) };
const MENDS = { files: { 'src/pay.js': PAY('process.env.STRIPE_SECRET_KEY') } };
const COMMIT = 'git add -Af . && git commit -q';

/** Every object that the refs reach, with its name: files, folders and commit messages. */
async function everythingIn({ git }: Machine) {
  const listing = await git('rev-list', '--objects', '--all');
  const log = await git('log', '--all', '--patch', '--text', '-m');
  return `${listing}\n${log.replaceAll('\0', '')}`;
}

/** A run in a shop with a remote, whose commands know the key unless they are given another environment. */
async function withKey(options: ShopOptions, flags = '--scope quick', more = {}) {
  const shared = await sharedShop(options);
  const { laptop } = shared;
  const env = { ...laptop.env, STRIPE_SECRET_KEY: KEY, ...more };
  const tldrx = (line: string, code = 0) => laptop.tldrx(line, code, { env });
  const { run } = JSON.parse((await tldrx(`run new bulk --brief "Take payments" ${flags} --json`)).stdout);
  const { yaml, text } = laptop.files(run);
  return { ...shared, run, epic: `epic/${run}`, tldrx, text, row: (index = 0) => yaml().stories[index] };
}

test('a secret, dependencies, caches and a dump go back to the developer, whose next attempt replaces the commit', async () => {
  const clutter = { 'node_modules/left-pad/index.js': '1\n', 'src/__pycache__/a.pyc': '1', 'src/b.pyc': '2' };
  const first = {
    files: { ...LEAKS.files, '.env': `STRIPE=${KEY}\n`, ...clutter },
    shell: `node -e "fs.writeFileSync('dump.sql', Buffer.alloc(11 * 2 ** 20))"`,
    result: { summary: `I used ${TOKEN}.` },
  };
  const second = { files: { ...MENDS.files, '.gitignore': '.env\nnode_modules\n*.pyc\n', 'dump.sql': null } };
  const { laptop, remote, agent, tldrx, epic, row } = await withKey({ script: { developer: [first, second] } });
  await tldrx('run auto');
  expect(agent.keys()).toEqual(['developer:S1', 'developer:S1', 'reviewer:S1']);
  expect(agent.calls()[1].prompt).toContain('the value of STRIPE_SECRET_KEY in .env');
  expect(agent.calls()[1].prompt).toContain('the value of STRIPE_SECRET_KEY in src/pay.js');
  expect(agent.calls()[1].prompt).toContain(
    '- dump.sql (a file of 11 MB)\n- node_modules/ (a dependency folder)\n- src/__pycache__/ (a cache)\n- src/b.pyc (a cache)',
  );
  expect(row()).toMatchObject({ status: 'done', attempts: 2 });
  await tldrx('ship');
  await tldrx('run push');
  expect(await changedOn(remote, epic, `${epic}~1`)).toEqual([
    '.gitignore',
    'src/S1.txt',
    'src/pay.js',
    'test/S1.test.sh',
  ]);
  expect(await laptop.git('rev-list', '--count', `main..${epic}`)).toBe('1');
  const sent = await everythingIn(remote);
  expect(sent).toContain('process.env.STRIPE_SECRET_KEY');
  expect(await remote.git('rev-list', '--objects', '--all')).not.toMatch(/node_modules|\.pyc|dump/);
  for (const secret of [KEY, TOKEN]) expect(sent).not.toContain(secret);
});

test('what a failed test prints of connection strings, URLs, a copied .env and its own env is masked, though the owner changes the file', async () => {
  const values = ['jdbc-7hQ2x9', 'Zm9vYmFy+Qk/9w==', 'T9x2LmQ8vB4nK7pW', 'copied-3fK8s', 'command-5Tz1q'];
  const env = {
    DB: `jdbc:postgresql://db/shop?password=${values[0]}&ssl=true`,
    STORAGE: `AccountName=shop;AccountKey=${values[1]};`,
    NOTIFY_URL: `http://localhost/hooks/${values[2]}`,
  };
  const prints = `. ./.env; echo "$DB $STORAGE $NOTIFY_URL $MAIL_PASSWORD $API_TOKEN"; test -f src/mended && test \${#API_TOKEN} = 13\n`;
  const { laptop, agent, tldrx, text, run } = await withKey(
    {
      files: { '.gitignore': '.env\n', 'notify.sh': 'cat >> .tldrx/notified\n' },
      repo: {
        copy_to_worktree: ['.env'],
        commands: { test: { steps: ['sh test.sh'], env: { API_TOKEN: values[4] } } },
      },
      workspace: { notify: { command: 'sh notify.sh' } },
      script: {
        developer: [
          {
            files: { 'test/S1.test.sh': prints },
            shell: 'cat .env',
            result: { summary: values.join(' ') },
            signal: 'first',
            waitFor: 'rotated',
          },
          { files: { 'src/mended': '' }, signal: 'working', waitFor: 'go' },
        ],
      },
    },
    '--scope quick',
    env,
  );
  laptop.write({ '.env': `MAIL_PASSWORD=${values[3]}\n` });
  const running = tldrx('run auto');
  await agent.raised('first');
  laptop.write({ '.env': 'MAIL_PASSWORD=rotated-8Hq2w\n' });
  agent.raise('rotated');
  await agent.raised('working');
  const inTurn = text('run.yml');
  agent.raise('go');
  await running;
  const printed =
    'jdbc:postgresql://db/shop?password=(masked)&ssl=true AccountName=shop;AccountKey=(masked); http://localhost/hooks/(masked) (masked) (masked)';
  for (const told of [text('events.jsonl'), text('04-build/log/S1.md'), agent.calls()[1].prompt])
    expect(told).toContain(printed);
  expect(text('04-build/log/S1.md')).toContain(values.map(() => '(masked)').join(' '));
  const folder = join(laptop.dir, 'tldrx-work', run);
  const saved = readdirSync(folder, { recursive: true })
    .map((name) => join(folder, String(name)))
    .flatMap((file) => (statSync(file).isFile() ? [readFileSync(file, 'utf8')] : []));
  const all = [inTurn, ...saved, agent.calls()[1].prompt, laptop.read('.tldrx/notified')].join('\n');
  expect(values.filter((value) => all.includes(value))).toEqual([]);
});

fullTest(
  "a secret in the history of a developer's commits is taken out at no attempt; in the owner's, only the state is pushed",
  async () => {
    const shell = [
      `echo clean > src/first.txt && git add src/first.txt && git commit -qm 'Add the first'`,
      `git switch -qc side && echo ${KEY} > key.txt && ${COMMIT} -m 'Try it'`,
      `git rm -q key.txt && git commit -qm 'Forget ${TOKEN}'`,
      'git switch -q - && git merge -q --no-ff --no-edit side',
    ].join(' && ');
    const { laptop, remote, tldrx, run, epic, row, text } = await withKey({ script: { developer: { shell } } });
    await tldrx('run auto');
    expect(row()).toMatchObject({ status: 'done', attempts: 1 });
    expect(text('04-build/log/S1.md')).toMatch(
      /a GitHub token in the message of commit \w+, the value of \w+ in key\.txt/,
    );
    expect(await laptop.git('log', '--format=%s', `main..${epic}`)).toBe('Take payments\nAdd the first');
    expect(await changedOn(laptop, epic)).toEqual(['src/S1.txt', 'src/first.txt', 'test/S1.test.sh']);

    await laptop.git('switch', '--quiet', epic);
    for (const content of [KEY, 'gone']) {
      laptop.write({ 'src/key.txt': content });
      await laptop.git('add', 'src/key.txt');
      await laptop.git('commit', '--quiet', '--message', 'Try the key');
    }
    const { stderr } = await tldrx('ship', 2);
    expect(stderr).toContain(
      `${epic} of shop was not pushed, since it adds the value of STRIPE_SECRET_KEY in src/key.txt`,
    );
    expect(stderr).toContain('false_alarms: ["STRIPE_SECRET_KEY"]');
    await laptop.git('switch', '--quiet', 'main');
    await tldrx('run push', 4);
    const branches = (await remote.git('branch', '--format=%(refname:short)')).split('\n');
    expect(branches).toEqual(['main', `story/${run}/S1`, expect.stringContaining(`tldrx-rescue/${run}/state-`)]);
    expect(await remote.git('show', `${branches[2]}:tldrx-work/${run}/run.yml`)).toContain('status: done');
    await laptop.git('merge', '--quiet', '--no-edit', epic);
    expect((await tldrx('run push', 2)).stderr).toContain('was not pushed');
    const sent = await everythingIn(remote);
    for (const secret of [KEY, TOKEN]) expect(sent).not.toContain(secret);
  },
);

fullTest(
  'a blocked story is pushed less its secrets, by a command that never had them, and mended in another clone',
  async () => {
    const files = {
      ...LEAKS.files,
      [`logs/${KEY}.txt`]: 'x',
      'fixture.bin': `\0\x01${KEY}\0`,
      'ci.sh': `T=${TOKEN}\n`,
    };
    const mends = { files: { ...MENDS.files, 'ci.sh': 'T=$1\n' } };
    const script = { developer: [{ files }, { files }, { files: {} }, mends] };
    const { laptop, clone, remote, agent, tldrx, run, epic, row } = await withKey({ script });
    await tldrx('run attend ci');
    await tldrx('run auto --ci', 4);
    expect(row().reason).toContain('STRIPE_SECRET_KEY in the name of logs/(masked).txt');
    expect(row().reason).toContain('STRIPE_SECRET_KEY in fixture.bin');
    expect(row().reason).toContain('a GitHub token in ci.sh');
    await laptop.tldrx('run push');
    expect(`${await remote.git('show', `story/${run}/S1:src/pay.js`)}\n`).toBe(PAY("'(masked)'"));

    const other = await clone();
    await other.tldrx('story reopen S1 --note "Use the environment"');
    await other.tldrx('run auto --ci');
    expect(agent.calls()[3].prompt).toContain('a secret was taken out of ci.sh, src/pay.js, which still says (masked)');
    await other.tldrx('run push');
    expect(await changedOn(remote, epic, row().base)).toEqual(['ci.sh', 'src/S1.txt', 'src/pay.js', 'test/S1.test.sh']);
    const sent = await everythingIn(remote);
    for (const secret of [KEY, TOKEN]) expect(sent).not.toContain(secret);
  },
);

fullTest(
  'the work of a turn that was cut short is saved less its secret, also where the developer committed it',
  async () => {
    const developer = {
      ...LEAKS,
      shell: `${COMMIT} -m Half && echo ${KEY} > notes.txt`,
      signal: 'working',
      waitFor: 'never',
    };
    const { laptop, remote, agent, tldrx, run } = await withKey({ script: { developer } });
    await tldrx('run attend ci');
    const engine = laptop.start('run auto --ci', { env: { ...laptop.env, STRIPE_SECRET_KEY: KEY } });
    await agent.raised('working');
    engine.kill('SIGKILL');
    await engine;
    await laptop.tldrx('run push');
    expect(await remote.git('show', `story/${run}/S1:src/S1.txt`, `story/${run}/S1:notes.txt`)).toBe('S1\n(masked)');
    expect(await everythingIn(remote)).not.toContain(KEY);
  },
);

fullTest('a story that asks a question keeps its secret off its branch, and is told of it', async () => {
  const developer = [{ ...LEAKS, result: { questions: [question('Round down?')] } }, MENDS];
  const { remote, agent, tldrx, row } = await withKey({ script: { developer } });
  await tldrx('run auto', 4);
  await tldrx('run push');
  await tldrx('answer Q1 A');
  await tldrx('run auto');
  await tldrx('run push');
  expect(agent.calls()[1].prompt).toContain('the value of STRIPE_SECRET_KEY in src/pay.js');
  expect(row()).toMatchObject({ status: 'done', attempts: 1 });
  expect(await everythingIn(remote)).not.toContain(KEY);
});

fullTest("a secret in a conflict's resolution is taken out, and the merge is kept", async () => {
  const cart = (text: string) => ({ 'src/cart.js': `export const total = () => ${text};\n` });
  const stories = ['S1', 'S2'].map((id) => story(id, { touches: [`src/${id}.txt`] }));
  const script = {
    plan: { result: { stories } },
    'developer:S1': { files: work('S1', cart('1')), waitFor: 'both' },
    'developer:S2': [
      { files: work('S2', cart('2')), signal: 'both' },
      { files: cart(`'${KEY}'`) },
      { files: cart('3') },
    ],
    'reviewer:S2': { waitFor: 'merged' },
  };
  const { laptop, remote, agent, tldrx, run, epic, row } = await withKey({ script }, '--scope upgrade --gates watch');
  const running = tldrx('run auto', 4);
  await eventually(() => expect(row()?.status).toBe('done'));
  agent.raise('merged');
  await running;
  expect(row(1).reason).toContain('the value of STRIPE_SECRET_KEY in src/cart.js');
  expect(await laptop.git('rev-parse', `story/${run}/S2^2`)).toBe(await laptop.git('rev-parse', epic));
  await tldrx('story reopen S2 --note "Without the key"');
  await tldrx('run auto', 4);
  await tldrx('run push');
  expect(await remote.git('show', `${epic}:src/cart.js`)).toContain('=> 3');
  expect(await everythingIn(remote)).not.toContain(KEY);
});

fullTest(
  'a value that the base tracks is no secret, and the line that the message offers clears a false alarm',
  async () => {
    const files = work('S1', { 'src/a.js': `'dev-only-1234' '${KEY}'`, 'test/token.txt': TOKEN, 'web/.cache/a': '' });
    const { laptop, remote, agent, tldrx, epic, row } = await withKey(
      { files: { '.env.example': 'JWT_SECRET=dev-only-1234\n' }, script: { developer: [{ files }, { files: {} }] } },
      '--scope quick',
      { JWT_SECRET: 'dev-only-1234' },
    );
    await tldrx('run auto', 4);
    const line = /false_alarms: \[.*\]/.exec(row().reason)?.[0];
    expect(line).toBe('false_alarms: ["STRIPE_SECRET_KEY","test/token.txt","web/.cache/"]');
    laptop.write({ '.tldrx/workspace.yml': `${laptop.read('.tldrx/workspace.yml')}${line}\n` });
    await tldrx('story reopen S1 --note "They are fine"');
    await tldrx('run auto');
    expect(agent.calls('reviewer:S1')[0].prompt).toContain(`+${files['src/a.js']}`);
    await tldrx('ship');
    expect(await remote.git('show', `${epic}:src/a.js`)).toBe(files['src/a.js']);
    expect(await changedOn(remote, epic)).toEqual(Object.keys(files).sort());
  },
);
