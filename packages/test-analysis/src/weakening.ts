import { posix } from 'node:path';
import { changedCommands, type Folders, mayChangeCommands } from './command-changes.js';
import type { FileChange } from './file-change.js';
import { changedGuardedFiles, isGuarded } from './guarded-files.js';
import { collectedBy } from './paths.js';
import type { Commands } from './reach.js';
import { weakenedTests } from './test-changes.js';
import { holdsTests } from './test-file.js';

const TASK_FILES = ['package.json', 'GNUmakefile', 'Makefile', 'makefile', 'Justfile', 'justfile', '.justfile'];

/** What the runs on the base reported. What a run will show is then not guessed from the text. */
export interface Seen {
  /** Whether the tests of this file gave results. */
  isReported?: (path: string) => boolean;
  /** The checks that gave a report. */
  reportedChecks?: string[];
}

/** Whether `findWeakening` needs this file's text. For a renamed file, ask about both of its paths. */
export function mayWeaken(path: string, commands: Commands, folders: Folders = {}): boolean {
  return (
    isGuarded(path) || holdsTests(path) || collectedBy(path) !== undefined || mayChangeCommands(path, commands, folders)
  );
}

/** The files that would say what a check's scripts and targets run. */
export function taskFilesOf(commands: Commands, folders: Folders): string[] {
  const inFolderOf = (check: string): string[] => TASK_FILES.map((name) => posix.join(folders[check] ?? '.', name));
  return [...new Set(Object.keys(commands).flatMap(inFolderOf))];
}

/**
 * The ways in which a diff weakens the tests or the declared checks, one line each. The line number of something
 * removed is that of the old file. Pass the `taskFilesOf` the checks even when they are unchanged: without
 * them, what a script runs is judged by the check's name.
 */
export function findWeakening(
  changes: FileChange[],
  commands: Commands,
  folders: Folders = {},
  seen: Seen = {},
): string[] {
  const { isReported = () => false, reportedChecks = [] } = seen;
  const changed = changes.filter(({ from, before, after }) => before !== after || from !== undefined);
  const lines = [
    ...weakenedTests(changed, isReported, reportedChecks.length > 0),
    ...changedCommands(changes, commands, folders, reportedChecks),
    ...changedGuardedFiles(changes),
  ];
  return [...new Set(lines.map((line) => line.replace(/\p{Cc}+/gu, ' ')))];
}
