// A story's results are the base of the next story, so they are kept beside the worktrees. They are too large for the
// record, and another machine runs the base again.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Repo } from '@tldrx/schemas';
import { digestOf, worktreesFolder } from '@tldrx/state-files/internal';
import type { TestReport } from '@tldrx/test-analysis';
import { quietly, replaceFile } from '@tldrx/utils';
import type { CheckRun } from '../../core/stories/check-runs.js';
import type { RunOptions } from '../../store/options.js';

const folderOf = ({ root, env, run }: RunOptions): string => join(worktreesFolder(root, env), run, '.reports');

const fileOf = (repo: Repo, name: string, commit: string, options: RunOptions): string =>
  join(folderOf(options), `${digestOf(JSON.stringify([repo.name, repo.commands[name], commit]))}.json`);

export function saveReports(repo: Repo, runs: readonly CheckRun[], options: RunOptions): void {
  for (const { row, report } of runs) {
    // A failure's message may hold a secret, and nothing reads it again.
    const text = JSON.stringify({ report }, (key, value: unknown) => (key === 'message' ? undefined : value));
    replaceFile(fileOf(repo, row.name, row.commit, options), text);
  }
}

/** Undefined when the check has not run on that commit here. */
export function savedReport(
  repo: Repo,
  name: string,
  commit: string,
  options: RunOptions,
): { report?: TestReport } | undefined {
  return quietly(
    () => JSON.parse(readFileSync(fileOf(repo, name, commit, options), 'utf8')) as { report?: TestReport },
  );
}

export function forgetReports(options: RunOptions): void {
  rmSync(folderOf(options), { recursive: true, force: true });
}
