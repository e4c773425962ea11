import type { ExitCode, Status } from '@tldrx/schemas';
import type { Stop } from '../../core/stop.js';
import type { RunView } from '../../core/view-types.js';
import type { RunOptions } from '../../store/options.js';
import { runStatus } from '../../views/run-view.js';

/** Where a run stands after a decision, and the line to type next. */
export interface Decided {
  run: string;
  status: Status;
  next: string | null;
}

export async function decided<Result extends object>(options: RunOptions, result: Result): Promise<Result & Decided> {
  const { run, status, next } = await runStatus(options);
  return { run, ...result, status, next };
}

/** Where a run stands after work on it, and why the work stopped. */
export interface Stopped extends RunView {
  stop: Stop['reason'];
  exit_code: ExitCode;
  /** Why a wait ended without what it waited for. */
  message?: string;
  /** When it was refused, failed or interrupted. */
  error?: NonNullable<Stop['error']>;
}

export function stopped({ status, reason, exitCode, message, error }: Stop): Stopped {
  return { ...status, stop: reason, exit_code: exitCode, message, error: error ?? undefined };
}
