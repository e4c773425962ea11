import { join } from 'node:path';
import { quietly } from '@tldrx/utils';
import type { SandboxPlace } from '../types.js';
import { setUpCargo } from './cargo.js';
import { setUpDownloads } from './downloads.js';
import { setUpGitLogins } from './git-logins.js';
import { setUpGo } from './go.js';
import { setUpGradle } from './gradle.js';
import { setUpJava } from './java-options.js';
import { setUpMaven } from './maven.js';
import { setUpNode } from './node.js';
import { setUpBundler, setUpComposer, setUpNuget } from './others.js';
import { setUpPython } from './python.js';
import { writeSettingsFolder } from './settings-folder.js';
import { PackageSetup } from './setup.js';

/** What package managers need in order to work in the sandbox. */
export interface PackageAccess {
  hosts: string[];
  /** Of registries on this machine's loopback. */
  ports: number[];
  writable: string[];
  readable: string[];
  /** Files with a registry's login. An install keeps those that it needs. */
  hidden: string[];
  /** The variables that hold a registry's login. */
  logins: string[];
  variables: Record<string, string>;
}

const ECOSYSTEMS = [
  setUpDownloads,
  setUpGitLogins,
  setUpNode,
  setUpPython,
  setUpGo,
  setUpCargo,
  setUpJava,
  setUpMaven,
  setUpGradle,
  setUpBundler,
  setUpComposer,
  setUpNuget,
];

const LOOPBACK = /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;
const HOST = /^(?:\*\.(?=.+\.))?[a-z\d][\w.-]*$/;

function destinations({ addresses, env }: PackageSetup): Pick<PackageAccess, 'hosts' | 'ports'> {
  const [hosts, ports] = [new Set<string>(), new Set<number>()];
  for (const address of new Set(addresses)) {
    const filled = address.replace(/\$\{(?:env\.)?(\w+)\}/g, (whole, name: string) => env[name] ?? whole);
    const url = quietly(() => new URL(filled));
    if (!url) continue;
    if (LOOPBACK.test(url.hostname)) ports.add(Number(url.port || (url.protocol === 'https:' ? 443 : 80)));
    else if (HOST.test(url.hostname)) hosts.add(url.host);
  }
  return { hosts: [...hosts], ports: [...ports] };
}

/** Makes the caches, and the settings that stand in for the owner's. It starts no process. */
export function packageAccess(place: SandboxPlace, home: string): PackageAccess {
  const setup = new PackageSetup(place, home);
  for (const setUp of ECOSYSTEMS) setUp(setup);
  const { writable, readable, hidden, logins, variables } = setup;
  if (variables.XDG_CONFIG_HOME === join(setup.settings, 'config')) setup.linkTheRest('config', setup.config);
  writeSettingsFolder(setup.settings, setup.entries);
  return { ...destinations(setup), writable, readable, hidden, logins: [...new Set(logins)], variables };
}
