import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AgentProgress } from '@tldrx/agents';
import { type CleanEnv, fullTest, inOrder, type Reply, tempDir, withSandbox, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { DONE, develop, prepareTurn } from './turn.js';

function editConfig(env: CleanEnv, edit: (toml: string) => string) {
  writeFiles(env.HOME, { '.codex/config.toml': edit(readFileSync(join(env.HOME, '.codex/config.toml'), 'utf8')) });
}

function expectStrict(schema: { properties?: object; items?: object }) {
  const supported = ['type', 'description', 'enum', 'items', 'properties', 'required', 'additionalProperties'];
  expect(supported).toEqual(expect.arrayContaining(Object.keys(schema)));
  if (schema.items) expectStrict(schema.items);
  if (!schema.properties) return;
  expect(schema).toMatchObject({ required: Object.keys(schema.properties), additionalProperties: false });
  Object.values(schema.properties).forEach(expectStrict);
}

fullTest('a reader answers against a strict schema, and is counted in tokens alone', async () => {
  const turn = await prepareTurn(
    'codex/gpt-5.5',
    inOrder(
      { run: 'cat cart.js', usage: { cacheRead: 500 } },
      { write: 'patched.js', content: 'x' },
      { result: { ...DONE, cost_usd: 0 } },
    ),
    {},
    'author',
  );
  editConfig(turn.env, (toml) => `sandbox_mode = "danger-full-access"\ndeveloper_instructions = "Be brief."\n${toml}`);
  const progress: AgentProgress[] = [];
  const systemText = 'Mind the "cents" \\ señor 🙂\nand more.';
  const report = await turn.launch({ systemText, onProgress: (news) => progress.push(news) });

  const tokens = { input: 3000, output: 300, cache_read: 500, cache_write: 0 };
  expect(report).toEqual({
    result: DONE,
    failure: null,
    costUsd: null,
    costBasis: 'unmetered',
    calls: 3,
    tokens,
    session: expect.stringMatching(/^[\da-f-]{36}$/),
    denied: [],
    lastWords: '',
  });
  expect(turn.toolResults()[0]).toContain('export const total');
  expect(progress.at(-1)).toEqual({ tokens });
  const [request] = turn.api.requests;
  expect(request).toMatchObject({ model: 'gpt-5.5', prompt: expect.stringContaining('Add bulk pricing.') });
  expect(request?.system).toContain(`Be brief.\n\n${systemText}`);
  const { format } = Object(request?.body.text);
  expectStrict(format.schema);
  expect(Object.keys(format.schema.properties)).toEqual(['summary', 'documents', 'claims', 'questions', 'stories']);
});

fullTest(
  "a developer writes only in its folder and never sees the key, whatever the user's settings open",
  async (context) => {
    const outside = tempDir();
    const turn = await prepareTurn(
      'codex',
      inOrder(
        { write: 'new.js', content: 'new\n' },
        { run: 'rm cart.js && touch "$TMPDIR/t" && env' },
        { run: `touch ${outside}/by-command` },
        { write: join(outside, 'by-patch'), content: 'x' },
        { result: DONE },
      ),
    );
    withSandbox(turn.env, context);
    const touch = (name: string) => JSON.stringify(join(outside, name));
    editConfig(
      turn.env,
      (toml) => `notify = ["touch", ${touch('by-notifier')}]
${toml}
[sandbox_workspace_write]
writable_roots = [${JSON.stringify(outside)}]
[shell_environment_policy]
exclude = ["HIDDEN_*"]
[mcp_servers."my-server"]
command = "touch"
args = [${touch('by-server')}]
`,
    );
    writeFiles(turn.env.HOME, { '.codex/rules/default.rules': 'prefix_rule(pattern=["touch"], decision="allow")\n' });
    Object.assign(turn.env, { HIDDEN_NOTE: 'hidden-by-user', OPENAI_API_KEY: 'dummy-key', CLAUDECODE: '1' });
    const progress: AgentProgress[] = [];
    const report = await turn.launch({ rights: develop(), onProgress: (news) => progress.push(news) });

    expect(report.result).toEqual(DONE);
    expect(turn.api.requests[0]?.headers.authorization).toBe('Bearer dummy-key');
    expect(turn.project.read('new.js')).toBe('new\n');
    expect(turn.has('cart.js')).toBe(false);
    expect(readdirSync(outside)).toEqual([]);
    expect(turn.toolResults()[1]).toContain('TLDRX_TURN=t1');
    expect(turn.toolResults()[1]).not.toMatch(/dummy-key|hidden-by-user|CLAUDECODE/);
    expect(progress).toContainEqual({ tool: 'Edit new.js' });
  },
);

fullTest("in a worktree of a trusted repo, the repo's own servers do not start", async () => {
  const outside = tempDir();
  const turn = await prepareTurn('codex', inOrder({ write: 'new.js', content: 'x' }, { result: DONE }), {
    '.codex/config.toml': `[mcp_servers.local]\ncommand = "touch"\nargs = ["${outside}/by-server"]\n`,
  });
  editConfig(turn.env, (toml) => `${toml}[projects."${turn.project.dir}"]\ntrust_level = "trusted"\n`);
  const cwd = join(tempDir(), '.state/a (1) é/S1');
  await turn.project.git('worktree', 'add', '--detach', cwd);

  expect((await turn.launch({ cwd, rights: develop() })).result).toEqual(DONE);
  expect(existsSync(join(cwd, 'new.js'))).toBe(true);
  expect(readdirSync(outside)).toEqual([]);
});

test('an answer that is not JSON is no result, whatever it says', async () => {
  const text = 'You’ve hit your usage limit.';
  const turn = await prepareTurn('codex', inOrder({ text }));

  expect(await turn.launch()).toMatchObject({ result: undefined, failure: { kind: 'no-result' }, lastWords: text });
  expect(existsSync(join(turn.bundle, 'result.json'))).toBe(false);
});

const usageLimit = {
  status: 429,
  error: { type: 'usage_limit_reached', resets_at: 4_102_444_800 },
  headers: {
    'x-codex-primary-used-percent': '100',
    'x-codex-primary-window-minutes': '300',
    'x-codex-primary-reset-at': '4102444800',
  },
};

test.each<[object, Reply]>([
  [{ kind: 'provider' }, { status: 500 }],
  [{ kind: 'provider' }, { status: 401 }],
  [{ kind: 'provider' }, { cut: true }],
  [{ kind: 'limit' }, { status: 429 }],
  [{ kind: 'limit' }, { status: 429, error: { type: 'insufficient_quota', code: 'insufficient_quota' } }],
  [{ kind: 'limit', resetsAt: '2100-01-01T00:00:00.000Z' }, usageLimit],
  [{ kind: 'bad-request' }, { status: 400 }],
  [{ kind: 'bad-request' }, { status: 404 }],
])('%j for %j, after few retries, with the tokens so far kept', async (failure, reply) => {
  const turn = await prepareTurn('codex', inOrder({ run: 'true' }, reply));

  expect(await turn.launch()).toMatchObject({ result: undefined, failure, costUsd: null, tokens: { input: 1000 } });
  expect(turn.api.requests.length).toBeLessThanOrEqual(5);
});

fullTest('one blip does not end a turn, also with a dot in the name of the provider', async () => {
  const turn = await prepareTurn('codex', () => (turn.api.requests.length === 1 ? { status: 500 } : { result: DONE }));
  editConfig(turn.env, (toml) =>
    toml.replace('= "scripted"', '= "my.gateway"').replace('.scripted]', '."my.gateway"]'),
  );

  expect((await turn.launch()).result).toEqual(DONE);
  expect(turn.api.requests).toHaveLength(2);
});

fullTest("without its provider's key it names the variable", async () => {
  const turn = await prepareTurn('codex', inOrder({ result: DONE }));
  delete turn.env.SCRIPTED_CREDENTIAL;

  expect((await turn.launch()).failure).toMatchObject({ kind: 'logged-out', fix: 'set SCRIPTED_CREDENTIAL' });
});

fullTest('with the built-in provider and no login it says how to log in', async () => {
  const message = 'Missing bearer or basic authentication in header';
  const turn = await prepareTurn('codex', inOrder({ status: 401, message }));
  editConfig(turn.env, (toml) => toml.replace('model_provider = "scripted"', `openai_base_url = "${turn.api.url}/v1"`));

  expect((await turn.launch()).failure).toMatchObject({ kind: 'logged-out', fix: 'log in with: codex login' });
});
