import type { Fact } from '@tldrx/schemas';
import type { ChangeOptions } from '../change.js';
import { forgetCopies } from '../guard/copies.js';
import { runsInTurn } from '../guard/in-turn.js';
import { withWriteLock } from '../locks/write-lock.js';
import { hasOtherStages } from '../parsed-run.js';
import { FACTS_FILE, runFolder } from '../paths.js';
import { listRuns } from '../runs.js';
import { normalise } from '../text.js';
import { timestamp } from '../timestamp.js';
import { Files } from '../transaction/files.js';
import { commit } from '../transaction/journal.js';
import { mergeFactsFile } from './facts-file.js';
import { recordAliases } from './record-aliases.js';
import { mergeEventsFile, mergeRunFile } from './run-files.js';
import { mapSides, type Sides } from './sides.js';

/** What git knows of a merge that has stopped. Paths are from the workspace root. */
export interface StoppedMerge {
  conflicts: Map<string, Sides>;
  /** The side whose facts keep their numbers. */
  keep: 'ours' | 'theirs';
  /** The files that came with the other side, or null when that is unknown. */
  incoming: string[] | null;
  by: string;
}

/** What was resolved in the state files of a stopped merge. */
export interface MergedState {
  /** Null when facts.yml needed no merge. */
  facts: Fact[] | null;
  renumbered: { was: string; now: string }[];
  /** The runs that got an alias. */
  runs: string[];
  /** The files that were resolved or changed. */
  paths: string[];
}

/** Resolves the conflicts in the state files that have one right answer, all or nothing. No document is changed. */
export function mergeState(root: string, merge: StoppedMerge, { now }: ChangeOptions): Promise<MergedState> {
  const staged = (path: string): Sides | undefined => {
    const sides = merge.conflicts.get(path);
    return sides && mapSides(sides, normalise);
  };
  return withWriteLock(root, () => {
    const files = new Files(root);
    const ids = listRuns(root);
    const merged = mergeFactsFile(files, staged(FACTS_FILE), merge.keep);
    for (const id of ids) {
      const log = `${runFolder(id)}/events.jsonl`;
      mergeRunFile(files, id, staged(`${runFolder(id)}/run.yml`));
      if (merge.conflicts.has(log)) mergeEventsFile(files, log);
    }
    const at = timestamp(now());
    const incoming = merge.incoming && new Set(merge.incoming);
    const own = merged ? ids.filter((id) => !hasOtherStages(root, id)) : [];
    const runs = own.filter((id) => merged && recordAliases(files, id, { ...merged, incoming, at, by: merge.by }));
    const changes = files.changes();
    commit(root, changes);
    // The merge may yet be abandoned, and that is no rewind.
    for (const id of ids.filter((run) => !runsInTurn(files).includes(run))) forgetCopies(root, id);
    return {
      facts: merged?.facts ?? null,
      renumbered: merged?.renumbered.map(({ was, fact }) => ({ was, now: fact.id })) ?? [],
      runs,
      paths: [...new Set([...(merged ? [FACTS_FILE] : []), ...changes.map(({ path }) => path)])],
    };
  });
}
