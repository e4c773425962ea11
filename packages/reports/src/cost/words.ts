import { formatSpend, formatUsd } from '@tldrx/budget';
import type { Tokens } from '@tldrx/schemas';
import { pluralize } from '@tldrx/utils';
import type { Turn } from '../log/turns.js';
import { joined, NOT_RECORDED } from '../text.js';
import type { Breakdown, Tally } from './tally.js';

function short(amount: number): string {
  if (amount < 10_000) return String(amount);
  return amount < 999_950 ? `${Math.round(amount / 100) / 10}k` : `${Math.round(amount / 10_000) / 100}M`;
}

/** `1200 in, 340 out, 56.1k cache read`; empty when none were reported. */
export function describeTokens(tokens: Tokens | null): string {
  if (!tokens) return '';
  const { input, output, cache_read, cache_write, total } = tokens;
  let text = '';
  if (input) text += `, ${short(input)} in`;
  if (output) text += `, ${short(output)} out`;
  if (cache_read) text += `, ${short(cache_read)} cache read`;
  if (cache_write) text += `, ${short(cache_write)} cache write`;
  if (total) text += `, ${short(total)} not itemised`;
  return text.slice(2);
}

/** `$1.21`, `$1.21 declared` or `unmetered`. */
export function describeTurnCost({ cost_usd, cost_basis }: Turn): string {
  if (cost_usd === null) return 'unmetered';
  return cost_basis ? `${formatUsd(cost_usd)} ${cost_basis}` : formatUsd(cost_usd);
}

/** What a turn was for, and how it ended unless that was well. */
export function describeAttempt({ purpose, rework, attempt, status, failure }: Turn): string {
  const what = (purpose === 'write' ? (rework ?? purpose) : purpose) ?? '';
  const numbered = attempt !== null && attempt > 1 ? `${what} (attempt ${attempt})` : what;
  return status === null || status === 'done' ? numbered : joined(', ', numbered, joined(': ', status, failure));
}

/** The kinds of dollars in a tally, kept apart. */
export function describeBases(tally: Tally): string {
  const part = (usd: number, basis: string): string | false => usd > 0 && `${formatUsd(usd)} ${basis}`;
  return joined(
    ', ',
    part(tally.measured_usd, 'measured'),
    part(tally.declared_usd, 'declared'),
    part(tally.basis_not_recorded_usd, `whose basis is ${NOT_RECORDED}`),
  );
}

/** A line for each kind of work that was paid for again. */
export function describeRework({ rework, usd }: Breakdown): string[] {
  const kinds = [
    ['Retries', rework.retry],
    ['Repairs', rework.repair],
    ['Revisions', rework.revision],
    ['Turns that failed', rework.failed],
  ] as const;
  const lines = kinds
    .filter(([, tally]) => tally.turn_count > 0)
    .map(([name, tally]) => {
      const share = tally.usd > 0 ? `, ${Math.round((tally.usd / usd) * 100)}% of the dollars` : '';
      const spent = tally.unmetered_turns === tally.turn_count ? 'unmetered' : formatSpend(tally);
      return `${name}: ${pluralize(tally.turn_count, 'turn')}, ${spent}${share}`;
    });
  return lines.length > 0 ? lines : ['No retry or repair is recorded.'];
}
