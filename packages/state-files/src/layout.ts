// Which stages a run has, and in which folders. Another tool with these formats may have other ones than tldrx.
import { EXIT, type Run, type StageId, TldrxError } from '@tldrx/schemas';
import { STAGE_DEFINITIONS } from '@tldrx/schemas/internal';

/** A folder of a run, and the stage that its questions and problems are put down to. */
export interface StageFolder {
  phase: string;
  stage: StageId;
}

export const OWN_FOLDERS: readonly StageFolder[] = STAGE_DEFINITIONS.map(({ id, phase }) => ({ phase, stage: id }));

/** The first way in which the stages differ from tldrx's own, or null. A stage may be missing: it is not reached yet. */
function difference({ phases }: Run): string | null {
  let before = -1;
  for (const { id: phase, stages } of phases) {
    const place = OWN_FOLDERS.findIndex((own) => own.phase === phase);
    const other = stages.find(({ id }) => id !== OWN_FOLDERS[place]?.stage);
    if (other) return `has the stage ${phase}/${other.id}, which tldrx does not run`;
    if (place < 0) return `has the phase ${phase}, which tldrx does not run`;
    if (stages.length > 1 || place === before) return `lists ${phase} twice`;
    if (place < before) return `has ${phase} after ${OWN_FOLDERS[before]?.phase}, where tldrx runs it before`;
    before = place;
  }
  return null;
}

/** The refusal for a run whose stages are not tldrx's own, or null. */
export function otherStages(run: Run): TldrxError | null {
  const found = difference(run);
  if (found === null) return null;
  return new TldrxError('other-stages', `run ${run.run} ${found}, so it can be read and not changed`, {
    fix: `carry it on with the tool that wrote it, or correct its run.yml; to read it: tldrx run status --run ${run.run}`,
    exitCode: EXIT.refused,
  });
}

export function refuseOtherStages(run: Run): void {
  const refusal = otherStages(run);
  if (refusal) throw refusal;
}

/** Stages that share a folder share its questions.md, which does not say who asked: presumably the one that waits. */
export function foldersOf(run: Run): readonly StageFolder[] {
  if (difference(run) === null) return OWN_FOLDERS;
  return [...new Set(run.phases.map(({ id }) => id))].flatMap((phase) => {
    const stages = run.phases.flatMap(({ id, stages: rows }) => (id === phase ? rows : []));
    const stage = stages.find(({ status }) => status === 'awaiting_answer') ?? stages[0];
    return stage ? { phase, stage: stage.id } : [];
  });
}
