import { TldrxError } from './error.js';

const UNIT_MS = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
const PART = /(\d+(?:\.\d+)?)\s*(ms|h|m|s)\s*/g;
// A timer cannot be set further ahead than about 596 hours.
const MAX_MS = 500 * UNIT_MS.h;

/** Reads `500ms`, `90s`, `10m`, `4h` or `1h30m` as milliseconds. `name` says in an error where it was written. */
export function parseDuration(text: string, name: string): number {
  const written = text.trim().toLowerCase().slice(0, 100);
  const parts = [...written.matchAll(PART)];
  const ms = parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS], 0);
  if (parts.map(([part]) => part).join('') === written && ms >= 1 && ms <= MAX_MS) return Math.round(ms);
  throw new TldrxError('invalid-duration', `${name} is ${JSON.stringify(text)}; expected a duration from 1ms to 500h`, {
    fix: 'write it like 500ms, 90s, 10m, 4h or 1h30m',
  });
}

/** The inverse of `parseDuration`, to the second from one second up. */
export function formatDuration(ms: number): string {
  if (ms < UNIT_MS.s) return `${Math.round(ms)}ms`;
  const seconds = Math.round(ms / UNIT_MS.s);
  const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  return Object.entries(parts)
    .map(([unit, amount]) => (amount > 0 ? `${amount}${unit}` : ''))
    .join('');
}
