import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { discardFolder } from '@tldrx/git/internal';
import { commandSteps, type Env } from '@tldrx/run-command';
import { longForm } from '@tldrx/run-command/internal';
import type { Command } from '@tldrx/schemas';
import type { Mask } from '@tldrx/secrets';
import type { ReportOutcome } from '@tldrx/test-reports';
import { clip } from '@tldrx/utils';
import type { WorkspaceOptions } from '../../store/options.js';
import { portable, type RunCheckout } from '../checkout.js';
import { sandboxMode } from '../sandbox/mode.js';
import { policyIn } from '../sandbox/policy.js';

const MAX_NAME_CHARACTERS = 300;

/** A check, made to give a result for each test. */
export interface Reporting {
  command: Command;
  /** Where its runners write. */
  folder: string;
  read(mask: Mask): Promise<ReportOutcome>;
}

/** Names go on the record and are compared between folders, so they have no secret, no path of ours and one line. */
function forTheRecord(outcome: ReportOutcome, checkout: RunCheckout, mask: Mask): ReportOutcome {
  const tidy = (text: string): string =>
    clip(mask(text.includes('/') ? portable(checkout, text) : text).replaceAll(/\p{Cc}+/gu, ' '), MAX_NAME_CHARACTERS);
  if (outcome.kind === 'unreadable') return { ...outcome, why: tidy(outcome.why) };
  if (outcome.kind === 'none') return outcome;
  const suites = new Map<string, string>();
  for (const one of [...outcome.report.tests, ...outcome.report.problems]) {
    const suite = suites.get(one.suite) ?? tidy(one.suite);
    suites.set(one.suite, suite);
    one.suite = suite;
    if ('name' in one) one.name = tidy(one.name);
  }
  return outcome;
}

export async function readyToReport(
  command: Command,
  { checkout, env, only }: { checkout: RunCheckout; env: Env; only?: string[] },
  options: WorkspaceOptions,
): Promise<Reporting> {
  const { captureTests } = await import('@tldrx/test-reports');
  const declared = longForm(command);
  const own = Object.fromEntries(Object.entries(declared.env ?? {}).map(([name, value]) => [name, String(value)]));
  const folder = join(checkout.scratch, 'report');
  await discardFolder(folder);
  mkdirSync(folder, { recursive: true });
  const root = checkout.worktree.dir;
  // The sandbox leaves alone what is set for one command, so the runners' variables have to build on its own.
  const confined =
    sandboxMode(options) === 'on' ? policyIn(checkout.folder, { use: 'check', env }, options).variables : {};
  const capture = await captureTests({
    root,
    cwd: resolve(root, declared.cwd ?? '.'),
    folder,
    env: { ...env, ...confined, ...own },
    steps: commandSteps(command),
    report: declared.report === undefined ? undefined : [declared.report].flat(),
    only,
  });
  const added = Object.entries(capture.env).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value] as const],
  );
  return {
    command: { ...declared, steps: capture.steps, env: { ...own, ...Object.fromEntries(added) } } as Command,
    folder,
    read: async (mask) => forTheRecord(await capture.read(), checkout, mask),
  };
}
