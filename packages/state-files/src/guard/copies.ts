import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { quietly } from '@tldrx/utils';
import { accessing, unlessMissing } from '../errors.js';
import {
  COPIES_FOLDER,
  COPIES_RULES,
  copyPath,
  FACTS_FILE,
  IN_TURN_FILE,
  locate,
  placeOf,
  runFolder,
  WORKSPACE_FILE,
} from '../paths.js';
import { type Files, markdownOnDisk } from '../transaction/files.js';
import type { Step } from '../transaction/steps.js';
import { settingsAt } from './gone.js';

// This machine keeps a copy of each state file as tldrx last left it. Git can neither rewind nor clean the copies.

// markdownlint-cli2 looks inside the git folder too, and with --fix would rewrite the copies.
const UNLINTED = { path: `${COPIES_FOLDER}/.markdownlint-cli2.jsonc`, text: '{ "ignores": ["**", "**/.*/**"] }\n' };
const LARGEST_SETTING = 4 * 2 ** 20;

/** Brings the copies up to what a transaction has read, which takes in the edits made between turns. */
export function copyWhatWasRead(files: Files): void {
  const { root } = files;
  const folderOfCopies = placeOf(root, COPIES_FOLDER);
  accessing('write', relative(root, folderOfCopies), () => {
    if (!existsSync(locate(root, COPIES_RULES))) replace(locate(root, COPIES_RULES), Buffer.from('*\n'));
    if (!existsSync(locate(root, UNLINTED.path))) replace(locate(root, UNLINTED.path), Buffer.from(UNLINTED.text));
    // Copies inside `.tldrx/` would go when it does.
    if (folderOfCopies !== join(root, COPIES_FOLDER)) copySettings(root, folderOfCopies);
    for (const [path, content] of files.contents()) {
      if (path.startsWith(COPIES_FOLDER)) continue;
      const copy = locate(root, copyPath(path));
      const kept = unlessMissing(() => readFileSync(copy));
      if (content ? !kept?.equals(content) : kept) replace(copy, content);
    }
    for (const [folder, names] of files.listings()) {
      const gone = markdownOnDisk(root, copyPath(folder)).filter((name) => !names.includes(name));
      for (const name of gone) rmSync(locate(root, copyPath(`${folder}/${name}`)));
    }
  });
}

/** The rest of `.tldrx/` is not guarded. It is copied so that a run can be restored with its scope and its experts. */
function copySettings(root: string, folderOfCopies: string): void {
  const fileOf = (path: string): string => join(root, path);
  const copyOf = (path: string): string => folderOfCopies + copyPath(path).slice(COPIES_FOLDER.length);
  for (const path of new Set([fileOf, copyOf].flatMap(settingsAt))) {
    if (path === WORKSPACE_FILE || path === FACTS_FILE) continue;
    const [file, copy] = [fileOf(path), copyOf(path)];
    const [now, kept] = [file, copy].map((place) => unlessMissing(() => lstatSync(place, { throwIfNoEntry: false })));
    if (!now?.isFile() || now.size > LARGEST_SETTING) {
      if (kept?.isFile()) rmSync(copy);
    } else if (!kept?.isFile() || kept.mtimeMs <= now.ctimeMs) {
      // No reason to refuse a change: the file may be another user's, or have taken the place of a folder.
      quietly(() => replace(copy, readFileSync(file)));
    }
  }
}

/** Repeats a committed transaction on the copies. Safe to repeat. */
export function copySteps(root: string, steps: Step[]): void {
  if (!existsSync(locate(root, COPIES_FOLDER))) return;
  try {
    for (const step of steps) if (step.path !== IN_TURN_FILE) copyStep(root, step);
  } catch {
    // The change is saved. A copy that lags behind would read as an edit, so this turn goes unguarded instead.
    accessing('write', IN_TURN_FILE, () => rmSync(locate(root, IN_TURN_FILE), { force: true }));
  }
}

export function forgetCopies(root: string, id: string): void {
  const folder = copyPath(runFolder(id));
  accessing('write', folder, () => rmSync(locate(root, folder), { recursive: true, force: true }));
}

function copyStep(root: string, step: Step): void {
  const copy = locate(root, copyPath(step.path));
  if (step.kind === 'replace') return replace(copy, step.after === null ? null : Buffer.from(step.after, 'base64'));
  if (statSync(copy, { throwIfNoEntry: false })?.size === step.size) appendFileSync(copy, step.text);
  else replace(copy, readFileSync(locate(root, step.path)));
}

function replace(file: string, content: Buffer | null): void {
  if (content === null) return rmSync(file, { force: true });
  mkdirSync(dirname(file), { recursive: true });
  rmSync(`${file}.tmp`, { force: true });
  writeFileSync(`${file}.tmp`, content, { flag: 'wx' });
  renameSync(`${file}.tmp`, file);
}
