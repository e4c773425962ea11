/** The exit codes of every tldrx command. */
export const EXIT = { done: 0, invalid: 1, refused: 2, notFound: 3, waiting: 4, failed: 5, interrupted: 130 } as const;

/** One of the values of `EXIT`. */
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** What a `TldrxError` carries beside its code and message. */
export interface ErrorDetails {
  /** What to type or change. */
  fix?: string | null;
  /** Defaults to `EXIT.invalid`. */
  exitCode?: ExitCode;
  cause?: unknown;
}

/** An error that a person can act on: what happened, where, and the line that fixes it. */
export class TldrxError extends Error {
  override readonly name = 'TldrxError';
  /** Stable and in kebab case, for scripts. */
  readonly code: string;
  readonly fix: string | null;
  readonly exitCode: ExitCode;

  constructor(code: string, message: string, details: ErrorDetails = {}) {
    super(message, { cause: details.cause });
    this.code = code;
    this.fix = details.fix ?? null;
    this.exitCode = details.exitCode ?? EXIT.invalid;
  }
}
