import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const BUNDLE = join(import.meta.dirname, '../../../../apps/cli/bundle/js/main.cjs');

type Message = { stream: 'stdout' | 'stderr'; text: string } | { exitCode: number };

export interface Ended {
  exitCode?: number;
  stdout: string;
  stderr: string;
  all: string;
}

const idle: ChildProcess[] = [];

function startProcess() {
  const child = fork(join(import.meta.dirname, 'warm-cli.cjs'), [BUNDLE], {
    env: { LANG: 'C.UTF-8' },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  child.unref();
  child.channel?.unref();
  return child;
}

/** Node and its locale read these only at the start. */
export const canRunWarm = (env: Record<string, string>) =>
  env.LANG === 'C.UTF-8' && !Object.keys(env).some((name) => /^(NODE_|LC_|TZ$)/.test(name));

/** Runs a command of the built CLI in a process that has run others, and gives its output as execa would. */
export function runWarm(args: string[], cwd: string, env: Record<string, string>): Promise<Ended> {
  const child = idle.pop() ?? startProcess();
  const printed = { stdout: '', stderr: '', all: '' };
  let isRunning = true;
  onTestFinished(() => {
    if (isRunning) child.kill('SIGKILL');
  });
  return new Promise((resolve) => {
    const end = (exitCode: number | null) => {
      isRunning = false;
      child.off('message', hear).off('exit', end);
      const [stdout, stderr, all] = Object.values(printed).map((text) => text.replace(/\n$/, ''));
      resolve({ exitCode: exitCode ?? undefined, stdout, stderr, all });
    };
    const hear = (message: Message) => {
      if ('exitCode' in message) {
        idle.push(child);
        end(message.exitCode);
      } else for (const name of [message.stream, 'all']) printed[name] += message.text;
    };
    child.on('message', hear).on('exit', end).send({ args, cwd, env });
  });
}
