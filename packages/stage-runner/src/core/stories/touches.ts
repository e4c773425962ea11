import { posix } from 'node:path';
import { isTestPath } from '@tldrx/test-analysis';
import { isManifest, isMigration } from '@tldrx/test-analysis/internal';
import fastGlob from 'fast-glob';
import picomatch from 'picomatch';

/** One folder or file name of an entry. `head` and `tail` are what every match starts and ends with. */
interface Segment {
  text: string;
  wild: boolean;
  head: string;
  tail: string;
  matches: (name: string) => boolean;
}

// Parentheses, and brackets that open a name, are part of it in `(shop)/[id]/a (1).js`.
const WILDCARD = /\[(?:\w-\w)+\]|(?<=[^[])\[[!^]?\w+\]|[?*+@!]\([^()]*\)|[*?]/g;
const COMMON_MANIFESTS = ['package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod', 'pom.xml', 'requirements.txt'];
const ALTERNATIVES = /\{[^{}]*,/;
const MAX_ENTRY_CHARACTERS = 4096;
const MAX_EXPANSIONS = 1000;
const MAX_STARS_IN_NAME = 5;

/** Whether matching an entry could fail, or take a time that doubles with its length. */
export function isTooIntricate(entry: string): boolean {
  if (entry.length > MAX_ENTRY_CHARACTERS) return true;
  const expansions = entry.split('{').reduce((product, part) => product * part.split(',').length, 1);
  const hasRange = /\{-?\w+\.\.-?\w/.test(entry);
  return (
    (ALTERNATIVES.test(entry) && (hasRange || expansions > MAX_EXPANSIONS)) ||
    entry.split(/[/,]/).some((name) => (name.match(/\*+/g) ?? []).length > MAX_STARS_IN_NAME)
  );
}

function toSegment(text: string): Segment {
  const wildcards = text.match(WILDCARD) ?? [];
  const literals = text.split(WILDCARD);
  const glob = literals.map((part, i) => part.replace(/[()[\]{}!+@|]/g, '\\$&') + (wildcards[i] ?? '')).join('');
  const wild = wildcards.length > 0;
  const matchesGlob = wild ? picomatch(glob, { dot: true }) : undefined;
  const matches = (name: string): boolean => name === text || matchesGlob?.(name) === true;
  return { text, wild, head: literals[0] ?? '', tail: literals.at(-1) ?? '', matches };
}

function tidy(entry: string): string {
  const path = posix.normalize(
    entry
      .trim()
      .replace(/\\(?=[()[\]])/g, '')
      .replaceAll('\\', '/')
      .normalize('NFC'),
  );
  return path.replace(/^\.?\/|^\.$/, '');
}

function expand(touches: string[]): string[] {
  return touches
    .filter((entry) => entry.trim() !== '')
    .map(tidy)
    .flatMap((entry) =>
      ALTERNATIVES.test(entry) ? fastGlob.generateTasks(entry).flatMap((task) => task.positive) : [entry],
    );
}

/** Every entry also covers what lies below it, so it ends in `**` unless it is taken for a file. */
function toPattern(entry: string, isFile: boolean): Segment[] {
  return [...entry.split('/').filter(Boolean), ...(isFile ? [] : ['**'])].map(toSegment);
}

function segmentsMeet(a: Segment, b: Segment): boolean {
  if (!a.wild) return b.matches(a.text);
  if (!b.wild) return a.matches(b.text);
  return (
    (a.head.startsWith(b.head) || b.head.startsWith(a.head)) && (a.tail.endsWith(b.tail) || b.tail.endsWith(a.tail))
  );
}

function patternsMeet(a: Segment[], b: Segment[]): boolean {
  const tried = new Set<number>();
  const meet = (i: number, j: number): boolean => {
    const state = i * (b.length + 1) + j;
    if (tried.has(state)) return false;
    tried.add(state);
    const [x, y] = [a[i], b[j]];
    if (x?.text === '**' || y?.text === '**') {
      return (x !== undefined && meet(i + 1, j)) || (y !== undefined && meet(i, j + 1));
    }
    return x && y ? segmentsMeet(x, y) && meet(i + 1, j + 1) : x === y;
  };
  return meet(0, 0);
}

/** The paths that no entry of `touches` covers; tests, manifests and lock files aside. */
export function outsideTouches(paths: string[], touches: string[]): string[] {
  const patterns = expand(touches).map((entry) => toPattern(entry, false));
  const literal = (text: string): Segment => ({
    text,
    wild: false,
    head: text,
    tail: text,
    matches: (n) => n === text,
  });
  return paths.filter((path) => {
    if (isTestPath(path) || isManifest(path)) return false;
    const names = path.normalize('NFC').split('/').map(literal);
    return !patterns.some((pattern) => patternsMeet(pattern, names));
  });
}

function namesManifest(entry: string): boolean {
  const last = toSegment(posix.basename(entry));
  return isManifest(entry.replaceAll('*', '')) || (last.head !== '' && COMMON_MANIFESTS.some(last.matches));
}

function overlap(a: string, b: string): boolean {
  // `chart.js` may be a folder, which shows only when the other entry lies below it.
  if (a.startsWith(`${b}/`) || b.startsWith(`${a}/`)) return true;
  const pattern = (entry: string): Segment[] => toPattern(entry, /[^/]\.[a-z][^./]*$/i.test(entry));
  return patternsMeet(pattern(a), pattern(b));
}

/** Whether two stories must be kept apart: they may touch one file, or both touch manifests, or both migrations. */
export function touchesCollide(a: string[], b: string[]): boolean {
  const [left, right] = [expand(a), expand(b)];
  const both = (test: (entry: string) => boolean): boolean => left.some(test) && right.some(test);
  return (
    both(namesManifest) ||
    both((entry) => isMigration(entry) || (!posix.extname(entry) && isMigration(`${entry}/`))) ||
    // Names that differ only in case are one file on macOS.
    left.some((x) => right.some((y) => overlap(x.toLowerCase(), y.toLowerCase())))
  );
}
