import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { localFolders } from '@tldrx/utils';
import type { SandboxPlace } from '../types.js';

/** What package managers need in order to work in the sandbox. */
export interface PackageAccess {
  hosts: string[];
  /** Of registries on this machine's loopback. */
  ports: number[];
  writable: string[];
  readable: string[];
  /** Files with a registry's login. Empty for an install. */
  hidden: string[];
  /** The variables that hold a registry's login. */
  logins: string[];
  variables: Record<string, string>;
}

const PUBLIC_REGISTRIES = [
  'registry.npmjs.org',
  'registry.yarnpkg.com',
  'pypi.org',
  'files.pythonhosted.org',
  'proxy.golang.org',
  'sum.golang.org',
  'index.crates.io',
  'static.crates.io',
  'repo.maven.apache.org',
];

export function packageAccess({ env, root, use }: SandboxPlace, home: string): PackageAccess {
  const workspace = createHash('sha256').update(root).digest('hex').slice(0, 12);
  const cache = join(localFolders(env).cache, 'packages', workspace, use === 'agent' ? 'agents' : 'checks');
  mkdirSync(cache, { recursive: true });
  return {
    hosts: PUBLIC_REGISTRIES,
    ports: [],
    writable: [cache],
    readable: [],
    hidden: use === 'install' ? [] : [join(home, '.netrc')],
    logins: [],
    variables: { XDG_CACHE_HOME: cache, npm_config_cache: join(cache, 'npm') },
  };
}
