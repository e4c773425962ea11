// Thousands of facts take a second to parse as YAML, and milliseconds as JSON.
import { createHash } from 'node:crypto';
import { type Facts, VERSION } from '@tldrx/schemas';
import { replaceFile } from '@tldrx/utils';
import { accessing, attempt } from './errors.js';
import { FACTS_FILE, locate, STATE_FOLDER } from './paths.js';
import { readBytes } from './text.js';
import { isRemembered, parseData, remember } from './yaml/read.js';

const CACHE_FILE = `${STATE_FOLDER}/cache/facts.json`;
const WORTH_KEEPING = 8 * 1024;

// With the root in it, a cache that came with a clone is never believed.
const headOf = (root: string, text: string): string =>
  `${createHash('sha256').update(`${VERSION}\n${root}\n`).update(text).digest('hex')}\n`;

/** The facts in this text, from the cache if it was made from the same one. */
export function parseFacts(root: string, text: string): Facts {
  if (text.length < WORTH_KEEPING || isRemembered('facts', FACTS_FILE, text))
    return parseData('facts', text, FACTS_FILE);
  const head = headOf(root, text);
  const kept = attempt(() => readBytes(locate(root, CACHE_FILE), FACTS_FILE));
  if (kept instanceof Buffer && kept.toString('utf8', 0, head.length) === head) {
    const json = kept.toString('utf8', head.length);
    try {
      const facts = JSON.parse(json) as Facts;
      remember('facts', FACTS_FILE, { text, json, document: null });
      return facts;
    } catch {
      // A crash can leave it cut short.
    }
  }
  const facts = parseData('facts', text, FACTS_FILE);
  keepFacts(root, text, JSON.stringify(facts));
  return facts;
}

/** A cache that cannot be written costs only time. */
export function keepFacts(root: string, text: string, json: string): void {
  if (text.length < WORTH_KEEPING) return;
  attempt(() => accessing('write', CACHE_FILE, () => replaceFile(locate(root, CACHE_FILE), headOf(root, text) + json)));
}
