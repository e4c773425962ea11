import { pluralize } from '@tldrx/utils';
import { formatUsd, sumUsd } from './money.js';

/** Known dollars, and how many turns add an unknown amount to them. */
export interface Spend {
  usd: number;
  unmetered_turns: number;
}

/** Adds up the costs of turns; `null` stands for an unmetered one. */
export function totalSpend(costs: readonly (number | null)[]): Spend {
  const known = costs.filter((cost) => cost !== null);
  return { usd: sumUsd(known), unmetered_turns: costs.length - known.length };
}

/** `$1.21`, `30 turns unmetered` or `at least $1.21 (2 turns unmetered)`: what is unknown never reads as $0. */
export function formatSpend({ usd, unmetered_turns: turns }: Spend): string {
  if (turns === 0) return formatUsd(usd);
  const unmetered = `${pluralize(turns, 'turn')} unmetered`;
  return usd === 0 ? unmetered : `at least ${formatUsd(usd)} (${unmetered})`;
}
