// biome-ignore-all lint/suspicious/noTemplateCurlyInString: npm fills these in.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { tempDir, writeFiles } from '@tldrx/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { sandboxPolicy } from '../src/index.js';
import { accessAt } from '../src/policy.js';
import { aPlace, confinedPlace } from './place.js';

const LOGINS = {
  '.npmrc': '//npm.example/:_authToken=dummy-login\nsave-exact=true',
  '.yarnrc.yml': 'npmAuthToken: dummy-login',
  '.netrc': 'machine go.example password dummy-login',
  '.config/pip/pip.conf': '[global]\nindex-url=https://u:dummy-login@pip.example/simple',
  '.config/uv/uv.toml': 'index-url = "https://u:dummy-login@uv.example:8443/simple"',
  '.config/composer/auth.json': '{ "bearer": { "php.example": "dummy-login" } }',
  '.cargo/credentials.toml': '[registries.a]\ntoken = "dummy-login"',
  '.cargo/config.toml': '[registries.b]\ntoken = "dummy-login"',
  '.m2/settings.xml': '<settings><servers><server><password>dummy-login</password></server></servers></settings>',
  '.gradle/gradle.properties': 'aPassword=dummy-login',
  '.gitconfig.local': '[github]\n\ttoken = dummy-login',
};

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : entry.isFile() ? [path] : [];
  });

test.each(['agent', 'check'])('no login is in reach of the use %s, or in its policy', (use) => {
  const variables = {
    PIP_INDEX_URL: 'https://u:dummy-login@env.example/simple',
    GOPROXY: 'https://u:dummy-login@go.example',
    UV_INDEX_A_PASSWORD: 'dummy-login',
    CARGO_REGISTRIES_A_TOKEN: 'dummy-login',
    PLAIN_NAME: 'dummy-login',
  };
  const place = aPlace({ ...variables, MAVEN_OPTS: '-Xmx1g -Da.password=dummy-login' });
  const { HOME } = place.env;
  writeFiles(HOME, {
    ...LOGINS,
    '.gitconfig': '[include]\n\tpath = .gitconfig.local',
    '.config/tool/settings': 'kept',
  });
  writeFiles(place.root, { 'web/.npmrc': '//npm.example/:_authToken=${PLAIN_NAME}' });

  const install = sandboxPolicy({ ...place, use: 'install' });
  const policy = sandboxPolicy({ ...place, use });
  const inReach = (one) =>
    filesIn(HOME).filter(
      (file) => ['read', 'write'].includes(accessAt(one, file)) && readFileSync(file, 'utf8').includes('dummy-login'),
    );
  expect(inReach(policy)).toEqual([]);
  expect(inReach(install)).toEqual(expect.arrayContaining(Object.keys(LOGINS).map((name) => join(HOME, name))));
  expect(JSON.stringify([policy, install])).not.toContain('dummy-login');
  expect(policy.hiddenVariables).toEqual(expect.arrayContaining(Object.keys(variables)));
  expect(install.hiddenVariables.filter((name) => name in variables)).toEqual([]);
  expect(Object.keys(install.variables).filter((name) => name in variables)).toEqual([]);

  expect(policy.variables).toMatchObject({ PIP_INDEX_URL: 'https://env.example/simple', PLAIN_NAME: '' });
  expect(policy.variables.MAVEN_OPTS).toMatch(/^-Xmx1g -Duser\.home=/);
  expect(readFileSync(policy.variables.npm_config_userconfig, 'utf8')).toBe('save-exact=true');
  expect(readFileSync(join(policy.variables.XDG_CONFIG_HOME, 'tool/settings'), 'utf8')).toBe('kept');
  expect(policy.hosts).toEqual(expect.arrayContaining(['pip.example', 'uv.example:8443', 'env.example', 'go.example']));
});

test("registries come from the owner's checkout, and never from the story's folder", () => {
  const place = aPlace();
  writeFiles(place.root, { 'requirements.txt': '-i https://owner.example/\n--extra-index-url http://localhost:3141/' });
  writeFiles(place.folder, { '.npmrc': 'registry=https://story.example/' });
  const { hosts, ports } = sandboxPolicy(place);
  expect(hosts.filter((host) => /example|localhost/.test(host))).toEqual(['owner.example']);
  expect(ports).toEqual([3141]);
});

test("no use can write to an install's settings, nor an agent to the checks' cache", () => {
  const place = aPlace();
  const [agent, check, install] = ['agent', 'check', 'install'].map((use) => sandboxPolicy({ ...place, use }));
  const { CARGO_HOME, GRADLE_USER_HOME, MAVEN_USER_HOME, npm_config_cache } = install.variables;
  for (const policy of [agent, check, install])
    for (const home of [CARGO_HOME, GRADLE_USER_HOME, MAVEN_USER_HOME])
      expect(accessAt(policy, home)).not.toBe('write');
  expect([agent, check].map((policy) => accessAt(policy, npm_config_cache))).toEqual(['read', 'write']);
  expect(accessAt(check, agent.variables.npm_config_cache)).toBe('hidden');
});

test('links that a command left in a cache lead tldrx nowhere', () => {
  const place = aPlace();
  const { XDG_CACHE_HOME: cache, PRE_COMMIT_HOME: store } = sandboxPolicy(place).variables;
  const outside = tempDir();
  writeFiles(outside, { file: 'as it was' });
  for (const name of readdirSync(cache)) {
    rmSync(join(cache, name), { recursive: true });
    symlinkSync(join(outside, name), join(cache, name));
  }
  symlinkSync(join(outside, 'file'), join(store, 'db.db'));
  writeFiles(place.env.HOME, { ...LOGINS, '.cache/pre-commit/db.db': 'hooks' });
  expect(JSON.stringify(sandboxPolicy(place))).not.toContain(outside);
  expect(readdirSync(outside)).toEqual(['file']);
  expect(readFileSync(join(outside, 'file'), 'utf8')).toBe('as it was');
  expect(readFileSync(join(store, 'db.db'), 'utf8')).toBe('hooks');
});

test("pnpm's store has one path for an install and an agent, and a git call does not move it", () => {
  const place = { ...aPlace(), scratch: tempDir() };
  const variablesOf = (use) => sandboxPolicy({ ...place, use }).variables;
  const store = variablesOf('install').npm_config_store_dir;
  const agent = variablesOf('agent');
  variablesOf('check');
  expect(agent.npm_config_store_dir).toBe(store);
  expect(realpathSync(dirname(store))).toBe(agent.XDG_CACHE_HOME);
});

test('a copy goes when the file that it stood for does', () => {
  const place = aPlace();
  writeFiles(place.env.HOME, LOGINS);
  const copy = sandboxPolicy(place).variables.npm_config_userconfig;
  rmSync(join(place.env.HOME, '.npmrc'));
  expect(sandboxPolicy(place).variables.npm_config_userconfig).toBeUndefined();
  expect(existsSync(copy)).toBe(false);
});

/** Serves @shop/private to whoever has the token, and notes each login that it is shown. */
async function privateRegistry() {
  const folder = tempDir();
  mkdirSync(join(folder, 'package'));
  const manifest = { name: '@shop/private', version: '1.0.0' };
  writeFiles(folder, {
    'package/package.json': JSON.stringify(manifest),
    'package/index.js': 'console.log("private")',
  });
  const archive = execFileSync('tar', ['-cz', 'package'], { cwd: folder });
  const logins = [];
  const server = createServer(({ url, headers }, response) => {
    logins.push(headers.authorization);
    const versions = { '1.0.0': { ...manifest, dist: { tarball: `http://${headers.host}/private.tgz` } } };
    if (headers.authorization !== 'Bearer dummy-login') response.writeHead(401).end('{}');
    else
      response.end(
        url.endsWith('.tgz') ? archive : JSON.stringify({ ...manifest, 'dist-tags': { latest: '1.0.0' }, versions }),
      );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { logins, host: `127.0.0.1:${server.address().port}` };
}

test.for(['dummy-login', '${NPM_TOKEN}'])("npm's login %s reaches the install alone", async (token, context) => {
  const { sh, env, folder } = confinedPlace(context, { NPM_TOKEN: 'dummy-login' });
  const { host, logins } = await privateRegistry();
  writeFiles(env.HOME, { '.npmrc': `audit=false\n@shop:registry=http://${host}/\n//${host}/:_authToken=${token}\n` });
  writeFiles(folder, { 'package.json': '{ "dependencies": { "@shop/private": "1.0.0" } }' });
  expect(await sh('npm install', { use: 'install' })).toMatchObject({ exitCode: 0 });
  expect(new Set(logins.splice(0))).toEqual(new Set(['Bearer dummy-login']));

  for (const use of ['check', 'agent']) {
    const script = 'node node_modules/@shop/private; env; grep -rs "dummy-l[o]gin" ~; npm view @shop/private';
    const { output } = await sh(script, { use });
    expect(output).toMatch(/^private\n[\s\S]*E401/);
    expect(output).not.toContain('dummy-login');
    expect(new Set(logins.splice(0))).toEqual(new Set([undefined]));
  }
  expect(existsSync(join(env.HOME, '.npm'))).toBe(false);
});
