import type { Catalog, Scope } from '../core/catalog.js';
import { loadScope, loadStages } from './catalog.js';
import { ownFilesStamp } from './own-catalog.js';

interface Loaded {
  stamp: string;
  definitions: Catalog['definitions'];
  scopes: Map<string, Scope | null>;
}

let loaded: Loaded | undefined;

/**
 * The catalog, which every snapshot and transaction needs. It is loaded once, and again when the project's own files
 * have changed, since an edit applies from a run's next turn. `scope` is null when there is none of that name.
 */
export function currentCatalog(root: string, name: string): Pick<Catalog, 'definitions'> & { scope: Scope | null } {
  const stamp = ownFilesStamp(root);
  if (loaded?.stamp !== stamp) loaded = { stamp, definitions: loadStages(root), scopes: new Map() };
  if (!loaded.scopes.has(name)) loaded.scopes.set(name, loadScope(root, name));
  return { scope: loaded.scopes.get(name) ?? null, definitions: loaded.definitions };
}
