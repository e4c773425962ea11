import { spendByDay } from '@tldrx/budget';
import { matchPack, type PackIndex } from '@tldrx/pack-radar';
import { workspaceAround } from '@tldrx/state-files/internal';
import { explainDecision, packsFor, type TurnDecision, turnGateSettings } from '@tldrx/turn-gate';
import { quietly } from '@tldrx/utils';
import { turnGateHere } from '../turn-gate-here.js';
import { type Place, workspaceIfAny } from './context.js';
import { operation } from './operation.js';

export interface Explained extends Omit<TurnDecision, 'turn' | 'sections'> {
  /** The names of the sections that the prompt would get. */
  adds: string[];
  why: ReturnType<typeof explainDecision>;
}

/** Outside a workspace, the folder itself may still hold packs. */
function packsAt({ root, cwd, env }: Place): PackIndex {
  return packsFor({ env, root: root ?? quietly(() => workspaceAround(cwd)) ?? cwd });
}

export const TURN_GATE_OPERATIONS = {
  'packs-list': operation('packs-list', (place) => {
    const { packs, problems } = packsAt(place);
    return { packs, problems };
  }),

  'packs-match': operation('packs-match', (place, { prompts }) => {
    const index = packsAt(place);
    // The hints say the same for every prompt, so the folder is read once.
    const byHints = matchPack(index, { prompt: '', cwd: place.cwd });
    const matches = prompts.map((prompt) => {
      const match = matchPack(index, { prompt });
      return { prompt, ...(match.pack ? match : byHints) };
    });
    return { matches, problems: index.problems };
  }),

  'turn-explain': operation('turn-explain', async (place, input): Promise<Explained> => {
    const { gate, model } = turnGateHere({ ...place, root: workspaceIfAny(place), model: input.model });
    const decision = await gate.before({ prompt: input.prompt, model, cwd: place.cwd, dryRun: true });
    const { turn: _, sections, ...shown } = decision;
    const adds = Object.entries(sections).flatMap(([name, text]) => (text ? [name] : []));
    return { ...shown, adds, why: explainDecision(decision) };
  }),

  models: operation('models', async (place) => ({
    models: await turnGateHere({ ...place, root: workspaceIfAny(place) }).gate.models(),
  })),

  spend: operation('spend', async (place, input) => {
    const { env, now } = place;
    const { prices, daily_usd = null } = turnGateSettings({ env, root: workspaceIfAny(place) });
    const days = await spendByDay({ env, prices, days: input.days ?? 7, now: now?.() });
    return { today: days[0], daily_usd, days };
  }),
};
