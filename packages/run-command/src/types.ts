import type { Readable } from 'node:stream';

/** A whole environment; nothing is added to it from `process.env`. */
export type Env = Record<string, string | undefined>;

export type StreamName = 'stdout' | 'stderr';

/**
 * Gives what to start in place of a program, so that it runs in a sandbox. `release` is called once it has ended. A
 * call that `isBrief` uses no network, and does not wait for one.
 */
export type Confine = (
  argv: string[],
  env: Env,
  options?: { isBrief: boolean },
) => Promise<{ argv: string[]; env: Env; release: () => void }>;

/** What to run, and when to stop it. */
export interface ProcessOptions {
  argv: string[];
  cwd: string;
  env: Env;
  /** Text or a stream to write to stdin, or an open file to be stdin. Without it there is no stdin. */
  input?: string | Readable | number;
  confine?: Confine;
  signal?: AbortSignal;
  timeoutMs?: number;
  /** The longest that the process may print nothing. */
  idleMs?: number;
  /** The first signal when the process must stop; SIGKILL follows after a grace. Defaults to SIGTERM. */
  stopSignal?: NodeJS.Signals;
  /** Emptied, then written by the child itself, so that it outlives the caller. */
  stdoutFile?: string;
  stderrFile?: string;
  /** Hides the secrets in a line of `output`. Without it, those of `env` are hidden. */
  mask?: (line: string) => string;
  /** Gets each line as it was printed, without its ending. */
  onLine?: (line: string, stream: StreamName) => void;
  /** Gets the size of each piece of output. */
  onBytes?: (bytes: number) => void;
  /** Gets the process group. What it returns is called once the whole tree has ended. */
  onSpawn?: (pgid: number) => (() => void) | void;
}

/** How a process ended. A failure is a value here, never an exception. */
export interface ProcessResult {
  ending: 'exited' | 'signalled' | 'timeout' | 'idle' | 'aborted' | 'not-started';
  /** Null unless `ending` is `exited`: a process that is told to stop may still exit with 0. */
  exitCode: number | null;
  /** About 6 KB of both streams as plain text: the start, the failing lines, the end, and why it was stopped. Secrets are masked. */
  output: string;
}
