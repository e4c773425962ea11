import { repoRoot } from '@tldrx/git';
import { conflictSides, stagedAgainst, stageFiles } from '@tldrx/git/internal';
import type { Fact } from '@tldrx/schemas';
import { isLiveFact } from '@tldrx/state-files';
import { type MergedState, mergeState } from '@tldrx/state-files/internal';
import { groupBy } from '@tldrx/utils';
import { deciderOf } from '../../checkouts/actor.js';
import { checkoutAt } from '../../checkouts/worker.js';
import { STATE_FOLDERS } from '../../core/branch-names.js';
import { changeOptionsOf, type WorkspaceOptions } from '../../store/options.js';

/** What merging the state files of two branches did. */
export interface FactsMerge extends Omit<MergedState, 'facts'> {
  /** How many facts there are now, or null when facts.yml needed no merge. */
  total: number | null;
  warnings: string[];
}

/**
 * Resolves a conflict in facts.yml. Every fact is kept; an incoming one whose number is taken gets a new number, and
 * the runs that knew the old one get an alias. What it resolves in an unfinished merge or rebase, it stages.
 */
export function mergeFacts(options: WorkspaceOptions): Promise<FactsMerge> {
  return mergeKeeping('ours', options);
}

/** The same, with a choice of the side that keeps its numbers. */
export async function mergeKeeping(keep: 'ours' | 'theirs', options: WorkspaceOptions): Promise<FactsMerge> {
  const { by } = await deciderOf(options);
  const at = checkoutAt(options.root, options);
  const conflicts = (await repoRoot(at)) === null ? new Map() : await conflictSides(at, STATE_FOLDERS);
  const isStopped = conflicts.size > 0;
  const incoming = isStopped ? await stagedAgainst(at, keep === 'ours' ? 'HEAD' : 'MERGE_HEAD', STATE_FOLDERS) : null;
  const { facts, ...merged } = await mergeState(
    options.root,
    { conflicts, keep, incoming, by },
    changeOptionsOf(options),
  );
  if (isStopped) await stageFiles(at, merged.paths);
  return { ...merged, total: facts?.length ?? null, warnings: rivals(facts ?? []) };
}

/** The two sides may each have replaced one fact in their own way. */
function rivals(facts: Fact[]): string[] {
  const successors = groupBy(facts.filter(isLiveFact), ({ supersedes }) => (supersedes ? [supersedes] : []));
  return [...successors]
    .filter(([, newer]) => newer.length > 1)
    .map(
      ([older, newer]) =>
        `${newer.map(({ id }) => id).join(' and ')} both supersede ${older}; retire one with tldrx facts retire`,
    );
}
