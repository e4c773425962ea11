import { isUtf8 } from 'node:buffer';
import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { repoRoot } from '@tldrx/git';
import { accessing, locate, RUNS_FOLDER, WORKSPACE_FILE } from '@tldrx/state-files/internal';
import { quietly, replaceFile } from '@tldrx/utils';
import type { Place } from '../checkout.js';
import { unique } from '../fields.js';
import { readIfThere, save } from '../files/disk.js';
import { biome1 } from './biome.js';
import { cspell } from './cspell.js';
import { addLines } from './edits/ignore-file.js';
import { eslint } from './eslint.js';
import type { Exemption } from './exemption.js';
import { type Folder, readFolder } from './folder.js';
import { denoFmt, dprint, oxfmt, prettier } from './formatters.js';
import { superLinter, typos, yamllint } from './linters.js';
import { markdownlintCli } from './markdownlint.js';
import { OWN_SETTINGS, type OwnSettings, TRACKING_RULES } from './own-settings.js';
import { preCommit } from './pre-commit.js';

/** A checker that would read what tldrx writes, and the file that has to tell it not to. */
export interface CheckerGap {
  /** Null for the file that has git track the others. */
  checker: string | null;
  /** From the workspace's root. */
  path: string;
  /** Null when `init` makes the change. */
  byHand: string | null;
}

const CHECKERS = [
  prettier,
  biome1,
  eslint,
  markdownlintCli,
  oxfmt,
  dprint,
  denoFmt,
  cspell,
  yamllint,
  typos,
  preCommit,
  superLinter,
];

/** What the owner's files in a folder lack, each thing once. */
export function exemptionsFor(folder: Folder): Exemption[] {
  const all = CHECKERS.flatMap((checker) => checker(folder));
  return [...new Map(all.map((exemption) => [`${exemption.path}\n${exemption.addition}`, exemption])).values()];
}

/** A checker that covers the state runs in the workspace's root or in a folder above it, up to the top of the repo. */
async function foldersAround({ root, env }: Place): Promise<{ top: string; folders: Map<string, Folder> }> {
  const top = (await repoRoot({ dir: root, env })) ?? root;
  const folders = new Map<string, Folder>();
  for (let dir = realpathSync(root); ; dir = dirname(dir)) {
    folders.set(dir, readFolder(dir, relative(dir, join(realpathSync(root), WORKSPACE_FILE))));
    if (dir === realpathSync(top) || dir === dirname(dir)) return { top: dir, folders };
  }
}

/** The files that tldrx's own folders lack. One that is there, edited or emptied, is left alone. */
function missingOwnFiles(
  root: string,
  wanted: OwnSettings[],
): { checker: string | null; path: string; text: string }[] {
  if (wanted.length === 0) return [];
  // The first run makes the second folder, and copies these files into it.
  const homes = ['.tldrx', ...(existsSync(locate(root, RUNS_FOLDER)) ? [RUNS_FOLDER] : [])];
  return homes.flatMap((home) => {
    const missing = wanted
      .map(({ checker, name, text }) => ({ checker, path: `${home}/${name}`, text }))
      .filter(({ path }) => !existsSync(locate(root, path)));
    const path = `${home}/.gitignore`;
    const rules = readIfThere(root, path) ?? '';
    const lacking = TRACKING_RULES.filter((rule) => !rules.includes(rule));
    const text = addLines(rules, 'Settings that keep checkers out of this folder are tracked.', lacking);
    return lacking.length > 0 ? [...missing, { checker: null, path, text }] : missing;
  });
}

/** The edited file, with the bytes around the addition as they were. Null when it is not tldrx's to write. */
async function edited(top: string, file: string, { edit }: Exemption): Promise<{ place: string; text: string } | null> {
  const found = quietly(() => {
    const place = locate(top, relative(top, file));
    const bytes = existsSync(place) ? readFileSync(place) : null;
    accessSync(dirname(place), constants.W_OK);
    if (bytes) accessSync(place, constants.W_OK);
    // Root may write it all the same, but its owner has said not to.
    return bytes && !(statSync(place).mode & constants.S_IWUSR) ? undefined : { place, bytes };
  });
  if (!found || found.place.includes('/node_modules/')) return null;
  const { place, bytes } = found;
  if (bytes && (!isUtf8(bytes) || bytes.includes(0))) return null;
  const before = bytes?.toString() ?? null;
  if (before && /\r(?!\n)/.test(before)) return null;
  const mark = before?.startsWith('\uFEFF') ? '\uFEFF' : '';
  const isCrlf = before?.includes('\r\n') && !/(?<!\r)\n/.test(before);
  const body = before?.slice(mark.length) ?? null;
  const after = await edit(isCrlf && body ? body.replaceAll('\r\n', '\n') : body);
  return after ? { place, text: mark + (isCrlf ? after.replaceAll('\n', '\r\n') : after) } : null;
}

const instruction = (path: string, { addition }: Exemption): string => `in ${path}, add ${addition}`;

interface OwnersFile {
  file: string;
  /** From the workspace's root. */
  path: string;
  exemption: Exemption;
}

async function ownersFiles(root: string, top: string, folders: Map<string, Folder>): Promise<OwnersFile[]> {
  const files: OwnersFile[] = [];
  for (const [dir, folder] of folders) {
    const placed = (exemption: Exemption): OwnersFile => {
      const file = join(dir, exemption.path);
      return { file, path: relative(realpathSync(root), file), exemption };
    };
    const canEdit = async (all: OwnersFile[]): Promise<boolean> =>
      (await Promise.all(all.map(({ file, exemption }) => edited(top, file, exemption)))).every(Boolean);
    for (const exemption of exemptionsFor(folder)) {
      const [first, second] = [[placed(exemption)], (exemption.otherwise ?? []).map(placed)];
      files.push(...(second.length > 0 && !(await canEdit(first)) && (await canEdit(second)) ? second : first));
    }
  }
  return files;
}

/** What `exemptFromCheckers` would change for the checkers in use, or ask a person to. It writes nothing. */
export async function checkerGaps(place: Place): Promise<CheckerGap[]> {
  const { top, folders } = await foldersAround(place);
  const used = OWN_SETTINGS.filter(({ isUsed }) => [...folders.values()].some(isUsed));
  const own = missingOwnFiles(place.root, used);
  const gaps: CheckerGap[] = own.map(({ checker, path }) => ({ checker, path, byHand: null }));
  for (const { file, path, exemption } of await ownersFiles(place.root, top, folders)) {
    const byHand = (await edited(top, file, exemption)) ? null : instruction(path, exemption);
    gaps.push({ checker: exemption.checker, path, byHand });
  }
  return gaps;
}

/** Keeps the project's formatters and linters off what tldrx writes: from its own folders where a checker allows that. */
export async function exemptFromCheckers(place: Place, report: { written: string[]; notes: string[] }): Promise<void> {
  const { root } = place;
  const { top, folders } = await foldersAround(place);
  const wanted = OWN_SETTINGS.filter(({ always, isUsed }) => always ?? [...folders.values()].some(isUsed));
  for (const { path, text } of missingOwnFiles(root, wanted)) {
    if (save(root, path, text)) report.written.push(path);
  }
  const [written, notes]: [string[], string[]] = [[], []];
  for (const { file, path, exemption } of await ownersFiles(root, top, folders)) {
    const { checker, addition } = exemption;
    const change = await edited(top, file, exemption);
    if (!change) {
      notes.push(
        `${checker} would check tldrx's files, and tldrx cannot safely tell it not to: ${instruction(path, exemption)}`,
      );
      continue;
    }
    accessing('write', path, () => replaceFile(change.place, change.text));
    written.push(path);
    notes.push(`For ${checker}, ${path} now has ${addition.replace(' to ', ' in ')}. Commit it with .tldrx/.`);
  }
  report.written.push(...unique(written));
  report.notes.push(...unique(notes));
}
