// Shares the room in a reviewer's prompt among the files of a diff.
import type { FilePatch } from '@tldrx/git/internal';
import { isTestPath } from '@tldrx/test-analysis';
import { isManifest } from '@tldrx/test-analysis/internal';
import { pluralize } from '@tldrx/utils';
import { hasGeneratedName, isCode, isLockFile } from '../../core/stories/file-kinds.js';
import { bytesOf, firstBytes } from './cuts.js';

/** In the order in which they are shown, each with its weight in the sharing. */
const WEIGHTS = { source: 3, test: 2, other: 1 };
/** Less of a patch than this tells nothing. */
const LEAST_BYTES = 800;
/** What a generated file may have of the room that is left. */
const GLIMPSE_BYTES = 2000;
const LARGE_BYTES = 100_000;
const MAX_LISTED = 100;

export interface FittedDiff {
  text: string;
  /** A line for each file that `text` does not have whole. */
  partial: string[];
}

/** `marked` is what the owner's attributes call generated; a story's own count for nothing. */
function whyGenerated({ path, from = path, status, bytes, binary }: FilePatch, marked: Set<string>): string | null {
  const both = (test: (name: string) => boolean): boolean => test(path) && test(from);
  if (binary) return 'binary';
  if (both(isLockFile)) return 'a lock file';
  if (both((name) => marked.has(name))) return 'marked as generated';
  if (both(hasGeneratedName)) return 'generated, by its name';
  return status !== 'modified' && bytes > LARGE_BYTES && !isCode(path) ? 'large data' : null;
}

function weightOf({ path, status }: FilePatch): number {
  if (isTestPath(path)) return WEIGHTS.test;
  return status !== 'deleted' && (isCode(path) || isManifest(path)) ? WEIGHTS.source : WEIGHTS.other;
}

const sizeOf = ({ text }: FilePatch): number => bytesOf(text);

/** Each file gets the least that is of use, while that lasts, and then its share of the rest or what it needs. */
function share(files: FilePatch[], bytes: number): Map<FilePatch, number> {
  const shares = new Map<FilePatch, number>();
  let room = bytes;
  const isNew = (file: FilePatch): number => Number(file.status !== 'modified');
  for (const file of files.toSorted((a, b) => weightOf(b) - weightOf(a) || isNew(a) - isNew(b))) {
    const least = Math.min(sizeOf(file), LEAST_BYTES);
    if (least > room) continue;
    shares.set(file, least);
    room -= least;
  }
  const wants = [...shares].map(([file, has]) => ({ file, has, more: sizeOf(file) - has, weight: weightOf(file) }));
  let weights = wants.reduce((sum, { weight }) => sum + weight, 0);
  for (const { file, has, more, weight } of wants.toSorted((a, b) => a.more / a.weight - b.more / b.weight)) {
    const given = Math.min(more, Math.floor((room * weight) / weights));
    shares.set(file, has + given);
    room -= given;
    weights -= weight;
  }
  return shares;
}

export function fitDiff(patches: FilePatch[], marked: Set<string>, bytes: number): FittedDiff {
  const why = new Map(patches.map((file) => [file, whyGenerated(file, marked)]));
  const written = patches.filter((file) => !why.get(file)).toSorted((a, b) => weightOf(b) - weightOf(a));
  const generated = patches.filter((file) => why.get(file));
  const shares = share(written, bytes);
  let room = bytes - [...shares.values()].reduce((sum, size) => sum + size, 0);
  for (const file of generated) {
    // A story chooses its files' names, so the start of such code is shown: enough to see that a person wrote it.
    const isWorthIt = !file.binary && (sizeOf(file) <= GLIMPSE_BYTES || (isCode(file.path) && !marked.has(file.path)));
    const size = Math.min(sizeOf(file), GLIMPSE_BYTES);
    if (!isWorthIt || size > room) continue;
    shares.set(file, size);
    room -= size;
  }
  const shown: string[] = [];
  const partial: string[] = [];
  for (const file of [...written, ...generated]) {
    const size = shares.get(file) ?? 0;
    const isShort = size < sizeOf(file);
    if (size > 0) shown.push(isShort ? `${firstBytes(file.text, size)}\n[cut for size]\n` : file.text);
    if (!isShort && !file.cut) continue;
    const lines = file.binary ? [] : [`+${file.insertions} -${file.deletions} lines`];
    const facts = [why.get(file) ?? [], file.status, lines, size > 0 ? 'shown in part' : 'not shown'].flat();
    partial.push(`\`${file.path}\`: ${facts.join(', ')}`);
  }
  const more = partial.length > MAX_LISTED ? [`and ${pluralize(partial.length - MAX_LISTED, 'more file')}`] : [];
  return { text: shown.join(''), partial: [...partial.slice(0, MAX_LISTED), ...more] };
}
