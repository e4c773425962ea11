import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { quietly } from '@tldrx/utils';
import { onTestFinished } from 'vitest';

const SHARED = join(import.meta.dirname, '../../node_modules/.cache/compiled');

/**
 * Gives a home the code that the CLI has compiled in other tests, which shortens every command. The CLI replaces
 * these files whole, and passes over those of another build.
 */
export function shareCompiledCode({ TLDRX_HOME }: Record<string, string>) {
  for (const folder of [SHARED, TLDRX_HOME]) mkdirSync(folder, { recursive: true });
  const link = join(TLDRX_HOME, 'compiled');
  if (!existsSync(link)) symlinkSync(SHARED, link);
}

let packIndex: Buffer | undefined;

/** Gives a home the index of the packs that an earlier test's CLI made. The CLI passes over one of other packs. */
export function sharePackIndex({ TLDRX_HOME }: Record<string, string>) {
  const file = join(TLDRX_HOME, 'turn-gate/cache/packs-user.json');
  if (packIndex) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, packIndex, { mode: 0o600 });
  }
  onTestFinished(() => {
    if (!existsSync(join(TLDRX_HOME, 'packs'))) packIndex ??= quietly(() => readFileSync(file));
  });
}

let hasKeptCode = false;

/** For a test that starts many commands. The CLI keeps their code only after a `run status` in a process of its own. */
export async function keepCompiledCode({ start }: { start: (line: string) => Promise<unknown> }) {
  if (!hasKeptCode) await start('run status');
  hasKeptCode = true;
}
