import { TldrxError } from '@tldrx/utils';
import { type Document, isNode, LineCounter } from 'yaml';
import type { Violation } from '../violations.js';
import { nodeFinder } from './nodes.js';

export type Fault = [offset: number, message: string];

const SHOWN_FAULTS = 100;

/** One line for each fault, starting with its file, line and column. */
export function faultsError(
  text: string,
  label: string,
  faults: Fault[],
  fix = 'correct the file and try again',
): TldrxError {
  const counter = new LineCounter();
  counter.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) counter.addNewLine(index + 1);
  const lines = faults.slice(0, SHOWN_FAULTS).map(([offset, message]) => {
    const { line, col } = counter.linePos(offset);
    return `${label}:${line}:${col}  ${message}`;
  });
  if (faults.length > SHOWN_FAULTS) lines.push(`and ${faults.length - SHOWN_FAULTS} more`);
  return new TldrxError('invalid-file', lines.join('\n'), { fix });
}

/** The error that puts each violation at the place of its value, or of the nearest parent that the file has. */
export function violationsError(
  { document, text, label }: { document: Document; text: string; label: string },
  violations: Violation[],
  fix?: string,
): TldrxError {
  const nodeAt = nodeFinder(document);
  const offsetOf = (path: Violation['path']): number => {
    const node = nodeAt(path);
    if (isNode(node) && node.range) return node.range[0];
    return path.length > 0 ? offsetOf(path.slice(0, -1)) : 0;
  };
  const faults = violations.map(({ path, message }): Fault => [offsetOf(path), message]);
  return faultsError(text, label, faults, fix);
}
