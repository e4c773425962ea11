// Cargo starts a wrapper for each test binary and each crate's doc tests, and these leave their results for the shim.
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ENV } from './env.mjs';
import { objectOf } from './text.mjs';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const { TLDRX_SHIM_PARTS, TLDRX_SHIM_RUSTDOC, ...inherited } = ENV;

export const RUNNER = beside('cargo-runner');
/** For a wrapper: the environment that Cargo would have given with no shim. */
export const TEST_ENV = { ...inherited, RUSTDOC: TLDRX_SHIM_RUSTDOC || undefined };

/** For a wrapper: the path of its part, without an extension. */
export const partPath = () => join(TLDRX_SHIM_PARTS, `${Date.now()}-${process.pid}`);
export const savePart = (path, part) => writeFileSync(`${path}.json`, JSON.stringify(part));

/** For the shim: Cargo's environment, and how to get the parts after its run. */
export function collectParts() {
  const folder = mkdtempSync(beside('parts-'));
  const env = { ...ENV, TLDRX_SHIM_PARTS: folder, TLDRX_SHIM_RUSTDOC: ENV.RUSTDOC, RUSTDOC: beside('cargo-rustdoc') };
  const names = () => readdirSync(folder).filter((name) => name.endsWith('.json'));
  return {
    env,
    read: () =>
      names()
        .sort()
        .flatMap((name) => objectOf(readFileSync(join(folder, name), 'utf8')) ?? []),
  };
}
