// The command that saves a developer's work may lack the secrets that the developer had, as the push step in CI does.
// So each worktree has a note beside it by which they are known again, and from which they cannot be read.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Secret, spellingsOf } from '@tldrx/secrets';
import { replaceFile } from '@tldrx/utils';
import type { RunCheckout } from '../checkout.js';

export interface Fingerprint {
  name: string;
  length: number;
  /** Sixteen bits of a hash that can be rolled along a text, which says where the digest is worth taking. */
  hint: number;
  digest: string;
}

const WINDOW = 8;
const FACTOR = 257;
const FACTOR_OF_OLDEST = Number(BigInt(FACTOR) ** BigInt(WINDOW) % 0x10000n);

const digestOf = (value: string): string => createHash('sha256').update(value).digest('hex');
const fileOf = ({ scratch }: RunCheckout): string => join(scratch, 'fingerprints.json');

/** Calls `visit` with the start of every eight characters, and their hash. */
function roll(text: string, visit: (start: number, hint: number) => void): void {
  for (let end = 0, hint = 0; end < text.length; end += 1) {
    const oldest = end >= WINDOW ? text.charCodeAt(end - WINDOW) : 0;
    hint = (hint * FACTOR + text.charCodeAt(end) - oldest * FACTOR_OF_OLDEST) & 0xffff;
    if (end >= WINDOW - 1) visit(end - WINDOW + 1, hint);
  }
}

export function fingerprintsOf(secrets: Secret[]): Fingerprint[] {
  const prints: Fingerprint[] = [];
  for (const { name, value } of secrets)
    for (const text of spellingsOf(value))
      roll(text.slice(0, WINDOW), (_, hint) =>
        prints.push({ name, length: text.length, hint, digest: digestOf(text) }),
      );
  return prints;
}

/** The secrets in a text that have one of these fingerprints. */
export function recognise(text: string, prints: Fingerprint[]): Secret[] {
  if (prints.length === 0) return [];
  const isHint = new Uint8Array(0x10000);
  for (const { hint } of prints) isHint[hint] = 1;
  const found = new Map<Fingerprint, Secret>();
  roll(text, (start, hint) => {
    if (!isHint[hint]) return;
    for (const print of prints.filter((one) => one.hint === hint && !found.has(one))) {
      const value = text.slice(start, start + print.length);
      if (digestOf(value) === print.digest) found.set(print, { name: print.name, value });
    }
  });
  return [...found.values()];
}

export function readFingerprints(checkout: RunCheckout): Fingerprint[] {
  return existsSync(fileOf(checkout)) ? (JSON.parse(readFileSync(fileOf(checkout), 'utf8')) as Fingerprint[]) : [];
}

/** Adds to the secrets that the work in this worktree may hold. */
export function noteSecrets(checkout: RunCheckout, secrets: Secret[]): void {
  const known = readFingerprints(checkout);
  const all = new Map([...known, ...fingerprintsOf(secrets)].map((print) => [print.name + print.digest, print]));
  if (all.size > known.length) replaceFile(fileOf(checkout), JSON.stringify([...all.values()]));
}
