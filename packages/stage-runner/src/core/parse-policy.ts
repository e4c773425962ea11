import { type GatePolicy, type StageId, TldrxError } from '@tldrx/schemas';
import { parseStage, type Scope } from './catalog.js';

const POLICIES: readonly GatePolicy[] = ['human', 'auto', 'agent'];

/** Policies by stage. `all` stands for each stage that is not named. */
export type GateChoices = Record<string, GatePolicy>;

function parseEntry(entry: string): { stage: StageId | 'all'; policy: GatePolicy } {
  const [name = '', ...rest] = entry.trim().toLowerCase().split(':');
  const word = rest.length > 0 ? rest.join(':').trim() : 'human';
  const policy = POLICIES.find((known) => known === word);
  if (!policy)
    throw new TldrxError('unknown-policy', `the gate of ${name} is "${word}"; expected human, auto or agent`);
  return { stage: name.trim() === 'all' ? 'all' : parseStage(name), policy };
}

/** Reads `plan:agent`. */
export function parseOneEntry(entry: string): { stage: StageId; policy: GatePolicy } {
  const { stage, policy } = parseEntry(entry);
  if (stage !== 'all' && entry.includes(':')) return { stage, policy };
  throw new TldrxError('usage', `"${entry}" is not one <stage>:<policy>`, { fix: 'write it like plan:agent' });
}

/** Reads `plan,build:agent`, `all` or `none`. A later entry wins. */
export function parseGateList(text: string): GateChoices {
  const entries = text.trim().toLowerCase() === 'none' ? [] : text.split(',').map(parseEntry);
  const lastAll = entries.findLastIndex(({ stage }) => stage === 'all');
  return Object.fromEntries(entries.slice(Math.max(0, lastAll)).map(({ stage, policy }) => [stage, policy]));
}

/** The choices replace the scope's gates whole: a stage left out is automatic. */
export function chooseGates(
  { all = 'auto', ...named }: GateChoices,
  scope: Scope,
): { policy: Record<string, GatePolicy>; skipped: StageId[] } {
  const chosen = new Map(Object.entries(named).map(([stage, policy]) => [parseStage(stage), policy]));
  return {
    policy: Object.fromEntries(Object.keys(scope.gates).map((stage) => [stage, chosen.get(stage as StageId) ?? all])),
    skipped: [...chosen.keys()].filter((stage) => !(stage in scope.gates)),
  };
}
