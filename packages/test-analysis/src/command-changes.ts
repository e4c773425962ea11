import { posix } from 'node:path';
import { clip } from '@tldrx/utils';
import type { FileChange } from './file-change.js';
import { isFixture, isManifest } from './paths.js';
import { type Commands, type Reach, reachOf } from './reach.js';
import { RUNNER_CONFIGS, type RunnerConfig } from './runner-configs.js';
import { readSettings, type Setting, showSetting } from './settings.js';
import { SCRIPT_FILE } from './steps.js';
import { taskKind } from './task-files.js';
import { holdsTests, isTest } from './test-file.js';
import { languageOf, texts, tokenize } from './tokens.js';
import { weakerSetting } from './weaker-settings.js';
import { isCheckScript, weakerSteps } from './weaker-steps.js';

/** A declared check on both sides of a diff. Its paths are from its own folder. */
interface Check {
  name: string;
  folder?: string;
  isReported: boolean;
  before: Reach;
  after: Reach;
}

/** The names of the checks that are taken to read a kind of config when what they run cannot be seen. */
const LIKELY_READERS = { tests: /^(?!lint|type|build|format|install)/, lint: /lint|format|check/, types: /type|check/ };

const configsOf = (path: string): RunnerConfig[] =>
  RUNNER_CONFIGS.filter(({ file }) => file.test(posix.basename(path)));
const show = (text: string): string => `\`${clip(text.trim().replace(/\n+/g, '; '), 120)}\``;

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
    const { files, opaque } = reachOf(steps);
    const seen = seenFrom(folders[check], path);
    return files.has(seen) || (opaque && (isToolScript(seen) || isToolScript(path)));
  });
}

function changedTasks({ name, folder, isReported, before, after }: Check, all: Check[]): string[] {
  const elsewhere = all.flatMap((other) => (other.name === name ? [] : other.after.steps));
  const textIn = ({ sources }: Reach, origin: string): string | undefined => sources.get(origin)?.text;
  const isEdited = (origin: string): boolean => origin !== '' && textIn(before, origin) !== textIn(after, origin);
  const isKept = (origin: string): boolean => before.sources.has(origin) && after.sources.has(origin);
  const edited = [...before.sources.keys(), ...after.sources.keys()].filter(isEdited);
  const likeliest = edited.find(isKept) ?? edited[0];
  return weakerSteps(before.steps, after.steps, elsewhere, isReported).flatMap((step) => {
    const origin = (isEdited(step.origin) && isKept(step.origin) ? step.origin : likeliest) ?? '';
    const [was, is] = [textIn(before, origin), textIn(after, origin)];
    const source = before.sources.get(origin) ?? after.sources.get(origin);
    if (!source) return [];
    const path = posix.join(folder ?? '', source.path);
    if (!source.task) return [`${path}: changed this file, which the ${name} check runs`];
    const what =
      is === undefined
        ? 'was removed'
        : was === undefined
          ? `was added: ${show(is)}`
          : `went from ${show(was)} to ${show(is)}`;
    return [`${path}: the ${source.task}, which the ${name} check runs, ${what}`];
  });
}

/** A program's code, or only the statements of it that decide its exit code. */
function programText(source: string | null, path: string, onlyExits: boolean): string {
  const tokens = tokenize(source ?? '', languageOf(path) ?? 'python');
  if (!onlyExits) return texts(tokens, 0, tokens.length, tokens.length).join(' ');
  return tokens
    .flatMap(({ text }, i) => (/^(?:_?exit(?:Code)?|catch|except)$/.test(text) ? texts(tokens, i, i + 3) : []))
    .join(' ');
}

/** A script whose steps cannot be followed. */
function changedProgram(
  { name, folder, isReported, before: reach }: Check,
  { path, from = path, before, after }: FileChange,
): string[] {
  const seen = seenFrom(folder, from);
  const words = posix
    .basename(seen)
    .toLowerCase()
    .split(/[^a-z]+/);
  const mayRun = reach.opaque && isToolScript(seen) && (words.includes(name) || words.includes(`${name}s`));
  const isRun = reach.files.has(seen);
  if ((!isRun && !mayRun) || reach.sources.has(seen) || before === null || configsOf(from).length > 0) return [];
  if ((holdsTests(from) && isTest(from, before)) || (!isRun && isReported)) return [];
  const onlyExits = isReported && !isCheckScript(seen);
  if (programText(before, from, onlyExits) === programText(after, from, onlyExits)) return [];
  return [`${from}: changed this file, which the ${name} check ${isRun ? 'runs' : 'may run'}`];
}

/** The files of one kind are read together, since a setting may move from one to another. */
function changedSettings(
  { name, folder, isReported, before: reach }: Check,
  changes: FileChange[],
  kind: RunnerConfig['kind'],
): string[] {
  // `cargo clippy` runs no tests.
  const runsTests = LIKELY_READERS.tests.test(name) || reach.steps.some((step) => step.kind === 'tests');
  if (kind === 'tests' && !runsTests) return [];
  const words = [...reach.words];
  const isRead = ({ tools }: RunnerConfig): boolean => words.some((word) => tools.test(word));
  // A task that calls a program unknown here, such as a framework's own runner, may read any config.
  const isOpaque =
    (reach.opaque || reach.sources.size > 0) && !RUNNER_CONFIGS.some((each) => each.kind === kind && isRead(each));
  const mayRead = (config: RunnerConfig): boolean =>
    config.kind === kind && (isRead(config) || (isOpaque && LIKELY_READERS[kind].test(name)));
  const paths = new Map<Setting, string>();
  const read = (path: string, text: string | null): Setting[] => {
    if (text === null) return [];
    const isNamed =
      kind === 'tests' &&
      configsOf(path).length === 0 &&
      !languageOf(path) &&
      !SCRIPT_FILE.test(path) &&
      reach.files.has(seenFrom(folder, path));
    const readers =
      isNamed && posix.extname(path)
        ? [readSettings]
        : configsOf(path)
            .filter(mayRead)
            .map((config) => config.read);
    let settings: Setting[];
    try {
      settings = readers.flatMap((reader) => reader(text, path));
    } catch {
      settings = [{ key: 'ignore', value: 'a file that cannot be parsed' }];
    }
    for (const setting of settings) paths.set(setting, path);
    return settings;
  };
  const before = changes.flatMap(({ path, from, before }) => read(from ?? path, before));
  const after = changes.flatMap(({ path, after }) => read(path, after));
  const setting = weakerSetting(before, after, kind, isReported);
  if (!setting) return [];
  const detail = `${after.includes(setting) ? 'now' : 'removed'} ${clip(showSetting(setting), 120)}`;
  return [`${paths.get(setting)}: changed the settings of the ${name} check (${detail})`];
}

/** How a diff changes what the declared checks run. */
export function changedCommands(
  changes: FileChange[],
  commands: Commands,
  folders: Folders,
  reported: string[],
): string[] {
  // A package comes and goes with its own scripts and settings. What becomes of its tests is told elsewhere.
  const isProject = (path: string): boolean =>
    isManifest(path) && /(?:package\.json|\.toml|\.xml|proj|\.gradle(?:\.kts)?)$/.test(path);
  const isOneSided = ({ before, after }: FileChange): boolean => before === null || after === null;
  const packages = new Set(
    changes
      .filter((change) => isOneSided(change) && change.path.includes('/') && isProject(change.path))
      .map(({ path }) => posix.dirname(path)),
  );
  const kept = changes.filter(
    (change) => !isFixture(change.path) && !(isOneSided(change) && packages.has(posix.dirname(change.path))),
  );
  const changed = kept.filter(({ from, before, after }) => before !== after || from !== undefined);
  const checks = Object.entries(commands).map(([name, steps]): Check => {
    const folder = folders[name];
    const before = reachOf(
      steps,
      new Map(kept.map(({ path, from, before }) => [seenFrom(folder, from ?? path), before])),
    );
    const after = reachOf(steps, new Map(kept.map(({ path, after }) => [seenFrom(folder, path), after])));
    return { name, folder, isReported: reported.includes(name), before, after };
  });
  return checks.flatMap((check) => [
    ...changedTasks(check, checks),
    ...changed.flatMap((change) => changedProgram(check, change)),
    ...(['tests', 'lint', 'types'] as const).flatMap((kind) => changedSettings(check, changed, kind)),
  ]);
}
