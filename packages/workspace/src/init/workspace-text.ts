import { Document, isScalar, type Node, visit } from 'yaml';
import type { Findings } from './detect-repo.js';

export type Entry = { name: string; path: string } & Findings;

const DEFAULT_MODEL = 'claude/sonnet';

const COMMENTS: Record<string, string> = {
  commands: 'Run without a shell; null means none. For more than one step: {steps: [...], env, cwd, timeout_s}',
  model: '<agent>[/<model>], for every stage unless the run or a flag says otherwise.',
};
const NOTIFY = ` To be told when a run needs you, name a program; it gets each notification as JSON on its stdin.
 notify: {command: bin/notify-owner, events: [question.raised, gate.requested], timeout_s: 30}`;

/** A value as workspace.yml writes it: each list on one line. */
export function nodeFor(document: Document, value: unknown): Node {
  const node = document.createNode(value, { aliasDuplicateObjects: false }) as Node;
  visit(node, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return node;
}

export const printed = (document: Document, indentSeq = true): string =>
  document.toString({ lineWidth: 0, flowCollectionPadding: false, indentSeq });

/** A new workspace.yml. Each comment is given once, however many repos there are. */
export function workspaceText(repos: Entry[]): string {
  const document = new Document();
  document.contents = nodeFor(document, {
    version: 1,
    $schema: 'schemas/workspace.schema.json',
    repos,
    model: DEFAULT_MODEL,
  });
  document.comment = NOTIFY;
  const unsaid = new Map(Object.entries(COMMENTS));
  visit(document, {
    Pair(_, { key }) {
      if (!isScalar(key)) return;
      const name = String(key.value);
      if (unsaid.has(name)) key.commentBefore = ` ${unsaid.get(name)}`;
      unsaid.delete(name);
    },
  });
  return printed(document);
}
