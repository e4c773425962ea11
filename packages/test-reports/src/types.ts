import type { TestReport } from '@tldrx/test-analysis';

export type Env = Record<string, string | undefined>;

/** A command whose tests are to be reported. */
export interface CaptureOptions {
  /** The top of the checkout. The paths of a report are from here. */
  root: string;
  /** Where the command runs. */
  cwd: string;
  /** An empty folder outside the checkout, which the command may read and write. */
  folder: string;
  /** The command's environment, with what it declares. */
  env: Env;
  /** The command's steps. */
  steps: string[][];
  /** JUnit XML that the command writes: paths or globs from `cwd`. With these, no runner is looked for. */
  report?: string[];
  /** Test files, from `root`. A runner that can be given files runs only the tests of these, and any other runs all. */
  only?: string[];
}

/** What a command that has ended said of its tests. */
export type ReportOutcome =
  | { kind: 'report'; report: TestReport }
  /** No known runner ran, and no report was written. */
  | { kind: 'none' }
  /** Torn, malformed or too large. `why` is one sentence for people. */
  | { kind: 'unreadable'; why: string };

/** What to run a command with, and how to get its report afterwards. */
export interface Capture {
  /** Variables to set over the command's own. */
  env: Env;
  /** To run in place of the command's steps. */
  steps: string[][];
  /** Call it once, after the command has ended. */
  read(): Promise<ReportOutcome>;
}

/** Readies a command so that one runner reports if the command starts it, and does no harm if it does not. */
export type Runner = (options: CaptureOptions) => Promise<Capture>;
