import type { Checkout } from '@tldrx/git';
import { contentsOf, type NewCommit, type NewFile, trackedPaths, trackedTexts } from '@tldrx/git/internal';
import { MASKED, maskOf, type Secret, spellingsOf } from '@tldrx/secrets';
import { shortCommit } from '../../core/text.js';
import { clutterAmong } from './clutter.js';
import type { LeakRules } from './rules.js';
import { shapesIn } from './shapes.js';

/** Something in a commit that must not be pushed. `what`, `where` and `name` hold no secret. */
export interface Leak {
  commit: string;
  what: string;
  where: string;
  /** The entry of `false_alarms` that clears it. */
  name: string;
  /** The file or folder; null for a commit's message. */
  path: string | null;
  secret?: Secret;
  /** Set when the secret is in the contents of this file. */
  file?: NewFile;
}

type Place = Omit<Leak, 'what' | 'secret'>;

async function secretsAt(place: Place, text: string, rules: LeakRules): Promise<Leak[]> {
  const known = rules.secretsIn(text);
  const named = [...known, ...rules.cleared];
  const shapes = (rules.clears(place.name) ? [] : await shapesIn(text, place.path ?? '')).filter(
    (shape) => !named.some(({ value }) => value.includes(shape.value)),
  );
  // A file's name may itself be the secret. A glob then stands for it.
  const hide = maskOf([...known, ...shapes]);
  const [where, name] = [hide(place.where), hide(place.name).replaceAll(MASKED, '*')];
  return [
    ...known.map((secret) => ({ ...place, where, what: `the value of ${secret.name}`, name: secret.name, secret })),
    ...shapes.map((secret) => ({ ...place, where, what: secret.name, name, secret })),
  ];
}

/** Without its zero bytes, UTF-16 reads as plain text. */
function textOf(bytes: Buffer): string {
  const text = bytes.toString();
  return bytes.includes(0) ? `${text}\n${text.replaceAll('\0', '')}` : text;
}

async function findSecrets(
  at: Checkout,
  commits: NewCommit[],
  skipped: ReadonlyMap<NewFile, unknown>,
  rules: LeakRules,
): Promise<Leak[]> {
  const leaks: Leak[][] = [];
  const files: (NewFile & { commit: string; shown: string; name: string })[] = [];
  for (const { id: commit, message, files: changed } of commits) {
    const name = shortCommit(commit);
    leaks.push(await secretsAt({ commit, where: `the message of commit ${name}`, name, path: null }, message, rules));
    for (const file of changed.filter((one) => !skipped.has(one))) {
      const { path } = file;
      const inName = await secretsAt({ commit, where: `the name of ${path}`, name: path, path }, path, rules);
      const shown = maskOf(inName.flatMap(({ secret }) => secret ?? []))(path);
      if (file.isAdded) leaks.push(inName);
      files.push({ ...file, commit, shown, name: shown.replaceAll(MASKED, '*') });
    }
  }
  for await (const { file, bytes } of contentsOf(at, files)) {
    const { commit, shown, name, path } = file;
    leaks.push(await secretsAt({ commit, where: shown, name, path, file }, textOf(bytes), rules));
  }
  return leaks.flat();
}

/** What to look for in the base. Of a private key that is one line from its middle, however the key is wrapped. */
function tracesOf({ value }: Secret): string[] {
  const lines = value.split(/\s*(?:[\r\n]|\\[rn])\s*/).filter(Boolean);
  return value.startsWith('-----') || value.includes('\n') ? [lines[lines.length >> 1] ?? value] : spellingsOf(value);
}

function withFolders(paths: Set<string>): Set<string> {
  const all = new Set(paths);
  for (const path of paths) for (const { index } of path.matchAll(/\//g)) all.add(path.slice(0, index + 1));
  return all;
}

/**
 * The secrets and the clutter that these commits add, whether or not a later one takes them out again. What is tracked
 * by `base`, or by a commit that they build on, is neither.
 */
export async function findLeaks(
  at: Checkout,
  commits: NewCommit[],
  { rules, base }: { rules: LeakRules; base?: string },
): Promise<Leak[]> {
  const ids = new Set(commits.map(({ id }) => id));
  const below = commits.flatMap(({ parents }) => parents).filter((parent) => !ids.has(parent));
  const bases = [...new Set([...below, ...(base ? [base] : [])])];

  const suspects = clutterAmong(commits.flatMap(({ files }) => files));
  const paths = withFolders(await trackedPaths(at, suspects.size > 0 ? bases : []));
  const clutter = new Map<NewFile, Leak>();
  for (const { id: commit, files } of commits) {
    for (const file of files) {
      const found = suspects.get(file)?.find(({ path }) => !paths.has(path) && !rules.clears(path));
      if (found) clutter.set(file, { ...found, commit, where: found.path, name: found.path });
    }
  }

  const secrets = await findSecrets(at, commits, clutter, rules);
  const traces = ({ secret }: Leak): string[] => (secret ? tracesOf(secret) : []);
  const tracked = await trackedTexts(at, bases, [...new Set(secrets.flatMap(traces))]);
  const once = new Map([...clutter.values()].map((leak) => [`${leak.commit} ${leak.path}`, leak]));
  return [...secrets.filter((leak) => !traces(leak).some((trace) => tracked.has(trace))), ...once.values()];
}
