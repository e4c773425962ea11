import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { secretMask } from '@tldrx/secrets';
import { type AwakeClock, startAwakeClock } from './awake-clock.js';
import { Excerpt } from './excerpt.js';
import { OutputStream } from './output-stream.js';
import { startErrorOf, whyNotStarted } from './start-failure.js';
import type { ProcessOptions, ProcessResult, StreamName } from './types.js';
import { startWatchdog } from './watchdog.js';

const STOP_GRACE_S = 5;
const LEFTOVER_GRACE_S = 1;

type Outcome = Omit<ProcessResult, 'output'> & { note?: string };

type Started = { child: ChildProcess; pid: number } | { errorCode: Promise<string | undefined> };

const ABORTED: Outcome = { ending: 'aborted', exitCode: null, note: 'Interrupted.' };

function seconds(ms: number): string {
  return `${Math.round(ms / 100) / 10} s`;
}

/** Runs one program with no shell. When the promise settles, nothing that it started is still running. */
export async function runProcess(options: ProcessOptions): Promise<ProcessResult> {
  const excerpt = new Excerpt();
  const { note, ...outcome } = await runInto(excerpt, options);
  return { ...outcome, output: withNote(excerpt, note) };
}

export function withNote(excerpt: Excerpt, note: string | undefined): string {
  return [excerpt.text(), note].filter(Boolean).join('\n');
}

/** Node throws some failures to start, such as too long a line, and reports the others as an event. */
function start([program = '', ...args]: string[], options: SpawnOptions): Started {
  try {
    const child = spawn(program, args, options);
    if (child.pid !== undefined) return { child, pid: child.pid };
    return { errorCode: once(child, 'error').then(([error]) => (error as NodeJS.ErrnoException).code) };
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    return { errorCode: Promise.resolve(syscall && code) };
  }
}

/** As `runProcess`, adding to an excerpt that several steps may share. */
export async function runInto(excerpt: Excerpt, options: ProcessOptions): Promise<Outcome> {
  const { argv, env, confine } = options;
  if (!confine) return runAsGiven(excerpt, options);
  // The shell in the sandbox would make an exit code of this.
  const code = startErrorOf(options);
  if (code) return notStarted(options, code);
  const { release, ...confined } = await confine(argv, env);
  return runAsGiven(excerpt, { mask: secretMask(env), ...options, ...confined }).finally(release);
}

function notStarted(options: ProcessOptions, code: string | undefined): Outcome {
  const note = `Could not start ${options.argv[0] ?? ''}: ${whyNotStarted(options, code)}.`;
  return { ending: 'not-started', exitCode: null, note };
}

async function runAsGiven(excerpt: Excerpt, options: ProcessOptions): Promise<Outcome> {
  const { argv, cwd, input, signal, timeoutMs, idleMs } = options;
  if (signal?.aborted) return ABORTED;
  const watchdog = await startWatchdog(options.env, options.stopSignal ?? 'SIGTERM');

  let outcome: Outcome | undefined;
  let thrown: { error: unknown } | undefined;
  let clock: AwakeClock | undefined;
  let heardAtMs = 0;
  let release: (() => void) | void = undefined;
  const streams: OutputStream[] = [];
  const mask = options.mask ?? secretMask(options.env);
  const stop = (reason: Outcome): void => {
    outcome ??= reason;
    void watchdog.endTree(STOP_GRACE_S);
  };
  const abort = (): void => stop(ABORTED);
  const checkLimits = (elapsedMs: number): void => {
    if (timeoutMs !== undefined && elapsedMs >= timeoutMs) {
      stop({ ending: 'timeout', exitCode: null, note: `Timed out after ${seconds(timeoutMs)}.` });
    } else if (idleMs !== undefined && elapsedMs - heardAtMs > idleMs) {
      stop({ ending: 'idle', exitCode: null, note: `Stopped after printing nothing for ${seconds(idleMs)}.` });
    }
  };
  const open = (name: StreamName, file: string | undefined): OutputStream => {
    const onLine = (line: string): void => {
      // Before the excerpt shortens the line, which could leave half a secret.
      excerpt.add(mask(line));
      try {
        options.onLine?.(line, name);
      } catch (error) {
        thrown ??= { error };
        abort();
      }
    };
    const onBytes = (bytes: number): void => {
      heardAtMs = clock?.elapsedMs() ?? 0;
      options.onBytes?.(bytes);
    };
    const stream = new OutputStream(file, { onLine, onBytes });
    streams.push(stream);
    return stream;
  };

  try {
    const stdout = open('stdout', options.stdoutFile);
    const sharesFile = options.stderrFile !== undefined && options.stderrFile === options.stdoutFile;
    const stderr = sharesFile ? stdout : open('stderr', options.stderrFile);
    if (signal?.aborted) return ABORTED;
    const started = start(argv, {
      cwd,
      env: watchdog.env,
      stdio: [
        input === undefined ? 'ignore' : typeof input === 'number' ? input : 'pipe',
        stdout.target,
        stderr.target,
      ],
      detached: true,
    });
    if ('errorCode' in started) return notStarted(options, await started.errorCode);
    const { child, pid } = started;
    watchdog.watch(pid);
    // The `close` event would also wait for a grandchild that holds the pipes.
    const exit = new Promise((resolve) => child.once('exit', resolve));
    const stdin = child.stdin?.on('error', () => {});
    if (stdin && typeof input === 'object') input.pipe(stdin);
    else stdin?.end(input);
    stdout.follow(child.stdout);
    if (!sharesFile) stderr.follow(child.stderr);
    clock = startAwakeClock(checkLimits);
    signal?.addEventListener('abort', abort);
    release = options.onSpawn?.(pid);
    await exit;
    outcome ??= child.signalCode
      ? { ending: 'signalled', exitCode: null, note: `Ended by ${child.signalCode}.` }
      : { ending: 'exited', exitCode: child.exitCode };
  } finally {
    signal?.removeEventListener('abort', abort);
    clock?.stop();
    await watchdog.endTree(LEFTOVER_GRACE_S);
    await Promise.all(streams.map((stream) => stream.close()));
    release?.();
  }
  if (thrown) throw thrown.error;
  return outcome;
}
