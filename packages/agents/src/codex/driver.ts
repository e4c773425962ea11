import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Driver } from '../driver.js';
import { requireProgram, turnEnv } from '../environment.js';
import { modelSchema, strictSchema } from '../model-schema.js';
import { turnPlaces, workspacePlaces } from '../owner/places.js';
import type { AgentSetup } from '../types.js';
import { type Minimum, requireVersion } from '../version.js';
import { codexAccount } from './account.js';
import { overrides } from './config.js';
import { requireOwnProfile } from './confinement.js';
import { clearGuarded, requireNoLinks } from './guarded-folders.js';
import { codexFolder } from './layers.js';
import { takeBack } from './lent-folder.js';
import { requireRoom } from './permissions.js';
import { readProtections } from './protections.js';
import { RETRY_LOG } from './retries.js';
import { findRollout } from './rollout.js';
import { watchCodex } from './watcher.js';

/** Its sandbox changes from one release to the next, and this is the oldest that tldrx's policy was tried on. */
const MINIMUM: Minimum = { name: 'Codex', version: '0.177.0', upgrade: 'npm install -g @openai/codex@latest' };

function findCodex(setup: AgentSetup): string {
  const fix = 'npm install -g @openai/codex, then codex login';
  return requireProgram('codex', setup, 'Codex is not installed: there is no codex on PATH', fix);
}

export const codex: Driver = {
  require(_model, setup, turn) {
    requireVersion(findCodex(setup), MINIMUM, setup);
    const places = turn ? turnPlaces(setup, turn) : workspacePlaces(setup);
    const protections = readProtections(setup, places);
    if (!turn) return;
    requireRoom(protections.policies, places, turn.rights);
    if ((turn.sandbox ?? setup.env.TLDRX_SANDBOX) === 'off') return;
    requireOwnProfile(protections);
    requireNoLinks(places.cwd);
  },

  plan(options, record, prompt) {
    const { scratch, session, resumed } = record;
    const { model, setup, cwd } = options;
    const schema = join(scratch, 'schema.json');
    writeFileSync(schema, JSON.stringify(strictSchema(modelSchema(options.bundle))));
    // Not the commands' own, since Codex works in it from outside the sandbox.
    const TMPDIR = join(scratch, 'own');
    mkdirSync(TMPDIR, { recursive: true });
    const program = findCodex(setup);
    const argv = [
      [program, 'exec', '--json', '--skip-git-repo-check', '--output-schema', schema],
      overrides(options, record, program),
      model.model === null ? [] : ['--model', model.model],
      resumed ? ['resume', session, '-'] : ['-'],
    ].flat();
    return {
      steps: [argv],
      cwd,
      env: { ...turnEnv(options), TMPDIR, RUST_LOG: `${setup.env.RUST_LOG || 'error'},${RETRY_LOG}` },
      input: prompt,
      stopSignal: 'SIGINT',
      logs: join(codexFolder(setup), 'sessions'),
      watcher: watchCodex(options, record),
    };
  },

  restore({ cwd, scratch }) {
    takeBack(cwd, scratch);
    clearGuarded(cwd);
  },
  account: codexAccount,
  canResume: (thread, { logs }) => findRollout(logs, thread) !== undefined,
};
