import type { RunState } from '@tldrx/state-files';
import { digestOf } from '@tldrx/state-files/internal';
import type { StageRow } from './row-types.js';
import { documentsOf } from './rows.js';

const DIGEST_LENGTH = 12;

export function shortDigest(text: string): string {
  return digestOf(text).slice(0, DIGEST_LENGTH);
}

export function fileDigests(state: RunState, stage: string): Record<string, string> {
  return Object.fromEntries(documentsOf(state, stage).map(([path, text]) => [path, shortDigest(text)]));
}

/** Names what is being signed. The round is part of it, so that a line from before a rejection signs nothing after. */
export function gateDigest(state: RunState, stage: StageRow): string {
  return shortDigest(JSON.stringify([stage.id, stage.round ?? 0, fileDigests(state, stage.id)]));
}

export function gateToken(state: RunState, stage: StageRow): string {
  return `${stage.id}@${gateDigest(state, stage)}`;
}

/** The documents that were changed, added or deleted since they had these digests. */
export function changedSince(state: RunState, stage: string, digests: Record<string, string> | undefined): string[] {
  if (!digests) return [];
  const now = fileDigests(state, stage);
  return Object.keys({ ...digests, ...now }).filter((path) => digests[path] !== now[path]);
}

export function editedFiles(state: RunState, stage: StageRow): string[] {
  return changedSince(state, stage.id, stage.gate.files);
}
