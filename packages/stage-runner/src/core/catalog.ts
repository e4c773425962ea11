import { type GatePolicy, type ScopeFile, type StageFile, type StageId, TldrxError } from '@tldrx/schemas';
import { STAGE_DEFINITIONS } from '@tldrx/schemas/internal';

export interface Scope extends Omit<ScopeFile, 'gates'> {
  name: string;
  /** A stage that is not named is skipped. */
  gates: Record<string, GatePolicy>;
  budget_usd: number;
}

/** What is shipped for a stage, with the project's own file laid over it. */
type StageSettings = Omit<StageFile, 'version'> & { expert: string; weight: number };

/** The data that a run is read with. */
export interface Catalog {
  scope: Scope;
  definitions: Record<StageId, StageSettings>;
}

/** The one of these stages that a text names, by its id or as a folder. Throws on an unknown one. */
export function stageAmong<Stage extends { id: string }>(stages: readonly Stage[], text: string): Stage {
  const typed = text.trim().toLowerCase();
  const named = (name: string): Stage | undefined => stages.find(({ id }) => id.toLowerCase() === name);
  const stage = named(typed) ?? named(typed.replace(/^\d\d-/, ''));
  if (stage) return stage;
  const fix = `use one of: ${stages.map(({ id }) => id).join(', ')}`;
  throw new TldrxError('unknown-stage', `there is no stage "${text}"`, { fix });
}

export function parseStage(text: string): StageId {
  return stageAmong(STAGE_DEFINITIONS, text).id;
}
