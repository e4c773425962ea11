// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the package managers fill these in.
import { expect, test } from 'vitest';
import { readGitConfig } from '../src/packages/git-logins.js';
import { readGradleProperties, readGradleScript } from '../src/packages/gradle.js';
import { readLockFile } from '../src/packages/lock-files.js';
import { readMavenXml, readWrapper } from '../src/packages/maven.js';
import { readBundlerConfig, readNugetConfig } from '../src/packages/others.js';
import { readPyproject } from '../src/packages/python.js';
import { readLines, readToml, readYaml } from '../src/packages/read-settings.js';

const server = (inner) => `<settings><servers><server><id>a</id>${inner}</server></servers><x>kept</x></settings>`;

test.each([
  ['an npm token', readLines, '//r.example/:_authToken=dummy\nkept=1', 'kept=1'],
  ['a token in a comment', readLines, '; //r.example/:_authToken = dummy\nkept=1', 'kept=1'],
  ['_auth and _password', readLines, '_auth="dummy"\r\n//r.example/:_password=dummy\r\nkept=1', 'kept=1'],
  ["Yarn 1's form", readLines, '"//r.example/:_authToken" "dummy"\nkept true', 'kept true'],
  ['an index', readLines, '[global]\nindex-url: https://u:dummy@r.example/', '[global]\nindex-url: https://r.example/'],
  [
    'a continued line',
    readLines,
    'extra-index-url =\n  https://dummy@r.example',
    'extra-index-url =\n  https://r.example',
  ],
  ['a password with an @', readLines, 'GOPROXY=https://u:du@mmy@r.example,off', 'GOPROXY=https://r.example,off'],
  ["Cargo's token", readToml, '[registries]\na = { token = "dummy", kept = 1 }', '[registries.a]\nkept = 1\n'],
  ['a comment in TOML', readToml, 'kept = 1 # token = "dummy"', 'kept = 1\n'],
  ['broken TOML', readToml, '[kept\ntoken = "dummy"', '[kept'],
  [
    "Berry's scope",
    readYaml,
    'npmScopes:\n  a: { npmAuthIdent: "u:dummy", kept: 1 }',
    'npmScopes:\n  a:\n    kept: 1\n',
  ],
  ["a variable's fallback", readYaml, 'npmAuthToken: ${A:-dummy}\nkept: 1', 'kept: 1\n'],
  ['a server', readMavenXml, server('<password>dummy</password>'), '<settings><x>kept</x></settings>'],
  [
    'a header',
    readMavenXml,
    server('<httpHeaders><value>dummy</value></httpHeaders>'),
    '<settings><x>kept</x></settings>',
  ],
  ['a property', readMavenXml, '<p><gpg.passphrase>dummy</gpg.passphrase></p>', '<p></p>'],
  ['a Gradle property', readGradleProperties, 'aPassword=dummy\nkept=1', 'aPassword=hidden\nkept=1'],
  ['an init script', readGradleScript, 'maven { credentials { password "dummy" } }', ''],
  ['insteadOf', readGitConfig, '[url "https://dummy@g.example/"]\n\ta = b', '[url "https://g.example/"]\n\ta = b'],
  ['a header of git', readGitConfig, '[http]\n\textraHeader = Authorization: dummy', '[http]\n'],
  ['a helper', readGitConfig, '[credential]\n\thelper = "!echo password=dummy"', '[credential]\n'],
  ['Bundler', readBundlerConfig, 'BUNDLE_GEMS__EXAMPLE: "u:dummy"\nBUNDLE_JOBS: "4"', 'BUNDLE_JOBS: "4"'],
  ['NuGet', readNugetConfig, '<c><packageSourceCredentials>dummy</packageSourceCredentials></c>', '<c></c>'],
])('the copy loses %s, and an install keeps it', (_, read, text, copy) => {
  expect(read(text, false)).toMatchObject({ hasLogin: true, copy });
  expect(read(text, true).copy).toBe(text);
});

test.each([
  [readLines, '//r.example/:_authToken=${NPM_TOKEN}\nalways-auth=true', ['NPM_TOKEN']],
  [readLines, 'index-url=https://${WHO}:${WORD}@r.example/', ['WHO', 'WORD']],
  [readYaml, 'npmAuthToken: "${A:-}" # a remark', ['A']],
  [readToml, '[install.scopes]\na = { token = "$A" }', ['A']],
  [
    readGitConfig,
    '[credential "https://g.example"]\n\thelper = store\n[user]\n\tsigningKey = ABC\n[url "ssh://git@g.example"]',
    [],
  ],
  [readGradleScript, 'credentials { password = System.getenv("A") }', ['A']],
  [readBundlerConfig, 'BUNDLE_BUILD__PG: "--with-pg"', []],
])('a file with no login of its own stays as it is: %#', (read, text, logins) => {
  expect(read(text, false)).toMatchObject({ hasLogin: false, copy: text, logins });
});

test("Maven's servers name their variables, and its examples are no login", () => {
  const text = `<!-- <password>repopwd</password> -->${server('<password>${env.A}</password>')}`;
  expect(readMavenXml(text, true)).toMatchObject({ hasLogin: false, logins: ['A'] });
});

test.each([
  [readLines, 'https-proxy=http://p.example:8080\nnoproxy=a', 'noproxy=a'],
  [readLines, 'GOPROXY=off', 'GOPROXY=off'],
  [readYaml, 'httpsProxy: http://p.example\na: 1', 'a: 1\n'],
  [readGradleProperties, 'systemProp.https.proxyHost=p.example\na=1', 'a=1'],
  [readMavenXml, '<s><proxies><proxy><host>p.example</host></proxy></proxies></s>', '<s></s>'],
])("the owner's proxy is left out for an install too: %#", (read, text, copy) => {
  expect(read(text, true)).toMatchObject({ hasLogin: false, addresses: [], copy });
});

test.each([
  ['.npmrc', readLines, '@a:registry=https://yes.example/npm/\n# registry=https://no.example'],
  ['go env', readLines, 'GOPROXY=https://u:p@yes.example|direct'],
  ['.yarnrc.yml', readYaml, 'npmScopes: { a: { npmRegistryServer: "https://yes.example" } }'],
  ["Cargo's config", readToml, '[source.a]\nregistry = "sparse+https://yes.example/"'],
  ['uv', readPyproject, '[project.urls]\na = "https://no.example"\n[[tool.uv.index]]\nurl = "https://yes.example"'],
  [
    'Poetry',
    readPyproject,
    '[tool.poetry]\nhomepage = "https://no.example"\nsource = [{ url = "https://yes.example" }]',
  ],
  [
    'pom.xml',
    readMavenXml,
    `<project><url>https://no.example</url><properties><at>https://yes.example</at></properties>
      <repositories><repository><url>\${at}/maven</url></repository></repositories>
      <!-- <repository><url>https://no.example</url></repository> -->
      <distributionManagement><repository><url>https://no.example</url></repository></distributionManagement></project>`,
  ],
  [
    'a mirror',
    readMavenXml,
    '<mirrors><mirror><mirrorOf>*</mirrorOf><url>https://yes.example</url></mirror></mirrors>',
  ],
  ['a wrapper', readWrapper, '# https://no.example\ndistributionUrl=https\\://yes.example/a.zip'],
  ['build.gradle', readGradleScript, 'pom { url = "https://no.example" }\nmaven { url = uri("https://yes.example") }'],
  ['build.gradle.kts', readGradleScript, '// maven("https://no.example")\nmaven("https://yes.example")'],
  ['nuget.config', readNugetConfig, '<packageSources><add key="a" value="https://yes.example/v3" /></packageSources>'],
  [
    'package-lock.json',
    readLockFile,
    '"resolved": "https://yes.example/a.tgz", "funding": { "url": "https://no.example" }',
  ],
  ['pnpm-lock.yaml', readLockFile, 'resolution: {tarball: https://yes.example/a}\ndeprecated: see https://no.example'],
  ['yarn.lock', readLockFile, '  resolved "https://yes.example/a.tgz#1"'],
  ["Berry's lock", readLockFile, '  resolution: "@a/b@https://yes.example/a.git#commit=1"'],
  ['uv.lock', readLockFile, 'sdist = { url = "https://yes.example/a.tar.gz" }'],
  ['Cargo.lock', readLockFile, 'source = "git+https://yes.example/a#1"'],
  [
    "crates.io's name in Cargo.lock",
    readLockFile,
    'source = "registry+https://github.com/rust-lang/crates.io-index"\nsource = "sparse+https://yes.example/"',
  ],
])('%s gives its registries and no other host', (_, read, text) => {
  expect(read(text, true).addresses.map((address) => new URL(address).host)).toEqual(['yes.example']);
});
