import type { CostBasis, RunEvent, Tokens } from '@tldrx/schemas';
import { workOf } from '@tldrx/schemas/internal';
import { amountOf, recordOf, textOf } from './fields.js';

/** Why work was paid for again. */
export type Rework = 'retry' | 'repair' | 'revision';

/** One attempt by one agent. Null means not recorded, except for `story` and `rework`. */
export interface Turn {
  run: string;
  turn: string | null;
  stage: string | null;
  story: string | null;
  role: string | null;
  expert: string | null;
  model: string | null;
  attempt: number | null;
  purpose: string | null;
  rework: Rework | null;
  /** `done`, `failed` or `cancelled`. */
  status: string | null;
  /** The kind of failure. */
  failure: string | null;
  /** Null when unmetered. */
  cost_usd: number | null;
  cost_basis: CostBasis | null;
  tokens: Tokens | null;
  started_at: string | null;
  ended_at: string | null;
}

export const TOKEN_KINDS = ['input', 'output', 'cache_read', 'cache_write', 'total'] as const;

/** Makes turns of a run's `agent.result` events. Give it each once, in order: a retry is known by what came before. */
export function turnReader(run: string): (event: RunEvent) => Turn {
  const lastStatus = new Map<string, string | null>();
  return (event) => {
    const { ts, actor, cost_usd, payload } = event;
    const [stage, story, purpose] = [textOf(event.stage), textOf(payload.story), textOf(payload.purpose)];
    const role = textOf(payload.role) ?? onlyRoleOf(stage);
    const status = textOf(payload.status);
    const job = `${stage} ${story} ${role}`;
    const rework = reworkOf(purpose, lastStatus.get(job));
    lastStatus.set(job, status);
    const cost = payload.cost_basis === 'unmetered' ? null : amountOf(cost_usd);
    return {
      run,
      turn: textOf(payload.task),
      stage,
      story,
      role,
      expert: textOf(actor),
      model: textOf(payload.model),
      attempt: amountOf(payload.attempt),
      purpose,
      rework,
      status,
      failure: textOf(payload.failure),
      cost_usd: cost,
      cost_basis: cost === null ? 'unmetered' : basisOf(payload.cost_basis),
      tokens: tokensOf(payload.tokens),
      started_at: textOf(payload.started_at),
      ended_at: textOf(ts),
    };
  };
}

/** A stage that tldrx does not know may have had any role. */
function onlyRoleOf(stage: string | null): string | null {
  const work = workOf(stage);
  return work === 'documents' || work === 'plan' ? 'author' : null;
}

/** `before` is how the last turn at the same job ended; undefined when there was none. */
function reworkOf(purpose: string | null, before: string | null | undefined): Rework | null {
  if (purpose === 'repair') return 'repair';
  if (purpose === 'retry' || purpose === 'resolve' || before === 'failed' || before === 'cancelled') return 'retry';
  if (purpose === 'review' && before !== undefined) return 'retry';
  return purpose === 'revise' || (purpose === 'write' && before !== undefined) ? 'revision' : null;
}

function basisOf(value: unknown): CostBasis | null {
  return value === 'measured' || value === 'declared' ? value : null;
}

function tokensOf(value: unknown): Tokens | null {
  const given = recordOf(value);
  let tokens: Tokens | null = null;
  for (const kind of TOKEN_KINDS) {
    const amount = amountOf(given[kind]);
    if (amount !== null) (tokens ??= {})[kind] = amount;
  }
  return tokens;
}
