import { isDeepStrictEqual } from 'node:util';
import type { Fact, Facts } from '@tldrx/schemas';
import { type Mask, maskData } from '@tldrx/secrets';
import { keepFacts, parseFacts } from './facts-cache.js';
import { FACTS_FILE } from './paths.js';
import { withFinalNewline } from './text.js';
import { Files } from './transaction/files.js';
import { emptyDocument, printDocument } from './yaml/document.js';
import { patchDocument } from './yaml/patch.js';
import { remember } from './yaml/read.js';
import { checked, renderData } from './yaml/write.js';

/** Every fact of the workspace, live or not. */
export function readFacts(root: string): Fact[] {
  return factsIn(new Files(root)).facts;
}

/** Neither superseded nor retired. */
export function isLiveFact({ superseded_by, retired }: Fact): boolean {
  const isRetired = typeof retired === 'string' ? !/^(?:no|false|off|)$/i.test(retired) : Boolean(retired);
  return !superseded_by && !isRetired;
}

export function factsIn(files: Files): Facts {
  const text = files.text(FACTS_FILE);
  return text === null ? { version: 1, facts: [] } : parseFacts(files.root, text);
}

export function addFact(facts: Fact[], fields: Omit<Fact, 'id'>): Fact {
  const highest = facts.reduce((most, { id }) => Math.max(most, Number(id.slice(1))), 0);
  const id = `F${String(highest + 1).padStart(3, '0')}`;
  // The id comes first in the file, and wins over one that was copied from another fact.
  const fact = Object.assign({ id }, fields, { id });
  facts.push(fact);
  return fact;
}

/** New facts alone are appended; any other change patches the file. */
export function saveFacts(files: Files, changed: Fact[], mask: Mask): void {
  const before = factsIn(files);
  if (JSON.stringify(changed) === JSON.stringify(before.facts)) return;
  const facts = changed.map((fact, index) =>
    isDeepStrictEqual(fact, before.facts[index]) ? fact : maskData(fact, mask),
  );
  const onlyAdds = JSON.stringify(facts.slice(0, before.facts.length)) === JSON.stringify(before.facts);
  const original = files.text(FACTS_FILE);
  const indent = onlyAdds && original !== null ? indentOfLastList(original) : null;
  if (original === null || indent === null) {
    return files.write(
      FACTS_FILE,
      renderData('facts', { ...before, facts }, { label: FACTS_FILE, original, root: files.root }),
    );
  }
  const added = checked('facts', { version: 1, facts: facts.slice(before.facts.length) }, FACTS_FILE).facts;
  const rows = emptyDocument();
  patchDocument(rows, undefined, added);
  const text = withFinalNewline(original) + printDocument(rows).replace(/(?<=^|\n)(?=[^\n])/g, indent);
  files.append(FACTS_FILE, text.slice(original.length));
  const json = JSON.stringify({ ...before, facts: [...before.facts, ...added] });
  remember('facts', FACTS_FILE, { text, json, document: null });
  keepFacts(files.root, text, json);
}

// Null unless the file ends in `facts:` as a list of dashes, the one form that stays valid with rows added below.
function indentOfLastList(text: string): string | null {
  const lines = text.split('\n').filter((line) => !/^\s*(?:#|$)/.test(line));
  const lastKey = lines.findLastIndex((line) => !/^(?:\s|-\s|-$)/.test(line));
  if (!/^facts:\s*(?:#.*)?$/.test(lines[lastKey] ?? '')) return null;
  return /^( *)-(?:\s|$)/.exec(lines[lastKey + 1] ?? '')?.[1] ?? null;
}
