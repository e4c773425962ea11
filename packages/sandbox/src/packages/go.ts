import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readLines, withoutUserInfo } from './read-settings.js';
import { type PackageSetup, textOf, unlessSecret } from './setup.js';

const PUBLIC_PROXY = 'https://proxy.golang.org,direct';

/**
 * An agent has no login, so it takes private modules from what the install fetched. Go asks a proxy for those only if
 * GONOPROXY lets it, and must then not name them to the next one. A file in the place of their folder ends the search.
 */
function offerInstalled(setup: PackageSetup, proxy: string, patterns: string[]): void {
  const prefixes = patterns.map((pattern) => pattern.replace(/(?:\/\*?)+$/, ''));
  const isPlain = (prefix: string): boolean => /^\w[\w.-]*(?:\/\w[\w.~-]*)*$/.test(prefix);
  const plain = prefixes.filter(isPlain);
  for (const prefix of plain.filter((one) => !plain.some((other) => one.startsWith(`${other}/`))))
    setup.write(`go-private/${prefix.replace(/[A-Z]/g, (letter) => `!${letter.toLowerCase()}`)}`, '');
  const folders = [join(setup.checksCache, 'go/pkg/mod/cache/download'), join(setup.settings, 'go-private')];
  const next = unlessSecret('GOPROXY', withoutUserInfo(proxy)) || 'off';
  setup.variables.GOPROXY = [...folders.map((folder) => pathToFileURL(folder).href), next].join(',');
  setup.variables.GONOPROXY = patterns.filter((_, index) => !isPlain(prefixes[index] ?? '')).join(',') || 'none';
}

export function setUpGo(setup: PackageSetup): void {
  const { env, home, config } = setup;
  const usualFolder = process.platform === 'darwin' ? join(home, 'Library/Application Support') : config;
  const file = env.GOENV || join(usualFolder, 'go/env');
  const stored = textOf(file) ?? '';
  const setting = (name: string): string => env[name] || new RegExp(`^${name}=(.*)`, 'm').exec(stored)?.[1] || '';
  const patterns = (setting('GONOPROXY') || setting('GOPRIVATE')).split(',').filter((one) => one && one !== 'none');
  const proxy = setting('GOPROXY') || PUBLIC_PROXY;

  setup.allow('proxy.golang.org', 'sum.golang.org');
  setup.readVariables(/^GO(?:PROXY|SUMDB)$/);
  setup.standIn(file, readLines, 'GOENV');
  if (setup.inProject(/^go\.(?:mod|work)$/).length > 0) {
    // The public proxy sends large modules from there.
    setup.allow('storage.googleapis.com', ...patterns.map((pattern) => pattern.split('/')[0] ?? ''));
    // A proxy may be written with no scheme.
    setup.allow(...proxy.split(/[,|]/).filter((entry) => entry.includes('.') && !entry.includes('://')));
  }

  Object.assign(setup.variables, {
    GOPATH: setup.cache('go'),
    GOMODCACHE: setup.cache('go/pkg/mod'),
    GOBIN: setup.cache('go/bin'),
    GOCACHE: setup.cache('go-build'),
    // Or else the owner could not delete the cache.
    GOFLAGS: `${unlessSecret('GOFLAGS', setting('GOFLAGS'))} -modcacherw`.trim(),
  });
  // Not otherwise: `go get` would take the versions in that folder for all that there are.
  if (setup.use === 'agent' && (patterns.length > 0 || proxy !== PUBLIC_PROXY)) offerInstalled(setup, proxy, patterns);
}
