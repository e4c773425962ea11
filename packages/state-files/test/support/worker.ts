// A process that uses the library as a command would: node worker.cjs <job> <root> [arguments]
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { changeRun, type RunDraft, readRun } from '../../src/index.js';
import { createRun, takeLease } from '../../src/internal.js';

const [job, given, ...args] = process.argv.slice(2);
let root = given;
const id = '260901-pricing';
const clock = { now: () => new Date('2026-09-01T09:00:00Z') };
const say = (text: string) => fs.writeSync(1, `${text}\n`);
const nextLine = () => new Promise((resolve) => process.stdin.once('data', resolve));

const NEED_SPACE = ['writeFileSync', 'appendFileSync', 'renameSync', 'mkdirSync'];
const CHANGES = [...NEED_SPACE, 'rmSync', 'rmdirSync', 'truncateSync'];

/** Calls `before` ahead of each of these calls. Its `tear` makes the first half of a write, under the given root. */
async function withFault(
  calls: string[],
  before: (tear: (under: string) => void) => void,
  act: () => Promise<unknown>,
) {
  const reals = { ...fs };
  let isNested = false;
  for (const name of calls) {
    fs[name] = (path, data, ...rest) => {
      if (isNested) return reals[name](path, data, ...rest);
      isNested = true;
      try {
        before((under) => {
          if (/^(write|append)/.test(name))
            reals[name](path.replace(root, under), data.slice(0, data.length / 2), ...rest);
        });
        return reals[name](path, data, ...rest);
      } finally {
        isNested = false;
      }
    };
  }
  await act().finally(() => calls.forEach((name) => void (fs[name] = reals[name])));
}

function copyInto(folder: string) {
  const copy = fs.mkdtempSync(join(folder, 'copy-'));
  fs.cpSync(given, copy, { recursive: true });
  return copy;
}

function answer(draft: RunDraft, question: string) {
  const fact = draft.addFact({ fact: `Answer to ${question}`, repos: [], source: {} });
  draft.answerQuestion(question, { text: 'No', by: 'owner', fact: fact.id });
  draft.run.phases[0].stages[0].tasks.push({ id: `t${question}`, status: 'done', cost_usd: 0.1 });
  draft.emit('question.answered', { payload: { q: question } });
}

const jobs = {
  /** Does a job, and names a copy of the workspace for each write, as a kill in that write would leave it. */
  async kill(name: string, folder: string) {
    const leave = (tear) => {
      const copy = copyInto(folder);
      tear(copy);
      say(JSON.stringify({ copy }));
    };
    await withFault(CHANGES, leave, jobs[name]);
  },
  /** Does a job in one copy after another, on a disk that is full one write later each time. */
  async full(name: string, folder: string) {
    for (let nth = 1; ; nth += 1) {
      root = copyInto(folder);
      let count = 0;
      const fail = (tear) => {
        if (++count !== nth) return;
        tear(root);
        throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: 'write' });
      };
      const error = await withFault(NEED_SPACE, fail, jobs[name]).catch((thrown) => thrown);
      if (!error) return;
      say(JSON.stringify({ copy: root, said: error.message }));
    }
  },
  async change() {
    const apply = (draft: RunDraft) => {
      answer(draft, 'Q1');
      draft.removeStory('S1');
      draft.appendFile('04-build/log/S1.md', 'log\n'.repeat(2000));
    };
    await changeRun(root, id, apply, clock);
  },
  async create() {
    const { run, budget } = await readRun(root, id);
    const make = (newId: string) => ({ run: { ...run, run: newId }, budget });
    await createRun(root, 'second', make, (draft) => draft.writeFile('brief.md', 'Second\n'), clock);
  },
  async recover() {
    await readRun(root, id);
  },
  async answer(...questions: string[]) {
    say('ready');
    await nextLine();
    for (const question of questions) await changeRun(root, id, (draft) => answer(draft, question), clock);
  },
  async suspend() {
    const apply = (draft: RunDraft) => {
      answer(draft, 'Q1');
      say('holding');
      process.kill(process.pid, 'SIGSTOP');
    };
    await changeRun(root, id, apply, clock);
  },
  async contend() {
    process.stdin.on('data', () => {
      takeLease(root, id).then(
        () => say('won'),
        (error) => say(`${error.exitCode} ${error.message}`),
      );
    });
    say('ready');
    await new Promise(() => {});
  },
  async launch() {
    const lease = await takeLease(root, id);
    const agent = spawn('/bin/sh', ['-c', 'sleep 600 &'], { detached: true, stdio: 'ignore' });
    lease.trackGroup(agent.pid as number);
    agent.on('exit', () => say(String(agent.pid)));
    await nextLine();
  },
};

jobs[job](...args).then(
  () => process.exit(0),
  (error) => {
    say(error.message);
    process.exit(1);
  },
);
