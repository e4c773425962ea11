import { chooseModel, type ModelHealth, type ModelRegistry, modelHealth } from '@tldrx/model-fallback';
import type { TurnGateSettings } from '@tldrx/schemas';
import { parseDuration } from '@tldrx/utils';
import { statePath } from './places.js';
import type { TurnDecision, TurnGateOptions } from './types.js';
import type { Words } from './words.js';

type Choice = TurnDecision['model'];

interface Relay {
  chain: string[];
  registry: ModelRegistry;
  health: ModelHealth;
}

type Clocked = Pick<TurnGateOptions, 'env' | 'now'>;

export function healthFor({ window }: TurnGateSettings, { env, now }: Clocked): ModelHealth {
  const windowMs = window ? parseDuration(window, 'turn_gate.window') : undefined;
  return modelHealth({ folder: statePath(env, 'health'), now, windowMs });
}

export function relayFor(settings: TurnGateSettings, options: Clocked & { registry: ModelRegistry }): Relay {
  return { chain: settings.fallback ?? [], registry: options.registry, health: healthFor(settings, options) };
}

export function decideModel(model: string | undefined, relay: Relay): Choice {
  return model ? chooseModel(model, relay) : { chosen: null, relayed_from: null, reason: 'no-model', metered: false };
}

export function stayNotices({ chosen, reason }: Choice, words: Words): string[] {
  if (reason === 'no-chain') return [words.noChain(chosen)];
  return reason === 'none-usable' ? [words.noneUsable(chosen)] : [];
}

export function relayNotices(choice: Choice, tense: 'relayed' | 'wasRelayed', words: Words): string[] {
  if (choice.relayed_from === null) return [];
  const notice = words[tense](choice.relayed_from, choice.chosen);
  return [choice.metered ? notice : `${notice} ${words.unmetered(choice.chosen)}`];
}
