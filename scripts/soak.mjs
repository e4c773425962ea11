// npm run soak -- [--kills 1000] [--seed <number>]
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const root = join(import.meta.dirname, '..');
const options = {
  kills: { type: 'string', default: '1000' },
  seed: { type: 'string', default: String(randomInt(1, 1_000_000)) },
};
const { values } = parseArgs({ options });
const [kills, seed] = [String(values.kills), String(values.seed)];
if (![kills, seed].every((number) => /^[1-9]\d{0,8}$/.test(number))) {
  console.error('--kills and --seed each take a whole number from 1 to 999999999');
  process.exit(1);
}

console.log(`To repeat this soak: npm run soak -- --kills ${kills} --seed ${seed}`);
const vitest = [join(root, 'node_modules/vitest/vitest.mjs'), 'run', '--project=e2e', '--reporter=verbose'];
const { status } = spawnSync(
  process.execPath,
  [...vitest, '--maxWorkers=1', 'kills/random', 'kills/spend', 'kills/mid-turn', 'unattended/outage'],
  {
    cwd: root,
    env: {
      ...process.env,
      TLDRX_TEST_FULL: '1',
      SOAK_KILLS: kills,
      SOAK_SEED: seed,
      SOAK_OUTAGE_S: '120',
      SOAK_LANES: String(Math.min(4, availableParallelism())),
    },
    stdio: 'inherit',
  },
);
process.exit(status ?? 1);
