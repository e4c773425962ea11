import type { Run, StageId, StageRow } from './generated/types.js';

/** What a stage does: an author writes documents, an author writes stories, or the stories are built. */
export type StageWork = 'documents' | 'plan' | 'build';

export interface StageDefinition {
  id: StageId;
  /** Its folder inside a run, which is also the id of its phase. */
  phase: string;
  work: StageWork;
  /** The code that its turns see, and that its sources are looked up in. */
  reads: 'base' | 'epic';
  /** It is about what the build delivered, so it is skipped when that is nothing. */
  needsDelivery?: true;
  // A project may change these three in .tldrx/stages/.
  expert: string;
  weight: number;
  documents: readonly string[];
}

/** The stages that tldrx runs, in the order that a new run gets them. */
export const STAGE_DEFINITIONS: readonly StageDefinition[] = [
  {
    id: 'what',
    phase: '01-what',
    work: 'documents',
    reads: 'base',
    expert: 'product',
    weight: 4,
    documents: ['intent.md'],
  },
  {
    id: 'how',
    phase: '02-how',
    work: 'documents',
    reads: 'base',
    expert: 'architect',
    weight: 6,
    documents: ['design.md'],
  },
  { id: 'plan', phase: '03-plan', work: 'plan', reads: 'base', expert: 'delivery', weight: 4, documents: [] },
  { id: 'build', phase: '04-build', work: 'build', reads: 'epic', expert: 'developer', weight: 9, documents: [] },
  {
    id: 'watch',
    phase: '05-watch',
    work: 'documents',
    reads: 'epic',
    needsDelivery: true,
    expert: 'operations',
    weight: 2,
    documents: ['watch.md'],
  },
];

/** The five stages, in order. */
export const STAGES: readonly StageId[] = STAGE_DEFINITIONS.map(({ id }) => id);

function only(fits: (stage: StageDefinition) => boolean): StageDefinition {
  const [stage, twin] = STAGE_DEFINITIONS.filter(fits);
  if (!stage || twin) throw new TypeError('exactly one stage has to fit');
  return stage;
}

export function definitionOf(stage: StageId): StageDefinition {
  return only(({ id }) => id === stage);
}

/** Undefined for a stage that only another tool knows. */
export function workOf(stage: string | null | undefined): StageWork | undefined {
  return STAGE_DEFINITIONS.find(({ id }) => id === stage)?.work;
}

export function phaseOf(stage: StageId): string {
  return definitionOf(stage).phase;
}

/** The stage whose folder holds the stories, and whose signature covers them. */
export const PLAN_STAGE: StageId = only(({ work }) => work === 'plan').id;

/** The stage that a story's turns, questions and events belong to. */
export const BUILD_STAGE: StageId = only(({ work }) => work === 'build').id;

export const STORIES_FOLDER = `${phaseOf(PLAN_STAGE)}/stories`;

/** These two are from the run's folder. */
export const storyPath = (story: string): string => `${STORIES_FOLDER}/${story}.md`;
export const storyLogPath = (story: string): string => `${phaseOf(BUILD_STAGE)}/log/${story}.md`;

/** The rows of any run, whoever wrote it. */
export function storedStages({ phases }: Run): StageRow[] {
  return phases.flatMap(({ stages }) => stages);
}
