import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { realPlace } from '@tldrx/utils';
import { DATA_FOLDER } from '../data-folder.js';
import type { Runner } from '../types.js';
import { writeNodeShim } from './node-shim.js';
import { readResults } from './read-results.js';

/** pytest and Cargo set these for their tests. A JavaScript runner that starts below one is a test's doing. */
const TEST_VARIABLES = ['PYTEST_CURRENT_TEST', 'CARGO_MANIFEST_DIR'];

/** One word where the path allows it, since scripts pass NODE_OPTIONS on without quotes. */
function requireFlag(path: string): string {
  return /[\s"\\]/.test(path) ? `--require="${path.replaceAll(/["\\]/g, '\\$&')}"` : `--require=${path}`;
}

/** node:test, Vitest, Jest and Mocha, through one preload that each Node process of the command gets. */
const preload: Runner = (options) => {
  const { env, steps } = options;
  const root = realPlace(options.root);
  const folder = realPlace(options.folder);
  // Coverage tools and compilers leave alone what is in a node_modules.
  const code = join(folder, 'node_modules/tldrx-test-reports');
  const resultsFolder = join(folder, 'results');
  const flag = requireFlag(join(code, 'preload.cjs'));
  const shimFolder = writeNodeShim(join(folder, 'bin'), flag, env.PATH);
  const only = options.only?.map((file) => relative(root, realPlace(resolve(root, file))));
  const testVariables = TEST_VARIABLES.filter((name) => env[name] === undefined);

  cpSync(join(DATA_FOLDER, 'test-reports/javascript'), code, { recursive: true });
  mkdirSync(resultsFolder);
  const settings = { root, resultsFolder, flag, shimFolder, only, testVariables };
  writeFileSync(join(code, 'settings.json'), JSON.stringify(settings));
  return Promise.resolve({
    env: {
      NODE_OPTIONS: env.NODE_OPTIONS ? `${flag} ${env.NODE_OPTIONS}` : flag,
      ...(shimFolder && { PATH: `${shimFolder}:${env.PATH}` }),
    },
    steps,
    read: () => Promise.resolve(readResults(resultsFolder)),
  });
};

export const JAVASCRIPT_RUNNERS: Runner[] = [preload];
