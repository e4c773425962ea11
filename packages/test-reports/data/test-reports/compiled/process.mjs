// Starting the real tool, passing on its output, and ending as it did.
import { spawn } from 'node:child_process';
import { writeSync } from 'node:fs';
import { constants } from 'node:os';
import { ENV } from './env.mjs';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
const MAX_LINE = 2 ** 23;
/** A process that a test left running may keep the pipes open. */
const QUIET_MS = 250;

/** Not through `process.stdout`, which would make a pipe that others share non-blocking. */
function write(fd, data) {
  for (let rest = Buffer.from(data); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(fd, rest));
    } catch (error) {
      if (error.code !== 'EAGAIN') return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}
export const print = (data) => write(1, data);
export const printError = (data) => write(2, data);

/** Calls `onLine` with each line and its line break. Gives a function that hands over the unfinished last one. */
function readLines(stream, onLine) {
  let rest = '';
  stream?.setEncoding('utf8').on('data', (chunk) => {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop();
    for (const line of lines) onLine(`${line}\n`);
    if (rest.length > MAX_LINE) flush();
  });
  function flush() {
    if (rest) onLine(rest);
    rest = '';
  }
  return flush;
}

/** Runs a program to its end. A stream with no listener is inherited. */
export function run(program, args, { env = ENV, onOutput, onError } = {}) {
  const child = spawn(program, args, {
    env,
    stdio: ['inherit', ...[onOutput, onError].map((on) => (on ? 'pipe' : 'inherit'))],
  });
  const flushes = [readLines(child.stdout, onOutput), readLines(child.stderr, onError)];
  const forward = (signal) => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  return new Promise((resolve) => {
    let timer;
    child.on('error', (error) => printError(`${program}: ${error.message}\n`));
    child.on('exit', () => {
      // After one more look at the pipes, in case this process was the one that waited.
      const close = () => setImmediate(() => [child.stdout, child.stderr].map((stream) => stream?.destroy()));
      timer = setTimeout(close, QUIET_MS);
    });
    child.on('close', (code, signal) => {
      clearTimeout(timer);
      for (const flush of flushes) flush();
      for (const name of SIGNALS) process.off(name, forward);
      resolve({ code: code < 0 ? 127 : code, signal });
    });
  });
}

export function exitLike({ code, signal }) {
  if (signal) process.kill(process.pid, signal);
  process.exit(signal ? 128 + constants.signals[signal] : code);
}
