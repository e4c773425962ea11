import { expect, test } from 'vitest';
import { holdsSecret, maskData, secretMask } from '../src/index.js';

const X = 'q7Zr2-mKp9';
const TOKEN = 'T9x2LmQ8vB4nK7pW3c';

test.each([
  ['DB', `jdbc:postgresql://db/shop?user=shop&password=${X}&ssl=true`],
  ['DB', `jdbc:sqlserver://db;user=shop;password={${X}};encrypt=true`],
  ['DB', `jdbc:postgresql://shop:${X}@db/shop`],
  ['DB', `jdbc:oracle:thin:shop/${X}@db:1521:shop`],
  ['DB', `shop:${X}@tcp(db:3306)/shop`],
  ['DB', `host=db password=${X} dbname=shop`],
  ['DB', `Server=db;User ID=shop;Pwd="${X}";`],
  ['REDIS', `redis://:${X}@cache:6379`],
  ['STORAGE', `DefaultEndpointsProtocol=https;AccountName=shop;AccountKey=${X};EndpointSuffix=core.windows.net`],
  ['BUS', `Endpoint=sb://shop/;SharedAccessKeyName=RootManage;SharedAccessKey=${X}`],
  ['BLOB', `https://shop.blob.core.windows.net/a?sv=2024&sig=${X}`],
  ['JAVA_OPTS', `-Xmx1g -Dspring.datasource.password=${X} -Da=b`],
  ['NOTIFY_URL', `http://127.0.0.1:4000/hook/${X}`],
  ['SLACK_URL', `https://hooks.shop.io/services/T0/B0/${X}`],
  ['AUTH_HEADER', `Bearer ${X}`],
  ['ANTHROPIC_CUSTOM_HEADERS', `X-Team: service_account\nAuthorization: Bearer ${X}`],
  ['ANTHROPIC_CUSTOM_HEADERS', `x-gateway-api-key: ${X}`],
  ['OTEL_EXPORTER_OTLP_HEADERS', `team=service_account,Authorization=Basic%20${X}`],
  ['GIT_CONFIG_VALUE_0', `AUTHORIZATION: basic ${X}`],
  ['AUTH_COOKIE', X],
  ['DB_PW', X],
  ['SSHPASS', X],
  ['SERVICES', `{\n "type": "service_account",\n "clientSecret": "${X}"\n}`],
])('%s=%s holds a secret', (name, value) => {
  expect(secretMask({ [name]: value })(`got ${X}, service_account, RootManage`)).toBe(
    'got (masked), service_account, RootManage',
  );
});

test.each([
  `https://rpc.shop.io/v3/${TOKEN}`,
  `https://${TOKEN}@git.shop.io/shop.git`,
  `https://shop.io/api/report?code=${TOKEN}&page=2`,
])('a token in %s is a secret under any name', (URL) => expect(secretMask({ URL })(TOKEN)).toBe('(masked)'));

test.each([
  ['AUTH_URL', 'http://localhost:3000/api/auth'],
  ['TOKEN_URL', 'https://oauth2.shop.io/token'],
  ['NOTIFY_URL', 'http://localhost:3000/notifications'],
  ['REPO_URL', 'https://git.shop.io/shop/My-Project-2024-backend'],
  ['BUILD_URL', 'https://git.shop.io/shop/commit/4f2a9c1e7b3d5f8a0c6e2b4d9f1a3c5e7b9d0f2a'],
  ['STRIPE_PUBLISHABLE_KEY', TOKEN],
  ['IMAGE', 'node:22-bookworm@sha256:0a1b'],
  ['CONTACT', 'mailto:operations@shop.io'],
  ['TOKEN_TTL', '86400000'],
  ['API_KEY', 'your-api-key-here'],
  ['API_KEY', `$\{OTHER_KEY}`],
  ['GOOGLE_CREDENTIALS', './service-account.json'],
  ['GOOGLE_APPLICATION_CREDENTIALS', 'service-account.json'],
  ['SSL_KEY', '/etc/ssl/private/shop.key'],
  ['PWD', '/Users/Ann/moved-away'],
  ['AUTH_REDIRECT', '/dashboard'],
  ['AUTH_TRUSTED_ORIGINS', 'http://localhost:3000,https://shop.io'],
  ['ACCESS_TOKEN_EXPIRE_MS', '86400000'],
  ['MAX_TOKENS', '10000000'],
  ['TOKEN_HEADER', 'Authorization'],
  ['AUTH_COOKIE', 'session_token'],
  ['AUTH_PASSWORD_RESET_TOKEN_TABLE', 'password_reset_tokens'],
  ['SLACK_API_URL', 'https://slack.com/api'],
  ['OLLAMA_API_KEY', 'not-needed'],
  ['HEADERS', 'Content-Type: application/json'],
  ['HELPER', 'echo "password=$GITHUB_TOKEN"'],
  ['DB', 'Server=db;Password=short;'],
])('%s=%s holds none', (name, value) => expect(secretMask({ [name]: value })(value)).toBe(value));

test.each([
  ['API_KEY', '/wJalr/XUtn/FEMI/K7MDENG'],
  ['API_KEY', '/0a1b2c3d4e5f6a7b8c9d'],
  ['DB_PASSWORD', '40917263'],
  ['NTFY_URL', 'https://ntfy.shop.io/builds'],
])('%s=%s only looks harmless', (name, value) => expect(secretMask({ [name]: value })(value)).toBe('(masked)'));

test('a password is known with and without the escapes of a URL', () => {
  const [plain, escaped] = ['p@ss/w0rd&x', 'p%40ss%2Fw0rd%26x'];
  for (const env of [{ DB: `postgres://shop:${escaped}@db` }, { DB_PASSWORD: plain }, { DB: `A=b;Password=${plain};` }])
    expect(secretMask(env)(`${plain} ${escaped}`)).toBe('(masked) (masked)');
});

test('the first and last lines of a private key, which every key has, are no secret', () => {
  const [begin, end] = ['BEGIN', 'END'].map((word) => `-----${word} PRIVATE KEY-----`);
  const mask = secretMask({ SIGNING_KEY: [begin, TOKEN, end].join('\\n') });
  expect(mask(`${begin}\n${TOKEN}\n${end}`)).toBe(`${begin}\n(masked)\n${end}`);
});

test('a word is held only where it stands alone', () => {
  const held = ['src/inventory/a.py', 'pw = "inventory"'].map((text) =>
    holdsSecret(text, { name: 'DB_PASS', value: 'inventory' }),
  );
  expect(held).toEqual([false, true]);
});

test('of a command on the record, the env is masked and the line is not', () => {
  const commands = { test: { steps: [`check ${X}`], env: { API_TOKEN: X, PORT: 1 } }, lint: null };
  expect(maskData({ commands }, secretMask({ API_TOKEN: X })).commands).toEqual({
    test: { steps: [`check ${X}`], env: { API_TOKEN: '(masked)', PORT: 1 } },
    lint: null,
  });
});
