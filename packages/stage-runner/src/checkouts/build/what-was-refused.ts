import { filesHolding } from '@tldrx/git/internal';
import { type Refusal, refusalsIn } from '@tldrx/sandbox';
import { quietRefusals } from '@tldrx/sandbox/internal';
import type { CheckRun } from '../../core/stories/check-runs.js';
import type { RunCheckout } from '../checkout.js';
import { policyIn } from '../sandbox/policy.js';
import { isState } from '../state-in-commits.js';
import type { Worker } from '../worker.js';

const MAX_SEARCHES = 40;
const IS_CODE = /(?<!\.md|\.lock|-lock\.\w+|\.sum|\.svg)$/;

/** For commands that pass only outside the sandbox. Where no error names the cause, the repo's own files may. */
export async function whatWasRefused(
  { folder, owner, statePaths }: RunCheckout,
  commit: string,
  { runs, hooksSaid = '' }: { runs: CheckRun[]; hooksSaid?: string },
  worker: Worker,
): Promise<{ denied: string[]; allow: string[] }> {
  const policy = policyIn(folder, { use: 'check', env: worker.env }, worker);
  const words = new Set(
    [hooksSaid, ...runs.flatMap(({ row, output }) => [row.command, output])].join(' ').split(/\W+/),
  );
  const quiet = quietRefusals(policy);
  const found: Refusal[] = [
    ...runs.flatMap(({ refusals = [] }) => refusals),
    ...refusalsIn({ output: hooksSaid }, policy),
    ...quiet.filter(({ kind, target }) => kind === 'variable' && words.has(target)),
  ];
  if (found.length === 0) found.push(...quiet.filter(({ target }) => words.has(target) && Number(target) > 1023));
  for (const refusal of found.length > 0 ? [] : quiet.slice(0, MAX_SEARCHES)) {
    const text = refusal.kind === 'port' ? `:${refusal.target}` : refusal.target;
    const files = await filesHolding(owner, commit, '', text);
    if (files.some((file) => IS_CODE.test(file) && !isState(file, statePaths))) found.push(refusal);
  }
  return {
    denied: [...new Set(found.map(({ text }) => text))],
    allow: [...new Set(found.flatMap(({ allow }) => allow ?? []))],
  };
}
