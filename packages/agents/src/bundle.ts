import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Prices } from '@tldrx/budget';
import { quietly, replaceFile, unlockFolders } from '@tldrx/utils';
import { isObject, parseJson, readText } from './json.js';
import type { TurnSandbox } from './turn-sandbox.js';
import type { ModelRef, Rights } from './types.js';

export type Ending =
  'exited' | 'signalled' | 'timeout' | 'idle' | 'aborted' | 'not-started' | 'lingered' | 'threw' | 'gave-up' | 'capped';

export interface End {
  ending: Ending;
  exitCode: number | null;
  /** Why it did not start, or what a function threw. */
  output?: string;
}

/** launch.json: what it takes to read a turn's output after the engine has died. */
export interface LaunchRecord {
  version: 1;
  model: ModelRef;
  cwd: string;
  rights: Rights;
  /** Absent for a declared agent, and where the sandbox is off. */
  sandbox?: TurnSandbox;
  session: string;
  /** Whether `session` is an earlier launch's, which this one carries on. */
  resumed?: boolean;
  /** So that a conversation that is carried on gets its prompt again only if that has changed. */
  promptDigest?: string;
  /** In ISO 8601. */
  startedAt?: string;
  prices?: Prices;
  /** A private folder for this turn, outside the repo and the bundle. */
  scratch: string;
  logs?: string;
  /** For Claude Code's sandbox: the stand-ins in `cwd`, and the worktrees whose git folder lies beside them. */
  layout?: { cwd: string; placeholders: string[]; opened: string[] };
  end?: End;
}

export const SCRATCH_PREFIX = 'tldrx-turn-';

export function bundleFiles(
  bundle: string,
): Record<'prompt' | 'schema' | 'result' | 'launch' | 'stdout' | 'stderr', string> {
  return {
    prompt: join(bundle, 'prompt.md'),
    schema: join(bundle, 'result.schema.json'),
    result: join(bundle, 'result.json'),
    launch: join(bundle, 'launch.json'),
    stdout: join(bundle, 'stdout.log'),
    stderr: join(bundle, 'stderr.log'),
  };
}

/** All or nothing, since a kill can come at any moment. */
export function writeJson(path: string, value: unknown): void {
  replaceFile(path, `${JSON.stringify(value, null, 2)}\n`);
}

export function readLaunchRecord(bundle: string): LaunchRecord | undefined {
  const record = parseJson(readText(bundleFiles(bundle).launch));
  return isObject(record) && isObject(record.model) ? (record as unknown as LaunchRecord) : undefined;
}

export function removeScratch({ scratch }: LaunchRecord): void {
  // The path may have come from a file, so it is trusted only as far as its name.
  if (!basename(scratch).startsWith(SCRATCH_PREFIX)) return;
  // A command may have left a read-only folder there, and a failed clean-up must not cost the turn its report.
  quietly(() => unlockFolders(scratch));
  quietly(() => rmSync(scratch, { recursive: true, force: true }));
}
