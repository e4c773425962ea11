// biome-ignore-all lint/suspicious/noTemplateCurlyInString: Maven fills these in.
import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { quietly } from '@tldrx/utils';
import { addJavaOptions } from './java-options.js';
import { addressesIn, isLiteral, type Reader, readParts, variablesIn, withoutUserInfo } from './read-settings.js';
import { type PackageSetup, textOf } from './setup.js';

const elements = (names: string): RegExp => new RegExp(`<(${names})(?:\\s[^>]*)?(?:/>|>([^]*?)</\\1\\s*>)`, 'gi');
const COMMENTS = /<!--[\s\S]*?-->/g;
const SECRETS = elements('[\\w.-]*(?:password|passphrase|token|secret|key)|httpHeaders');
/** Maven ships a settings.xml whose comments have these. */
const EXAMPLE = /^(?:proxypass|repopwd|\/path\/to\/private\/key|optional; leave empty if not used\.)$/;

/**
 * Maven gives a proxy its login only from settings.xml, and takes no variable for the port. sandbox-runtime sets these
 * variables, and on Linux has this port. Elsewhere the protocol matches nothing, and Java's own proxy settings hold.
 */
const PROXIES = `<proxies><proxy>
  <id>tldrx-sandbox</id><protocol>\${env.CLOUDSDK_PROXY_TYPE}</protocol><host>localhost</host><port>3128</port>
  <username>\${env.CLOUDSDK_PROXY_USERNAME}</username><password>\${env.CLOUDSDK_PROXY_PASSWORD}</password>
  <nonProxyHosts>localhost|127.0.0.1</nonProxyHosts>
</proxy></proxies>`;

export const readWrapper: Reader = (text) => readParts(/^\w+Url *=.*/gm)(text.replaceAll('\\:', ':'), true);

/** A settings.xml or a pom.xml. It is edited as text, so that all else in it stays as it is. */
export const readMavenXml: Reader = (text, keepsLogins) => {
  const inner = (xml: string, names: string): string[] =>
    [...xml.matchAll(elements(names))].map(([, , body = '']) => body);
  const live = text.replace(COMMENTS, '').replace(elements('proxies|distributionManagement'), '');
  const urls = inner(live, 'repository|pluginRepository|mirror')
    .flatMap((repository) => inner(repository, 'url'))
    .map((url) => url.replace(/\$\{([\w.-]+)\}/g, (whole, name: string) => inner(live, name)[0] ?? whole));
  const secrets = [...text.matchAll(SECRETS)].map(([, , body = '']) => body.trim());
  return {
    addresses: urls.flatMap(addressesIn),
    logins: inner(live, 'server').flatMap((server) => variablesIn(server.match(/\$\{env\.\w+\}/g)?.join('') ?? '')),
    hasLogin: secrets.some((one) => isLiteral(one) && !EXAMPLE.test(one)) || withoutUserInfo(text) !== text,
    copy: keepsLogins ? live : withoutUserInfo(live.replace(elements('servers'), '').replace(SECRETS, '')),
  };
};

/** The settings of the installation, which Maven reads too. */
function readGlobalSettings(setup: PackageSetup): string[] {
  const bin = setup.folderOf('mvn');
  const folder = bin && join(bin, '../conf');
  const copy = folder && setup.read(join(folder, 'settings.xml'), readMavenXml);
  if (!folder || !copy || !setup.hidden.includes(join(folder, 'settings.xml'))) return [];
  setup.write('maven-conf/settings.xml', copy);
  setup.linkTheRest('maven-conf', folder);
  return [`-Dmaven.conf=${join(setup.settings, 'maven-conf')}`];
}

/** Only `user.home` moves settings.xml in every Maven. Tests run in another JVM, which keeps the real one. */
export function setUpMaven(setup: PackageSetup): void {
  // Java takes the home folder from the system's list of users.
  const homes = [setup.home, quietly(() => userInfo().homedir) ?? setup.home].map((home) => join(home, '.m2'));
  const owners = homes.find(existsSync) ?? join(setup.home, '.m2');
  setup.allow('repo.maven.apache.org', 'repo1.maven.org');
  setup.readVariables(/^MVNW_REPOURL$/, /^MVNW_(?:USERNAME|PASSWORD)$/);
  setup.readProject(/^(?:pom|settings)\.xml$/, readMavenXml);
  setup.readProject(/^\.mvn$/, readMavenXml, 'settings.xml');
  setup.readProject(/^\.mvn$/, readWrapper, 'wrapper/maven-wrapper.properties');

  const file = join(owners, 'settings.xml');
  const settings = setup.read(file, readMavenXml) ?? textOf(file) ?? '';
  const whole = /<\/settings\s*>/.test(settings) ? settings : '<settings></settings>';
  setup.write(
    'maven/.m2/settings.xml',
    whole.replace(/(?=<\/settings\s*>)/, () => PROXIES),
  );
  setup.hide(...homes.flatMap((home) => [join(home, 'settings-security.xml'), join(home, 'settings-security4.xml')]));
  setup.hide(...homes.map((home) => join(home, 'settings.xml')).filter((other) => other !== file));
  for (const name of ['toolchains.xml', ...(setup.use === 'install' ? ['settings-security.xml'] : [])])
    setup.link(`maven/.m2/${name}`, join(owners, name));
  setup.linkToCache('maven/.m2/repository', 'maven');
  setup.linkToCache('maven/.m2/wrapper', 'maven-wrapper');
  setup.variables.MAVEN_USER_HOME = join(setup.settings, 'maven/.m2');

  const readOnly = [...(setup.use === 'agent' ? [join(setup.checksCache, 'maven')] : []), join(owners, 'repository')];
  const options = [
    `-Duser.home=${join(setup.settings, 'maven')}`,
    `-Dmaven.repo.local=${setup.cache('maven')}`,
    `-Dmaven.repo.local.tail=${readOnly.join(',')}`,
    '-Daether.connector.http.useSystemProperties=true',
    ...readGlobalSettings(setup),
  ];
  // Maven's script splits MAVEN_OPTS at each space, and a .mavenrc may replace it.
  const isSafe = !/\s/.test(options.join('')) && !/MAVEN_OPTS=/.test(textOf(join(setup.home, '.mavenrc')) ?? '');
  if (isSafe) addJavaOptions(setup, 'MAVEN_OPTS', options);
  else if (setup.inProject(/^pom\.xml$/).length > 0) addJavaOptions(setup, 'JAVA_TOOL_OPTIONS', options);
}
