// One feature from its brief to its end with the real Claude Code, against its agent calls and checks with no tldrx.
import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scriptedClaudeEnv } from '../packages/testkit/dist/index.js';
import { benchEnv, scratch, sideBySide, timed } from './measure.mjs';
import { shop, writeAll } from './shop.mjs';

const ROUNDS = 3;
const TURN_SECONDS = 2;
const SUITE_SECONDS = 1;
const CLAUDE = join(import.meta.dirname, '../packages/e2e/node_modules/@anthropic-ai/claude-code/bin/claude.exe');

// Stands in for claude in one run that is not timed. It notes each call, with the files that the call names.
const recorder = (log) => `#!${process.execPath}
const fs = require('node:fs');
const args = process.argv.slice(2);
const input = args.includes('-p') ? fs.readFileSync(0, 'utf8') : '';
const named = args.filter((arg) => arg.startsWith('/') && fs.existsSync(arg));
const files = Object.fromEntries(named.map((path) => [path, fs.readFileSync(path, 'utf8')]));
if (input) fs.appendFileSync(${JSON.stringify(log)}, JSON.stringify({ args, input, files }) + '\\n');
process.exitCode = require('node:child_process').spawnSync(${JSON.stringify(CLAUDE)}, args, { input, stdio: ['pipe', 1, 2] }).status;
`;

export default async function bench() {
  const model = fork(join(import.meta.dirname, 'scripted-model.mjs'), [String(TURN_SECONDS)]);
  const [url] = await once(model, 'message');
  try {
    return measure(url);
  } finally {
    model.disconnect();
  }
}

function measure(url) {
  const [bin, notes] = [scratch(), scratch()];
  const home = benchEnv();
  const env = { ...home, ...scriptedClaudeEnv(url, home.HOME), PATH: [bin, home.PATH].join(delimiter) };
  const test = `echo >> '${notes}/checks'; sleep ${SUITE_SECONDS}; set -e; for t in test/*.test.sh; do . "./$t"; done\n`;
  const freshShop = () => shop({ model: 'claude/sonnet' }, { env, files: { 'test.sh': test } });
  function auto() {
    const { open, tldrx, expectProved } = freshShop();
    open('--gates', 'none');
    const { ms } = tldrx('run', 'auto');
    expectProved(1);
    return ms;
  }

  writeAll(bin, { claude: recorder(join(notes, 'calls')) });
  chmodSync(join(bin, 'claude'), 0o755);
  auto();
  rmSync(join(bin, 'claude'));
  symlinkSync(realpathSync(CLAUDE), join(bin, 'claude'));
  const linesOf = (name) => readFileSync(join(notes, name), 'utf8').split('\n').slice(0, -1);
  const calls = linesOf('calls').map((line) => JSON.parse(line));
  const checks = linesOf('checks');

  function bare() {
    const at = { cwd: freshShop().cwd, env };
    const agentMs = calls.map(({ args, input, files }) => {
      const copies = scratch();
      writeAll(copies, files);
      const fresh = args.map((arg, index) =>
        args[index - 1] === '--session-id' ? randomUUID() : arg in files ? join(copies, arg) : arg,
      );
      const { ms, stdout } = timed([join(bin, 'claude'), ...fresh], { ...at, input });
      if (!stdout.includes('"structured_output"')) throw new Error(`a bare call gave no result\n${stdout}`);
      return ms;
    });
    timed(['test', '-f', 'src/S1.txt'], at);
    return [...agentMs, ...checks.map(() => timed(['sh', 'test.sh'], at).ms)].reduce((sum, ms) => sum + ms);
  }

  const [autoMs, bareMs] = sideBySide(ROUNDS, auto, bare);
  return [
    {
      work: '`run auto` with 2-second turns and a 1-second suite, against its agent calls and checks run bare',
      value: autoMs / bareMs,
      target: 1.1,
      unit: '×',
      detail: `${(autoMs / 1000).toFixed(1)} s against ${(bareMs / 1000).toFixed(1)} s; ${calls.length} calls, ${checks.length} checks`,
    },
  ];
}
