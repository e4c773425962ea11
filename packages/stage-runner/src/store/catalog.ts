import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { STAGES, TldrxError } from '@tldrx/schemas';
import { BUILD_STAGE, STAGE_DEFINITIONS } from '@tldrx/schemas/internal';
import { readDataFile } from '@tldrx/state-files/internal';
import type { Catalog, Scope } from '../core/catalog.js';
import { DATA_FOLDER } from '../data-folder.js';
import { invalidSetting, ownFiles, readOwnScope, readOwnStage, SCOPES_FOLDER } from './own-catalog.js';

const shippedScopes = (): string[] => readdirSync(join(DATA_FOLDER, 'scopes')).map((file) => basename(file, '.yml'));

export function scopeNames(root: string): string[] {
  return [...new Set([...shippedScopes(), ...ownFiles(root, SCOPES_FOLDER).keys()])];
}

/** What tldrx ships, with the project's own files laid over it key by key. */
export function loadCatalog(root: string, scopeName: string): Catalog {
  const scope = loadScope(root, scopeName);
  if (scope) return { scope, definitions: loadStages(root) };
  throw new TldrxError('unknown-scope', `there is no scope "${scopeName}"`, {
    fix: `use one of: ${scopeNames(root).join(', ')}; or write ${SCOPES_FOLDER}/<name>.yml`,
  });
}

export function loadStages(root: string): Catalog['definitions'] {
  const definitions = STAGE_DEFINITIONS.map(({ id, expert, weight, documents }) => {
    const own = readOwnStage(root, id);
    return [id, { expert, weight, ...own, documents: [...new Set([...documents, ...(own?.documents ?? [])])] }];
  });
  return Object.fromEntries(definitions) as Catalog['definitions'];
}

export function loadScope(root: string, name: string): Scope | null {
  const isShipped = shippedScopes().includes(name);
  const shipped = isShipped ? readDataFile('scope', join(DATA_FOLDER, 'scopes', `${name}.yml`)) : null;
  const own = readOwnScope(root, name);
  if (!own) return shipped as Scope | null;
  const wanted = { ...shipped?.gates, ...own.settings.gates };
  const gates = Object.fromEntries(
    STAGES.flatMap((stage) => (wanted[stage] && wanted[stage] !== 'skip' ? [[stage, wanted[stage]]] : [])),
  );
  const { budget_usd, ...scope } = { ...shipped, ...own.settings, name, gates };
  if (Object.keys(gates).length === 0)
    throw invalidSetting(own.path, 'runs no stage', 'give it gates, such as gates: {what: human, build: auto}');
  const idle = STAGE_DEFINITIONS.find(({ id, needsDelivery }) => needsDelivery && gates[id] && !gates[BUILD_STAGE])?.id;
  if (idle) {
    const fix = `add a gate for ${BUILD_STAGE}, or write ${idle}: skip`;
    throw invalidSetting(own.path, `runs ${idle} without ${BUILD_STAGE}`, fix);
  }
  if (budget_usd === undefined)
    throw invalidSetting(own.path, 'has no budget_usd', 'give a new scope its default ceiling, such as budget_usd: 20');
  return { ...scope, budget_usd };
}
