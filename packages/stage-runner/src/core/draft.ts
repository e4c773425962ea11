import type { EventType, PayloadOf, StageId } from '@tldrx/schemas';
import type { RunDraft } from '@tldrx/state-files';
import type { Progress } from './progress.js';
import type { StageRow } from './row-types.js';
import type { RunSnapshot } from './snapshot.js';

interface EventDetails<Payload> {
  stage?: string | null;
  actor?: string;
  cost_usd?: number | null;
  payload?: Payload;
}

/** A run inside a transaction. Git is not asked there, so `unresolved` and `moved` start empty. */
export interface Draft extends Omit<RunDraft, 'emit'>, RunSnapshot {
  emit: <Type extends EventType>(type: Type, event?: EventDetails<PayloadOf<Type>>) => void;
  /** Records an event with a sentence for people, and passes that sentence to the caller. */
  announce: <Type extends EventType>(
    type: Type,
    message: string,
    event?: EventDetails<Omit<PayloadOf<Type>, 'message'>>,
  ) => void;
  tell: (progress: Progress) => void;
  /** Keeps a stage's documents as they are now, so that a later edit can be shown as a diff. */
  keepSignedCopies: (stage: StageId) => void;
  /** How the documents of a stage differ from the ones that were last signed. */
  describeEdits: (stage: StageRow) => string;
}
