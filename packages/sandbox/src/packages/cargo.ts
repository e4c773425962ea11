import { basename, dirname, join } from 'node:path';
import { isBelow } from '@tldrx/utils';
import { readLockFile } from './lock-files.js';
import { readToml } from './read-settings.js';
import type { PackageSetup } from './setup.js';

const CONFIGS = ['config.toml', 'config'];

/** rustup has a home of its own, which stays the owner's. */
export function setUpCargo(setup: PackageSetup): void {
  const owners = setup.ownersPath('CARGO_HOME', '.cargo');
  setup.allow('index.crates.io', 'static.crates.io');
  setup.readVariables(/^CARGO_REGISTRIES_\w+_INDEX$/, /^CARGO_REGISTRIES_\w+_TOKEN$/);
  setup.readProject(/^Cargo\.lock$/, readLockFile);

  for (const name of CONFIGS) setup.readProject(/^\.cargo$/, readToml, name);

  // Cargo reads .cargo in each folder above the project. It joins the lists of a file that it meets twice, and stops at
  // a file that it cannot open. So either the owner's config is left to be found there, or the whole folder is hidden.
  const isAbove = basename(owners) === '.cargo' && setup.place.writable.some((one) => isBelow(dirname(owners), one));
  const needsCopy = CONFIGS.filter((name) => setup.read(join(owners, name), readToml) !== undefined).length > 0;
  if (needsCopy || !isAbove) for (const name of CONFIGS) setup.carry(join(owners, name), readToml, `cargo/${name}`);
  if (needsCopy && isAbove) {
    setup.hidden.push(owners);
    setup.readable.push(join(owners, 'bin'));
  }
  for (const name of ['credentials.toml', 'credentials']) {
    setup.hide(join(owners, name), join(setup.home, '.cargo', name));
    if (setup.use !== 'install') continue;
    setup.link(`cargo/${name}`, join(owners, name));
    setup.readable.push(join(owners, name));
  }

  setup.link('cargo/bin', join(owners, 'bin'));
  for (const name of ['registry', 'git']) setup.linkToCache(`cargo/${name}`, `cargo-${name}`);
  for (const name of ['.package-cache', '.package-cache-mutate', '.global-cache'])
    setup.link(`cargo/${name}`, setup.cache(`cargo${name}`));
  setup.variables.CARGO_HOME = join(setup.settings, 'cargo');
  setup.variables.CARGO_INSTALL_ROOT = setup.cache('cargo-installed');
  if (setup.env.CARGO_TARGET_DIR?.startsWith('/')) setup.variables.CARGO_TARGET_DIR = 'target';
}
