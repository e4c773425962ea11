import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from '@tldrx/utils';
import { putEntry } from './settings-folder.js';
import { type PackageSetup, textOf } from './setup.js';

/** Too large to fetch again, and from hosts that the sandbox does not reach. Each with its place in XDG_CACHE_HOME. */
const KEPT = {
  PLAYWRIGHT_BROWSERS_PATH: 'ms-playwright',
  CYPRESS_CACHE_FOLDER: 'Cypress',
  HF_HUB_CACHE: 'huggingface/hub',
  TORCH_HOME: 'torch',
};

/**
 * pre-commit must write to its store. That store's database has the path of each hook's repo, so with a copy of the
 * owner's it runs the hooks that the owner has installed, from where they are.
 */
function setUpPreCommit(setup: PackageSetup, owners: string): void {
  // A writable folder of its own, which no command can swap for a link.
  const store = join(setup.caches, 'pre-commit');
  mkdirSync(store, { recursive: true });
  setup.writable.push(store);
  setup.variables.PRE_COMMIT_HOME = store;
  const [database, copied] = [join(owners, 'db.db'), join(setup.caches, 'pre-commit-copied')];
  const stamp = quietly(() => `${statSync(database).mtimeMs}`);
  if (!stamp || stamp === textOf(copied)) return;
  quietly(() => {
    putEntry(join(store, 'db.db'), { text: readFileSync(database) });
    putEntry(copied, { text: stamp });
  });
}

/** Moves XDG_CACHE_HOME, and keeps the large things in the owner's usable. */
export function setUpDownloads(setup: PackageSetup): void {
  const { env } = setup;
  const owners = setup.ownersPath('XDG_CACHE_HOME', '.cache');
  setup.variables.XDG_CACHE_HOME = setup.ownCache;
  for (const [variable, path] of Object.entries(KEPT)) {
    const isChosen = env[variable] || (variable === 'HF_HUB_CACHE' && env.HF_HOME);
    if (!isChosen && existsSync(join(owners, path))) setup.variables[variable] = join(owners, path);
  }
  setUpPreCommit(setup, env.PRE_COMMIT_HOME || join(owners, 'pre-commit'));
}
