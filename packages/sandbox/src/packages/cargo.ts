import { basename, dirname, join } from 'node:path';
import { isBelow } from '@tldrx/utils';
import { readLockFile } from './lock-files.js';
import { readToml } from './read-settings.js';
import type { PackageSetup } from './setup.js';

/** rustup has a home of its own, which stays the owner's. */
export function setUpCargo(setup: PackageSetup): void {
  const owners = setup.ownersPath('CARGO_HOME', '.cargo');
  setup.allow('index.crates.io', 'static.crates.io');
  setup.readVariables(/^CARGO_REGISTRIES_\w+_INDEX$/, /^CARGO_REGISTRIES_\w+_TOKEN$/);
  setup.readProject(/^Cargo\.lock$/, readLockFile);

  // Cargo reads .cargo in each folder above the project, and would join the lists of a file that it met twice.
  const isFoundAnyway =
    basename(owners) === '.cargo' && setup.place.writable.some((folder) => isBelow(dirname(owners), folder));
  for (const name of ['config.toml', 'config']) {
    setup.readProject(/^\.cargo$/, readToml, name);
    if (isFoundAnyway) setup.read(join(owners, name), readToml);
    else setup.carry(join(owners, name), readToml, `cargo/${name}`);
  }
  for (const name of ['credentials.toml', 'credentials']) {
    setup.hide(join(owners, name), join(setup.home, '.cargo', name));
    if (setup.use === 'install') setup.link(`cargo/${name}`, join(owners, name));
  }

  setup.link('cargo/bin', join(owners, 'bin'));
  for (const name of ['registry', 'git']) setup.linkToCache(`cargo/${name}`, `cargo-${name}`);
  for (const name of ['.package-cache', '.package-cache-mutate', '.global-cache'])
    setup.link(`cargo/${name}`, setup.cache(`cargo${name}`));
  setup.variables.CARGO_HOME = join(setup.settings, 'cargo');
  setup.variables.CARGO_INSTALL_ROOT = setup.cache('cargo-installed');
  if (setup.env.CARGO_TARGET_DIR?.startsWith('/')) setup.variables.CARGO_TARGET_DIR = 'target';
}
