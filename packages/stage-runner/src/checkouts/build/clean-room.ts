// The checks that count run here: on a commit alone, in a checkout that no agent has had.
import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Repo } from '@tldrx/schemas';
import { quietly } from '@tldrx/utils';
import type { CheckRun } from '../../core/stories/check-runs.js';
import { isRed } from '../../core/stories/checks.js';
import type { RunOptions } from '../../store/options.js';
import { checkOut, checkoutFor, claimCheckout, type RunCheckout, removeCheckout } from '../checkout.js';
import type { Worker } from '../worker.js';
import { keepInstall, sweep, takeKeptInstall } from './kept-install.js';
import { prepareCheckout } from './prepare-checkout.js';
import { runChecks } from './run-checks.js';

export interface CleanRoom {
  checkout: RunCheckout;
  worker: Worker;
}

/** Checks to run on a commit, or on a mix of it and the tests of another. */
export interface Trial {
  commit: string;
  names: readonly string[];
  /** Changes the files, after the install. */
  overlay?: (checkout: RunCheckout) => Promise<void>;
  only?: string[];
}

const busy = new Set<string>();

/** A repo has one room, and more while `parallel_checks` has them all in use. */
export function inCleanRoom<T>(repo: Repo, worker: Worker, job: (room: CleanRoom) => Promise<T>): Promise<T> {
  const inFreeRoom = async (index = 1): Promise<T> => {
    const checkout = claimCheckout(`clean-${index}-${repo.name}`, repo, worker);
    if (busy.has(checkout.folder)) return inFreeRoom(index + 1);
    busy.add(checkout.folder);
    try {
      return await job({ checkout, worker });
    } finally {
      busy.delete(checkout.folder);
    }
  };
  return repo.parallel_checks ? inFreeRoom() : worker.withMutex(`clean-room:${repo.name}`, () => inFreeRoom());
}

/** Nothing of an earlier trial is left for this one. With an install that fails, no check runs. */
export async function runTrial(
  { checkout, worker }: CleanRoom,
  { commit, names, overlay, only }: Trial,
): Promise<{ install: CheckRun | null; runs: CheckRun[] }> {
  const kept = await takeKeptInstall(checkout, commit);
  if (!kept) await removeCheckout(checkout, { discard: true });
  await checkOut(checkout, { commit });
  if (kept) await sweep(checkout, commit, kept);
  const { env, install } = await prepareCheckout(checkout, commit, worker);
  if (install && isRed(install.row)) return { install, runs: [] };
  await keepInstall(checkout, commit, install ? undefined : kept);
  await overlay?.(checkout);
  return { install, runs: await runChecks(names, { checkout, commit, env, only }, worker) };
}

/** A check, after those before it that are no tests and may build what it needs. */
export function upTo(name: string, runs: readonly CheckRun[]): string[] {
  const before = runs.slice(
    0,
    Math.max(
      0,
      runs.findIndex(({ row }) => row.name === name),
    ),
  );
  return [...before.flatMap(({ row, report }) => (report || row.name === 'test' ? [] : row.name)), name];
}

export async function removeCleanRooms(repo: Repo, options: RunOptions): Promise<void> {
  const folders = quietly(() => readdirSync(dirname(checkoutFor('read', repo, options).folder))) ?? [];
  for (const name of folders) {
    const [, index, of] = /^clean-(\d+)-(.+)$/.exec(name) ?? [];
    if (of === repo.name) await removeCheckout(checkoutFor(`clean-${index}-${of}`, repo, options), { discard: true });
  }
}
