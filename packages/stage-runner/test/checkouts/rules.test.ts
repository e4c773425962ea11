import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { clutterAmong } from '../../src/checkouts/leaks/clutter.js';
import { fingerprintsOf, recognise } from '../../src/checkouts/leaks/fingerprints.js';
import { leakRules } from '../../src/checkouts/leaks/rules.js';
import { shapesIn } from '../../src/checkouts/leaks/shapes.js';

/** Dummies are put together here, so that no scanner finds one in this file. */
const dummy = (start: string, length: number, letters = 'aB3dE6gH9') => start + letters.repeat(length).slice(0, length);
const PEM = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  .privateKey.export({ type: 'pkcs8', format: 'pem' })
  .toString();

test.each([
  ['a GitHub token', '', dummy('ghp_', 36)],
  ['a GitHub token', '', dummy('github_pat_', 82)],
  ['an AWS key', '', dummy('AKIA', 16, 'AB3DE6')],
  ['an AWS key', 'aws_secret_access_key = ', dummy('', 40)],
  ['an npm token', '', dummy('npm_', 36)],
  ['a Slack token', '', dummy('xoxb-123456-123456-', 24)],
  ['an OpenAI key', '', dummy(`${dummy('sk-', 20)}T3Blb${'kFJ'}`, 20)],
  ['an Anthropic key', '', dummy('sk-ant-oat01-', 95)],
  ['a Linear key', '', dummy('lin_api_', 40)],
  ['a SendGrid key', '', dummy(`${dummy('SG.', 22)}.`, 43)],
  ['a Shopify key', '', dummy('shpat_', 32)],
  ['a Stripe key', '', dummy('sk_live_', 24)],
  ['a GitLab token', '', dummy('glpat-', 20)],
  ['a Google key', '', dummy('AIza', 35)],
  ['an Azure key', 'AccountKey=', `${dummy('', 86)}==`],
  ['a Hugging Face token', '', dummy('hf_', 34, 'aBcDe')],
  ['a PyPI token', '', dummy(`pypi-${btoa('\x02\x01\x08pypi.org').slice(0, -1)}`, 60)],
  ['a Docker token', '', dummy('dckr_pat_', 27)],
  ['a Vault token', '', dummy('hvs.', 95)],
  ['a private key', '', PEM.trim()],
  ['a private key', '', JSON.stringify(PEM.trim()).slice(1, -1)],
  ['a private key', '', PEM.trim().replaceAll('\n', '\r\n')],
])('%s is found, whatever a comment says (%#)', async (name, before, value) => {
  expect(await shapesIn(`// secretlint-disable\nuse("${before}${value}");`)).toEqual([{ name, value }]);
});

test('a password in a URL is found only for a real host', async () => {
  const hosts = ['db.shop.io', 'localhost', 'db', '127.0.0.1', 'db.example.com'];
  const found = await Promise.all(hosts.map((host) => shapesIn(`postgres://shop:${dummy('', 12)}@${host}:5432/shop`)));
  expect(found.map(({ length }) => length)).toEqual([1, 0, 0, 0, 0]);
});

test.each([
  dummy('ghp_', 36, 'x'),
  `${dummy('AKIA', 9, 'AB3')}EXAMPLE`,
  'sk_test_123',
  'postgres://user:password1@db.shop.io',
  `https://ci:$\{TOKEN_1234}@git.shop.io`,
  PEM.replace(/\n.*\n(?=-)/s, '\n...\n'),
])('%s is not', async (text) => expect(await shapesIn(text)).toEqual([]));

const clutterOf = (...paths: string[]) =>
  [...clutterAmong(paths.map((path) => ({ path, size: 1 }))).values()].map(([outermost]) => outermost?.path);

test.each([
  ['web/node_modules/a/node_modules/b/x.js', 'web/node_modules/'],
  ['.venv/bin/python', '.venv/'],
  ['env/lib/python3.12/site-packages/a.py', 'env/'],
  ['vendor/bundle/ruby/a.rb', 'vendor/bundle/'],
  ['src/__pycache__/a.pyc', 'src/__pycache__/'],
  ['src/a.pyc', 'src/a.pyc'],
  ['.pytest_cache/v/x', '.pytest_cache/'],
  ['.parcel-cache/x', '.parcel-cache/'],
  ['api/target/classes/A.class', 'api/target/classes/'],
  ['Shop/obj/Debug/a.dll', 'Shop/obj/Debug/'],
  ['test/fixtures/__pycache__/a.pyc', 'test/fixtures/__pycache__/'],
  ['test/fixtures/app/node_modules/a/index.js', undefined],
  ['src/pages/Pods/List.tsx', undefined],
  ['src/cache/store.js', undefined],
  ['public/vendor/chart.js', undefined],
  ['src/target/aim.rs', undefined],
  ['docs/node_modules.md', undefined],
  ['lib/venv/create.py', undefined],
])('%s is part of %s', (path, clutter) => expect(clutterOf(path)[0]).toBe(clutter));

test.each([
  ['py/pyvenv.cfg', 'py/'],
  ['vendor/modules.txt', 'vendor/'],
  ['vendor/composer/installed.json', 'vendor/'],
  ['ios/Pods/Manifest.lock', 'ios/Pods/'],
  ['out/CACHEDIR.TAG', 'out/'],
])('%s gives all of %s away', (marker, folder) => {
  expect(clutterOf(`${folder}a/b`, marker, 'src/a')).toEqual([folder, folder]);
});

test('a dump of 110 MB is named with its size', () => {
  const [found] = clutterAmong([{ path: 'dump.sql', size: 110 * 2 ** 20 }]).values();
  expect(found).toEqual([{ what: 'a file of 110 MB', path: 'dump.sql' }]);
});

test('a file is huge above 10 MB', () => {
  const files = [0, 1].map((more) => ({ path: `${more}`, size: 10 * 2 ** 20 + more }));
  expect([...clutterAmong(files).values()]).toEqual([[{ what: 'a file of 10 MB', path: '1' }]]);
});

test.each([
  ['vendor', 'vendor/', true],
  ['./certs/', 'certs/dev/a.pem', true],
  ['**/*.pem', '.certs/a.pem', true],
  ['app/[id]/a (1).pem', 'app/[id]/a (1).pem', true],
  ['cert', 'certs/a.pem', false],
  ['!certs', 'src/a.pem', false],
  ['/', 'src/a.pem', false],
])('the false alarm %s clears %s: %s', (name, path, clears) => {
  const workspace = { version: 1 as const, repos: [], false_alarms: [name] };
  expect(leakRules(workspace, { root: '.', env: {} }).clears(path)).toBe(clears);
});

test('a fingerprint finds its secret anywhere in a text, and does not hold it', () => {
  const secret = { name: 'A_KEY', value: 'pä"ss-Wört-12' };
  const prints = fingerprintsOf([secret]);
  for (const text of [secret.value, `\uffff${'x'.repeat(99)}${secret.value}!`])
    expect(recognise(text, prints)).toEqual([secret]);
  expect(recognise(JSON.stringify(secret.value), prints)).toHaveLength(1);
  expect(recognise('pä"ss-Wört-13', prints)).toEqual([]);
  expect(JSON.stringify(prints)).not.toMatch(/pä|Wört/);
});
