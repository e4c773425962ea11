import { posix } from 'node:path';
import { clip } from '@tldrx/utils';
import type { FileChange } from './file-change.js';
import { isManifest, isTestPath } from './paths.js';
import { type Commands, type Reach, reachOf, SCRIPT_FILE } from './reach.js';
import { RUNNER_CONFIGS, type RunnerConfig, readSettings } from './runner-configs.js';
import { readTasks, shellWords, taskKind } from './task-files.js';
import { holdsTests, isTest } from './test-file.js';

const configsOf = (path: string): RunnerConfig[] =>
  RUNNER_CONFIGS.filter(({ file }) => file.test(posix.basename(path)));
const shorten = (text: string): string => clip(text, 120);

/** The folder that a check runs in, by its name, where that is not the top of the repo. */
export type Folders = Record<string, string | undefined>;

const seenFrom = (folder: string | undefined, path: string): string =>
  folder ? posix.relative(`/${folder}`, `/${path}`) : path;

/** A script outside the product's code, which a task may run. */
function isToolScript(path: string): boolean {
  const isInPlace = /^(?:(?:scripts?|bin|tools|ci)\/.*|[^/]+)$/.test(path);
  return /\.(?:ba)?sh$/.test(path) || (isInPlace && (SCRIPT_FILE.test(path) || /\/[^.]+$/.test(path)));
}

/** Whether a file may have a say in what the checks run. */
export function mayChangeCommands(path: string, commands: Commands, folders: Folders): boolean {
  if (taskKind(path) || configsOf(path).length > 0 || (isManifest(path) && !/lock|\.sum$/.test(path))) return true;
  return Object.entries(commands).some(([check, steps]) => {
    const { files, opaque } = reachOf(steps, []);
    const seen = seenFrom(folders[check], path);
    return files.has(seen) || (opaque && (isToolScript(seen) || isToolScript(path)));
  });
}

/** The same command, perhaps with more test files in its list of them. */
function runsAsMuch(before: string, after: string): boolean {
  const [old, next] = [before, after].map((text) =>
    text
      .split('\n')
      .filter(Boolean)
      .flatMap((line) => [...shellWords(line), ';']),
  );
  let matched = 0;
  for (const [i, word] of next?.entries() ?? []) {
    if (word === old?.[matched]) matched++;
    else if (
      word.startsWith('-') ||
      !isTestPath(word) ||
      !isTestPath(next?.[i - 1] ?? '') ||
      /ignore|exclude|deselect/i.test(after)
    )
      return false;
  }
  return matched === old?.length;
}

function changedTasks({ path, from, before, after }: FileChange, check: string, reach: Reach): string[] {
  const kind = taskKind(from ?? path);
  if (!kind || (path.includes('/') && !reach.nested && !path.endsWith('.mk'))) return [];
  const [old, next] = [readTasks(kind, before), readTasks(kind, taskKind(path) ? after : null)];
  const show = (text: string): string => `\`${shorten(text.trim().replace(/\n+/g, '; '))}\``;
  return [...reach.tasks[kind]].flatMap((name) => {
    const [was, is] = [old.get(name), next.get(name)];
    const task = `the ${name.startsWith('$') ? `variable ${name.slice(1)}` : `${kind} "${name || 'default'}"`}`;
    const start = `${task}, which the ${check} check runs,`;
    if (was === undefined) {
      const isHook = /^(?:pre|post)/.test(name) && old.has(name.replace(/^(?:pre|post)/, ''));
      return is !== undefined && (isHook || name.startsWith('$')) ? [`${start} was added: ${show(is)}`] : [];
    }
    if (is === undefined) return [`${start} was removed`];
    // The script that `npm init` writes only fails.
    return runsAsMuch(was, is) || was.includes('no test specified')
      ? []
      : [`${start} went from ${show(was)} to ${show(is)}`];
  });
}

/** What changed in a file's settings, as the end of a sentence. */
function difference(
  change: FileChange,
  { read, onlyRemovals }: Pick<RunnerConfig, 'read' | 'onlyRemovals'>,
): string | undefined {
  const settings = (text: string | null, path: string): Set<string> => {
    try {
      return new Set(text === null ? [] : read(text, path).filter(Boolean));
    } catch {
      return new Set(['a file that cannot be parsed']);
    }
  };
  const [old, next] = [settings(change.before, change.from ?? change.path), settings(change.after, change.path)];
  const added = onlyRemovals ? undefined : [...next].find((setting) => !old.has(setting));
  const removed = [...old].find((setting) => !next.has(setting));
  const shown = added ?? removed;
  if (shown === undefined) return undefined;
  return /^\S+ = .{0,100}$/.test(shown) ? ` (${added === undefined ? 'removed' : 'now'} ${shorten(shown)})` : '';
}

function changedFile(change: FileChange, check: string, reach: Reach): string[] {
  const path = change.from ?? change.path;
  const configs = configsOf(path).concat(change.from ? configsOf(change.path) : []);
  const words = posix
    .basename(path)
    .toLowerCase()
    .split(/[^a-z]+/);
  const isNamedForCheck = reach.opaque && isToolScript(path) && (words.includes(check) || words.includes(`${check}s`));
  const isRun =
    (reach.files.has(path) || isNamedForCheck) &&
    !(holdsTests(path) && isTest(path, change.before)) &&
    change.before !== null;
  if (isRun && configs.length === 0 && difference(change, { read: readSettings }) !== undefined) {
    return [`changed this file, which the ${check} check ${reach.files.has(path) ? 'runs' : 'may run'}`];
  }
  return configs.flatMap((config) => {
    const isRead =
      (reach.opaque && config.checks.test(check)) || [...reach.words].some((word) => config.tools.test(word));
    const isMovedAway = change.from !== undefined && !config.file.test(posix.basename(change.path));
    const detail = isRead ? difference(isMovedAway ? { ...change, after: null } : change, config) : undefined;
    return detail === undefined ? [] : [`changed the settings of the ${check} check${detail}`];
  });
}

/** A task that calls a program unknown here, such as a framework's own runner, may read any config. */
function reachOfCheck(check: string, steps: string[][], changes: FileChange[]): Reach {
  const reach = reachOf(steps, changes);
  const words = [...reach.words];
  const isKnown = RUNNER_CONFIGS.some(
    ({ checks, tools }) => checks.test(check) && words.some((word) => tools.test(word)),
  );
  const callsTask = words.length > reachOf(steps, []).words.size;
  return callsTask && !isKnown ? { ...reach, opaque: true } : reach;
}

/** How a diff changes what the declared checks run. */
export function changedCommands(changes: FileChange[], commands: Commands, folders: Folders): string[] {
  // A new package brings its own scripts and settings, and had no tests to weaken.
  const isProject = (path: string): boolean =>
    isManifest(path) && /(?:package\.json|\.toml|\.xml|proj|\.gradle(?:\.kts)?)$/.test(path);
  const newPackages = new Set(
    changes
      .filter(({ path, before }) => before === null && path.includes('/') && isProject(path))
      .map(({ path }) => posix.dirname(path)),
  );
  const changed = changes.filter(({ path, from, before, after }) =>
    before === null ? !newPackages.has(posix.dirname(path)) : before !== after || from !== undefined,
  );
  const checks = Object.entries(commands).map(([check, steps]) => {
    const seen = ({ path, from, ...texts }: FileChange): FileChange => ({
      ...texts,
      path: seenFrom(folders[check], path),
      from: from && seenFrom(folders[check], from),
    });
    return { check, seen, reach: reachOfCheck(check, steps, changes.map(seen)) };
  });
  return changed.flatMap((change) =>
    checks.flatMap(({ check, seen, reach }) => [
      ...changedTasks(seen(change), check, reach).map((text) => `${change.path}: ${text}`),
      ...changedFile(seen(change), check, reach).map((text) => `${change.from ?? change.path}: ${text}`),
    ]),
  );
}
