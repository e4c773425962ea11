// An occupant of a lock is a file in it. Its name says who it is, and its text where the lock was taken.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from '@tldrx/utils';
import { thisHost, thisPidSpace } from './machine.js';
import { isGroupRunning, isRunning, startOf } from './processes.js';

/** A process, or a process group, that keeps a lock taken. */
export interface Occupant {
  kind: 'holder' | 'group';
  pid: number;
  host: string;
  /** Set when all that speaks for its life is that its file was touched at this time. */
  touchedAt?: number;
}

export const TOUCH_MS = 2000;
const UNTOUCHED_MS = 15_000;
const NAME = /^(holder|group)_([1-9]\d*)_([A-Za-z0-9]+)_([^@]*)(?:@(\w*))?$/;

export function occupantName(kind: Occupant['kind'], pid: number): string {
  return `${kind}_${pid}_${startOf(pid)}_${thisHost()}@${thisPidSpace()}`;
}

/** The occupant that `name` stands for, unless it has ended. `path` is its file. */
export function liveOccupant(name: string, path: string): Occupant | null {
  const [, kind, digits, start = '', host = '', pidSpace] = NAME.exec(name) ?? [];
  if (kind !== 'holder' && kind !== 'group') return null;
  const occupant: Occupant = { kind, pid: Number(digits), host };
  const isNamedAlike = host === thisHost();
  const isFound = (kind === 'holder' ? isRunning : isGroupRunning)(occupant.pid, start);
  // The usual case comes first, because a Mac is slow to tell its pid space.
  if (isFound && isNamedAlike && kind === 'holder') return occupant;
  if (pidSpace ? pidSpace === thisPidSpace() : isNamedAlike) return isFound ? occupant : null;
  // Nothing can show that a process on another machine has ended.
  if (!isNamedAlike) return occupant;
  // Either this machine before a restart, or another of the same name that is still at work.
  const touchedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - touchedAt < UNTOUCHED_MS ? { ...occupant, touchedAt } : null;
}

/** Whether the file came with a copy of the workspace: its original is still where the lock was taken. */
export function isCopied(lock: string, name: string): boolean {
  const file = join(lock, name);
  const differs = quietly(() => {
    const takenAt = readFileSync(file, 'utf8');
    return takenAt !== '' && takenAt !== lock && statSync(join(takenAt, name)).ino !== statSync(file).ino;
  });
  return differs ?? false;
}
