import { existsSync, readFileSync } from 'node:fs';
import type { StageId } from '@tldrx/schemas';
import type { RunState } from '@tldrx/state-files';
import { locate } from '@tldrx/state-files/internal';
import { replaceFile } from '@tldrx/utils';
import { createPatch } from 'diff';
import { changedSince, shortDigest } from '../core/digest.js';
import type { StageRow } from '../core/row-types.js';
import { documentsOf, shownPath } from '../core/rows.js';
import { truncate } from '../core/text.js';

const MAX_PATCH_CHARACTERS = 8000;
const MAX_EDITED_LINES = 2000;

// Local, like the bundles. A clone without the copies still knows which files changed, only not how.
const copyPath = (state: RunState, digest: string): string =>
  locate(state.root, shownPath(state.run, `.agent/signed/${digest}`));

export function keepSignedCopies(state: RunState, stage: StageId): void {
  for (const [, text] of documentsOf(state, stage)) replaceFile(copyPath(state, shortDigest(text)), text);
}

export function describeEdits(state: RunState, stage: StageRow): string {
  const signed = stage.gate.files ?? stage.gate.last_signed;
  return changedSince(state, stage.id, signed)
    .map((path) => {
      const digest = signed?.[path];
      const now = state.documents[path];
      if (digest === undefined) return `${path} was added.`;
      if (now === undefined) return `${path} was deleted.`;
      const copy = copyPath(state, digest);
      const options = { maxEditLength: MAX_EDITED_LINES };
      const patch =
        existsSync(copy) && createPatch(path, readFileSync(copy, 'utf8'), now, undefined, undefined, options);
      return patch
        ? `${path} changed:\n${truncate(patch.slice(patch.indexOf('\n@@') + 1), MAX_PATCH_CHARACTERS)}`
        : `${path} changed.`;
    })
    .join('\n');
}
