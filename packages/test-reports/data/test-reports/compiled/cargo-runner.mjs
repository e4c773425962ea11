// Cargo starts each test binary through this. Results come from the harness's log, to which no test prints.
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { partPath, savePart, TEST_ENV } from './cargo-parts.mjs';
import { harnessText, readLog } from './libtest.mjs';
import { exitLike, print, printError, run } from './process.mjs';
import { messageOf } from './text.mjs';

/** From the help of the standard harness. Another, or a later one with no `--logfile`, might refuse the flag. */
const SIGNS = ['Write logs to the specified file', 'RUST_TEST_NOCAPTURE'];
const DEPRECATION = 'warning: `--logfile` is deprecated';

async function canLog(program) {
  let [missing, before] = [SIGNS, Buffer.alloc(0)];
  for await (const chunk of createReadStream(program, { highWaterMark: 2 ** 20 })) {
    const bytes = Buffer.concat([before, chunk]);
    missing = missing.filter((sign) => !bytes.includes(sign));
    if (missing.length === 0) return true;
    before = chunk.subarray(-100);
  }
  return false;
}

const [program, ...args] = process.argv.slice(2);
const path = partPath();
const log = `${path}.log`;
const hasLog = await canLog(program);
const seen = harnessText();
const exit = await run(program, hasLog ? ['--logfile', log, ...args] : args, {
  env: TEST_ENV,
  onOutput(line) {
    seen.onLine(line, 'output');
    print(line);
  },
  onError(line) {
    const text = line.startsWith(DEPRECATION) ? line.slice(DEPRECATION.length).replace(/^\n/, '') : line;
    seen.onLine(text, 'error');
    printError(text);
  },
});

const message = messageOf(seen.errors) ?? (exit.signal ? `Ended by ${exit.signal}.` : `Exited with ${exit.code}.`);
if (existsSync(log)) {
  const tests = readLog(readFileSync(log, 'utf8'));
  const failed = tests.filter(({ status }) => status === 'failed');
  for (const test of failed) test.message = seen.messageOf(test.name);
  const isExplained = exit.code === 0 || failed.length > 0;
  const kind = tests.length !== seen.announced ? 'cut off' : isExplained ? undefined : 'broken';
  savePart(path, { program, tests, problem: kind && { kind, message } });
} else if (hasLog && exit.code !== 0) {
  savePart(path, { program, tests: [], problem: { kind: 'broken', message } });
} else {
  const result = exit.code === 0 ? { status: 'passed' } : { status: 'failed', message };
  savePart(path, { program, tests: [{ name: 'main', ...result }] });
}
exitLike(exit);
