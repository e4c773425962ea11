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
import { takeBackRules } from './exec-rules.js';
import { codexFolder } from './layers.js';
import { turnProfile } from './permissions.js';
import { readProtections } from './protections.js';
import { RETRY_LOG } from './retries.js';
import { findRollout } from './rollout.js';
import { watchCodex } from './watcher.js';

/** The first that logs the tokens of each response. */
const MINIMUM: Minimum = { name: 'Codex', version: '0.153.0', upgrade: 'npm install -g @openai/codex@latest' };

function findCodex(setup: AgentSetup): string {
  const fix = 'npm install -g @openai/codex, then codex login';
  return requireProgram('codex', setup, 'Codex is not installed: there is no codex on PATH', fix);
}

export const codex: Driver = {
  require(_model, setup, turn) {
    requireVersion(findCodex(setup), MINIMUM, setup);
    const places = turn ? turnPlaces(setup, turn) : workspacePlaces(setup);
    const { policies } = readProtections(setup, places);
    if (turn) turnProfile(policies, places, turn.rights);
  },

  plan(options, record, prompt) {
    const { scratch, session, resumed } = record;
    const { model, setup, cwd } = options;
    const schema = join(scratch, 'schema.json');
    writeFileSync(schema, JSON.stringify(strictSchema(modelSchema(options.bundle))));
    // The sandbox lets commands write to TMPDIR, and the shared one may hold the workspace.
    const TMPDIR = join(scratch, 'tmp');
    mkdirSync(TMPDIR, { recursive: true });
    const argv = [
      [findCodex(setup), 'exec', '--json', '--skip-git-repo-check', '--output-schema', schema],
      overrides(options, scratch),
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

  account(bundle, record) {
    takeBackRules(record.cwd, record.scratch);
    return codexAccount(bundle, record);
  },
  canResume: (thread, { logs }) => findRollout(logs, thread) !== undefined,
};
