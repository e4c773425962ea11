import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fullTest, inOrder, tempDir, writeFiles } from '@tldrx/testkit';
import { expect, test } from 'vitest';
import { DONE, prepareTurn, RAN } from './turn.js';

fullTest(
  'with the sandbox off a reader has a full shell and the file tools, and a mention attaches nothing',
  async () => {
    const outside = tempDir();
    writeFiles(outside, { 'diary.txt': 'private words', 'notes.txt': 'open words' });
    const turn = await prepareTurn(
      'sonnet',
      inOrder(
        { tool: 'Read', input: { file_path: join(outside, 'notes.txt') } },
        { write: join(outside, 'new.js'), content: 'x' },
        { run: `for f in $(ls *.js); do cp $f ${outside}/$f; done; node -e 'console.log(1 + 1)' | cat` },
        { result: DONE },
      ),
    );
    writeFiles(turn.bundle, { 'prompt.md': `/cart is broken; see @${outside}/diary.txt` });
    const report = await turn.launch();

    expect(turn.toolResults()).toEqual([expect.stringContaining('open words'), expect.any(String), '2']);
    expect(JSON.stringify(turn.api.requests)).not.toContain('private words');
    expect(readdirSync(outside).sort()).toEqual(['cart.js', 'diary.txt', 'new.js', 'notes.txt']);
    expect(report).toMatchObject({ result: DONE, denied: [] });
  },
);

test('a developer keeps its whole worktree after a cd, whatever the path holds', async () => {
  const cwd = join(tempDir(), '.local/state/a (1) [x] é/S1');
  const script = inOrder({ run: 'cd src' }, { write: join(cwd, 'top.js'), content: 'x' }, { result: DONE });
  const turn = await prepareTurn('sonnet', script, { 'src/a.js': '' });
  await turn.project.git('worktree', 'add', '--detach', cwd);

  expect((await turn.launch({ cwd, rights: { kind: 'develop' } })).denied).toEqual([]);
  expect(existsSync(join(cwd, 'top.js'))).toBe(true);
});

fullTest("the user's provider settings and deny rules hold; hooks and an outer session do not", async () => {
  let settingsFile = { path: '', mode: 0 };
  const replies = inOrder({ run: 'touch made' }, { run: './banned.sh' }, { run: './env.sh' }, { result: DONE });
  const turn = await prepareTurn(
    'claude',
    (request) => {
      const path = join(JSON.parse(turn.inBundle('launch.json')).scratch, 'settings.json');
      settingsFile = { path, mode: statSync(path).mode & 0o777 };
      return replies(request);
    },
    { 'env.sh': '#!/bin/sh\nenv\n', 'banned.sh': RAN },
  );
  const { env, project } = turn;
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: `touch ${project.dir}/hooked` }] }] };
  const settings = {
    apiKeyHelper: 'echo key-from-helper',
    model: 'haiku',
    env: { ANTHROPIC_BASE_URL: turn.api.url },
    permissions: { deny: ['Bash(./banned.sh *)'] },
    hooks,
  };
  writeFiles(env.HOME, { '.claude/settings.json': `\uFEFF${JSON.stringify(settings)}` });
  project.write({ '.claude/settings.json': JSON.stringify({ hooks }) });
  delete env.ANTHROPIC_API_KEY;
  // Where the requests would go, to no answer, if the setting were lost.
  env.ANTHROPIC_BASE_URL = `${turn.api.url}/wrong`;
  for (const name of [
    'CLAUDE_CODE_SESSION_ID',
    'CLAUDE_CODE_ENTRYPOINT',
    'CLAUDE_PROJECT_DIR',
    'CLAUDE_CODE_SSE_PORT',
  ]) {
    env[name] = 'outer-session';
  }
  const report = await turn.launch({ rights: { kind: 'develop' } });

  expect(report.result).toEqual(DONE);
  expect(turn.api.requests[0]?.headers['x-api-key']).toBe('key-from-helper');
  expect(turn.api.requests[0]?.model).toContain('haiku');
  expect([turn.has('made'), turn.has('hooked')]).toEqual([true, false]);
  expect(report.denied).toEqual([{ tool: 'Bash', text: './banned.sh', allow: null }]);
  expect(turn.toolResults()[2]).toContain('TLDRX_TURN=t1');
  expect(turn.toolResults()[2]).not.toContain('outer-session');
  expect(settingsFile.mode).toBe(0o600);
  expect(settingsFile.path.startsWith(`${env.TMPDIR}/`)).toBe(true);
  expect(existsSync(settingsFile.path)).toBe(false);
  for (const name of readdirSync(turn.bundle)) {
    expect(readFileSync(join(turn.bundle, name), 'utf8')).not.toContain('key-from-helper');
  }
});
