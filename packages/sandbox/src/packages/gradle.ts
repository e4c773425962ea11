import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from '@tldrx/utils';
import { readWrapper } from './maven.js';
import { addressesIn, type Reader, readLines, withoutUserInfo } from './read-settings.js';
import type { PackageSetup } from './setup.js';

const SCRIPTS = /^(?:build|settings)\.gradle(?:\.kts)?$/;
const WRITTEN = [
  'caches',
  'wrapper',
  'native',
  'jdks',
  'notifications',
  'workers',
  '.tmp',
  'kotlin-profile',
  'android',
];
const REPOSITORY =
  /\bmaven\s*(?:\(\s*(?:url\s*=\s*)?(?:uri\()?|\{[^{}]*?\b(?:url|setUrl)\b[\s=(]*(?:uri\()?)["'][^"']+/g;
const CREDENTIALS = /\bcredentials\b[^{}\n]*\{[^{}]*\}/g;

/** A script cannot be copied without its login, so one that has a login is left out whole. */
export const readGradleScript: Reader = (text, keepsLogins) => {
  const code = text.replace(/^\s*\/\/.*/gm, '');
  const credentials = code.match(CREDENTIALS)?.join('\n') ?? '';
  const hasLogin = /\b(?:password|value)[\s=(]+["'][^"'$]/.test(credentials) || withoutUserInfo(text) !== text;
  return {
    addresses: [
      ...addressesIn(code.match(REPOSITORY)?.join('\n') ?? ''),
      ...(/\bgoogle\s*[({]/.test(code) ? ['https://dl.google.com'] : []),
    ],
    logins: [...credentials.matchAll(/(?:getenv|environmentVariable)\(["'](\w+)/g)].map(([, name = '']) => name),
    hasLogin,
    copy: hasLogin && !keepsLogins ? '' : text,
  };
};

/** A build stops at a property that it names and that is not set, so a password becomes a word. */
export const readGradleProperties: Reader = (text, keepsLogins) => {
  const reading = readLines(text, keepsLogins);
  const kept = new Set(reading.copy.split('\n'));
  const lines = text.split('\n').flatMap((line) => {
    const key = /^\s*([\w.-]+)\s*[=:]/.exec(line)?.[1];
    if (kept.has(line)) return line;
    return key && !key.startsWith('systemProp.') ? readLines(line, false).copy || `${key}=hidden` : [];
  });
  return { ...reading, copy: lines.join('\n') };
};

export function setUpGradle(setup: PackageSetup): void {
  const owners = setup.ownersPath('GRADLE_USER_HOME', '.gradle');
  setup.allow('plugins.gradle.org', 'plugins-artifacts.gradle.org');
  setup.readVariables(/^ORG_GRADLE_PROJECT_\w*url$/i, /^ORG_GRADLE_PROJECT_\w*(?:password|token)$/i);
  setup.readProject(SCRIPTS, readGradleScript);
  setup.readProject(/^gradle$/, readWrapper, 'wrapper/gradle-wrapper.properties');
  // It sends a download on to GitHub's releases.
  if (setup.addresses.some((address) => address.startsWith('https://services.gradle.org/')))
    setup.allow('downloads.gradle.org', 'github.com', 'release-assets.githubusercontent.com');

  setup.carry(join(owners, 'gradle.properties'), readGradleProperties, 'gradle/gradle.properties');
  const initScripts = quietly(() => readdirSync(join(owners, 'init.d')))?.map((name) => `init.d/${name}`) ?? [];
  for (const name of ['init.gradle', 'init.gradle.kts', ...initScripts])
    setup.carry(join(owners, name), readGradleScript, `gradle/${name}`);

  for (const name of WRITTEN) setup.linkToCache(`gradle/${name}`, `gradle-${name}`);
  // A daemon's log lists its environment. So the owner's is hidden, and an install's is not shared.
  setup.hide(join(owners, 'daemon'));
  const logs = setup.use === 'install' ? join(setup.caches, 'install-only') : setup.ownCache;
  mkdirSync(logs, { recursive: true });
  setup.writable.push(logs);
  setup.linkToCache('gradle/daemon', 'gradle-daemon', logs);
  setup.variables.GRADLE_USER_HOME = join(setup.settings, 'gradle');
  if (setup.use === 'agent') setup.variables.GRADLE_RO_DEP_CACHE = join(setup.checksCache, 'gradle-caches');
}
