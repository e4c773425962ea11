import { mkdirSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { quietly, realPlace } from '@tldrx/utils';
import { readLockFile } from './lock-files.js';
import { readLines, readParts, readToml, readYaml } from './read-settings.js';
import { putEntry } from './settings-folder.js';
import { type PackageSetup, textOf, unlessSecret } from './setup.js';

const readPnpmWorkspace = readParts(/^registr(?:y|ies):.*(?:\n[ \t].*)*/gm);

/**
 * pnpm refuses a node_modules that was filled from a store at another path. So each use sees its own store at one path,
 * a link. A check leaves the link as it is, since tldrx's git calls are checks, and run while an agent works.
 */
function pnpmStore(setup: PackageSetup): string {
  const { scratch } = setup.place;
  if (!scratch) return setup.cache('pnpm');
  const folder = join(realPlace(scratch), 'packages');
  const link = join(folder, 'cache');
  const target = quietly(() => readlinkSync(link));
  if (target !== setup.ownCache) {
    if (target && setup.use === 'check') return setup.cache('pnpm');
    mkdirSync(folder, { recursive: true });
    putEntry(link, { link: setup.ownCache });
  }
  setup.readable.push(folder);
  return join(link, 'pnpm');
}

/** Yarn opens these files whatever it is told, and stops if it cannot. So Node is made to open the copies. */
function redirectReads(setup: PackageSetup, copies: Record<string, string>): void {
  const script = `const fs = require('fs');
const copies = new Map(${JSON.stringify(Object.entries(copies))});
for (const name of ['readFile', 'readFileSync']) {
  const read = fs[name];
  fs[name] = (path, ...rest) => read(copies.get(path) ?? path, ...rest);
}
`;
  const preload = `--require ${JSON.stringify(setup.write('yarn-settings.cjs', script))}`;
  setup.variables.NODE_OPTIONS = `${unlessSecret('NODE_OPTIONS', setup.env.NODE_OPTIONS)} ${preload}`.trim();
}

function readSettings(setup: PackageSetup): Record<string, string> {
  const { env, home, config } = setup;
  const named = (name: string): string | undefined => env[name] ?? env[name.toUpperCase()];
  const copies: Record<string, string> = {};
  const standIn = (...args: Parameters<PackageSetup['standIn']>): void => {
    const copy = setup.standIn(...args);
    if (copy) copies[args[0]] = copy;
  };
  const userFile = named('npm_config_userconfig');
  const prefix = named('npm_config_prefix') ?? join(setup.folderOf('node') ?? '/usr/bin', '..');
  standIn(join(home, '.npmrc'), readLines, userFile ? undefined : 'npm_config_userconfig');
  if (userFile) standIn(userFile, readLines, 'npm_config_userconfig');
  standIn('/etc/npmrc', readLines);
  standIn(named('npm_config_globalconfig') ?? join(prefix, 'etc/npmrc'), readLines, 'npm_config_globalconfig');
  standIn(join(home, '.yarnrc'), readLines);
  standIn(join(home, '.yarnrc.yml'), readYaml);
  for (const folder of [join(config, 'pnpm'), join(home, 'Library/Preferences/pnpm')]) {
    for (const name of ['rc', 'auth.ini']) setup.standIn(join(folder, name), readLines);
    setup.standIn(join(folder, 'config.yaml'), readYaml);
  }
  // Bun looks for these two only in XDG_CONFIG_HOME once that is set.
  for (const [name, reader] of [
    ['.bunfig.toml', readToml],
    ['.npmrc', readLines],
  ] as const) {
    const own = join(config, name);
    const file = textOf(own) === undefined ? join(home, name) : own;
    const needsCopy = setup.read(file, reader) !== undefined;
    if (!needsCopy && (env.XDG_CONFIG_HOME || file === own)) continue;
    setup.carry(file, reader, join('config', name));
    if (needsCopy && setup.inProject(/^bun(?:\.lockb?|fig\.toml)$/).length > 0)
      setup.variables.XDG_CONFIG_HOME = join(setup.settings, 'config');
  }
  return copies;
}

/** npm, pnpm, Yarn, Bun, corepack and node-gyp. */
export function setUpNode(setup: PackageSetup): void {
  setup.allow('registry.npmjs.org', 'registry.yarnpkg.com', 'repo.yarnpkg.com', 'npm.jsr.io', 'nodejs.org');
  setup.readVariables(
    /^(?:p?npm_config|yarn|bun_config|corepack)_.*(?:registry(?:_server)?|dist_?url|mirror)$/i,
    /^(?:p?npm_config_.*_(?:auth|authtoken|password)|YARN_NPM_AUTH_\w+|COREPACK_NPM_(?:TOKEN|PASSWORD)|BUN_CONFIG_TOKEN)$/i,
  );
  setup.readProject(/^\.(?:npmrc|yarnrc)$/, readLines);
  setup.readProject(/^\.yarnrc\.yml$/, readYaml);
  setup.readProject(/^bunfig\.toml$/, readToml);
  setup.readProject(/^pnpm-workspace\.yaml$/, readPnpmWorkspace);
  setup.readProject(/^(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock)$/, readLockFile);
  const copies = readSettings(setup);

  setup.set('npm_config_cache', setup.cache('npm'));
  setup.set('npm_config_update_notifier', 'false');
  setup.set('npm_package_config_node_gyp_devdir', setup.cache('node-gyp'));
  setup.set('COREPACK_HOME', setup.cache('corepack'));
  setup.set('BUN_INSTALL_CACHE_DIR', setup.cache('bun'));
  setup.set('YARN_GLOBAL_FOLDER', setup.cache('yarn'));
  setup.set('PNPM_HOME', setup.cache('pnpm-home'));
  if (setup.env.YARN_CACHE_FOLDER) setup.set('YARN_CACHE_FOLDER', setup.cache('yarn-cache'));
  // An install's log lists its settings, and the cache is shared.
  if (setup.use === 'install') setup.set('npm_config_logs_max', '0');

  const has = (name: RegExp): boolean => setup.inProject(name).length > 0;
  // npm warns of each setting that it does not know, so its own projects are spared this one.
  if (has(/^pnpm-(?:lock|workspace)\.yaml$/) || !has(/^(?:package-lock\.json|yarn\.lock|bun\.lockb?)$/)) {
    const store = pnpmStore(setup);
    for (const name of ['npm_config_store_dir', 'pnpm_config_store_dir']) setup.set(name, store);
  }
  if (has(/^(?:yarn\.lock|\.yarnrc(?:\.yml)?)$/) && Object.keys(copies).length > 0) redirectReads(setup, copies);
  // Yarn Berry reads no HTTPS_PROXY but fills in variables. Yarn 1 would take this for an address.
  const isBerry = (lock: string): boolean => /^__metadata:/m.test(textOf(lock) ?? '');
  if (has(/^\.yarnrc\.yml$/) || setup.inProject(/^yarn\.lock$/).some(isBerry))
    for (const name of ['HTTP_PROXY', 'HTTPS_PROXY']) setup.set(`YARN_${name}`, `\${${name}:-}`);
}
