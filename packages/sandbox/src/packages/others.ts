import { join } from 'node:path';
import { readLockFile } from './lock-files.js';
import {
  addressesIn,
  isLiteral,
  onlyLogins,
  type Reader,
  readLines,
  readParts,
  withoutUserInfo,
} from './read-settings.js';
import type { PackageSetup } from './setup.js';

const readGemfile = readParts(/^\s*source\b.*/gm);
const readComposerJson = readParts(/"repositories"\s*:\s*(?:\[[^\]]*|\{(?:[^{}]|\{[^{}]*\})*)/g);

/** Bundler keeps a login under the name of its host, which may be any. */
export const readBundlerConfig: Reader = (text, keepsLogins) => {
  const logins = /^BUNDLE_(?!BUILD__|MIRROR__|LOCAL__|GEM__)\S+__\S+: .*\n?/gm;
  const reading = readLines(keepsLogins ? text : text.replace(logins, ''), keepsLogins);
  return { ...reading, hasLogin: reading.hasLogin || logins.test(text) };
};

export const readNugetConfig: Reader = (text, keepsLogins) => {
  const logins = /<(packageSourceCredentials|apikeys)>[\s\S]*?<\/\1>/gi;
  const named = text.match(logins)?.join('') ?? '';
  const sources = /<packageSources>[\s\S]*?<\/packageSources>/i.exec(text.replace(/<!--[\s\S]*?-->/g, ''));
  return {
    addresses: addressesIn(sources?.[0] ?? ''),
    logins: [...named.matchAll(/%(\w+)%/g)].map(([, name = '']) => name),
    hasLogin: isLiteral(named) || withoutUserInfo(text) !== text,
    copy: keepsLogins ? text : withoutUserInfo(text.replace(logins, '')),
  };
};

export function setUpBundler(setup: PackageSetup): void {
  const { env, home } = setup;
  setup.allow('rubygems.org', 'index.rubygems.org');
  setup.readVariables(/^BUNDLE_MIRROR__/, /^BUNDLE_(?!BUILD__|MIRROR__|LOCAL__|GEM__)\w+__\w+$/);
  setup.readProject(/^Gemfile$/, readGemfile);
  setup.readProject(/^Gemfile\.lock$/, readLockFile);
  setup.standIn(setup.ownersPath('BUNDLE_USER_CONFIG', '.bundle/config'), readBundlerConfig, 'BUNDLE_USER_CONFIG');
  setup.standIn(join(home, '.gemrc'), readLines, 'GEMRC');
  setup.hidden.push(join(setup.ownersPath('XDG_DATA_HOME', '.local/share'), 'gem/credentials'));
  if (setup.inProject(/^Gemfile$/).length === 0) return;
  // The empty entry at the end stands for Ruby's own folders.
  const installed = [join(setup.checksCache, 'gems'), env.GEM_HOME, env.GEM_PATH].filter(Boolean);
  Object.assign(setup.variables, {
    GEM_HOME: setup.cache('gems'),
    GEM_PATH: `${installed.join(':')}:`,
    GEM_SPEC_CACHE: setup.cache('gem-specs'),
    BUNDLE_USER_CACHE: setup.cache('bundler'),
  });
}

export function setUpComposer(setup: PackageSetup): void {
  setup.readVariables(/^$/, /^COMPOSER_AUTH$/);
  for (const folder of [join(setup.config, 'composer'), setup.ownersPath('COMPOSER_HOME', '.composer')]) {
    setup.standIn(join(folder, 'auth.json'), onlyLogins('{}'));
    setup.read(join(folder, 'config.json'), readComposerJson);
  }
  if (setup.inProject(/^composer\.json$/).length === 0) return;
  // Packagist has no archives of its own.
  setup.allow('repo.packagist.org', 'packagist.org', 'api.github.com', 'codeload.github.com');
  setup.readProject(/^composer\.json$/, readComposerJson);
  setup.variables.COMPOSER_CACHE_DIR = setup.cache('composer');
}

export function setUpNuget(setup: PackageSetup): void {
  setup.allow('api.nuget.org', 'globalcdn.nuget.org');
  setup.readVariables(/^$/, /^NuGetPackageSourceCredentials_|^VSS_NUGET_EXTERNAL_FEED_ENDPOINTS$/);
  setup.readProject(/^nuget\.config$/i, readNugetConfig);
  const path = '.nuget/NuGet/NuGet.Config';
  // dotnet would try to make the file if there were none.
  const sources =
    '<packageSources><add key="nuget.org" value="https://api.nuget.org/v3/index.json" /></packageSources>';
  setup.write(`dotnet/${path}`, `<configuration>${sources}</configuration>`);
  setup.carry(join(setup.ownersPath('DOTNET_CLI_HOME', ''), path), readNugetConfig, `dotnet/${path}`);
  setup.linkToCache('dotnet/.dotnet', 'dotnet');
  setup.linkToCache('dotnet/.local', 'dotnet-data');
  Object.assign(setup.variables, {
    DOTNET_CLI_HOME: join(setup.settings, 'dotnet'),
    NUGET_PACKAGES: setup.cache('nuget'),
    NUGET_HTTP_CACHE_PATH: setup.cache('nuget-http'),
  });
}
