import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { parseUsd } from '@tldrx/budget';
import { TldrxError, type TurnGateSettings, validate } from '@tldrx/schemas';
import { parseYaml, violationsError } from '@tldrx/schemas/internal/yaml';
import { parseDuration } from '@tldrx/utils';
import { isObject } from './json-files.js';
import { settingsFiles } from './places.js';
import type { Place } from './types.js';

const LIMIT_MB = 1;

type Path = (string | number)[];

const invalid = (place: string, message: string, fix: string | null = null): TldrxError =>
  new TldrxError('invalid-file', `${place}  ${message}`, { fix });

function textOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return '';
  if (!stats.isFile()) throw invalid(file, 'is not a regular file');
  if (stats.size > LIMIT_MB * 2 ** 20) throw invalid(file, `is over the limit of ${LIMIT_MB} MB`, 'make it shorter');
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0)) throw invalid(file, 'is not UTF-8 text', 'save the file as UTF-8');
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}

/** A key left blank is a key left out. */
function withoutBlanks(map: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(map).filter(([, value]) => value !== null));
}

function settingsIn(file: string): TurnGateSettings {
  const text = textOf(file);
  const parsed = { document: parseYaml(text, file), text, label: file };
  const reading = <T>(path: Path, read: () => T): T => {
    try {
      return read();
    } catch (error) {
      const { message, fix } = error as Partial<TldrxError> & Error;
      throw violationsError(parsed, [{ path, message }], fix ?? undefined);
    }
  };

  const content: unknown = reading([], () => parsed.document.toJS() ?? {});
  const section = isObject(content) ? (content.turn_gate ?? {}) : undefined;
  const settings = isObject(section) ? withoutBlanks(section) : undefined;
  if (settings) {
    const { daily_usd: cap, window } = settings;
    for (const key of ['persona', 'language']) {
      if (typeof settings[key] === 'string') settings[key] = settings[key].toLowerCase();
    }
    if (typeof cap === 'string') settings.daily_usd = reading(['turn_gate', 'daily_usd'], () => parseUsd(cap));
    if (typeof window === 'string' || typeof window === 'number') {
      reading(['turn_gate', 'window'], () => parseDuration(String(window), 'turn_gate.window'));
    }
  }
  const version = isObject(content) ? Number(content.version ?? 1) : 1;
  const checked = validate('config', isObject(content) ? { version, turn_gate: settings ?? section } : content);
  if (checked.ok) return checked.value.turn_gate ?? {};
  throw violationsError(parsed, checked.violations);
}

/** The `turn_gate` of the user's config.yml and of the workspace. The workspace wins key by key, and price by price. */
export function turnGateSettings(place: Place): TurnGateSettings {
  const [user, workspace] = settingsFiles(place).map(settingsIn);
  const prices = user?.prices && workspace?.prices && { prices: { ...user.prices, ...workspace.prices } };
  return { ...user, ...workspace, ...prices };
}
