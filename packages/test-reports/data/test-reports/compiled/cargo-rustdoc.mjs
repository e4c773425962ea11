// Cargo starts rustdoc through this.
import { resolve } from 'node:path';
import { partPath, RUNNER, savePart, TEST_ENV } from './cargo-parts.mjs';
import { docTestText, harnessText } from './libtest.mjs';
import { exitLike, print, printError, run } from './process.mjs';
import { fromRoot } from './report.mjs';
import { messageOf } from './text.mjs';

const argv = process.argv.slice(2);
const rustdoc = TEST_ENV.RUSTDOC ?? 'rustdoc';
if (!argv.includes('--test')) exitLike(await run(rustdoc, argv, { env: TEST_ENV }));

const TERSE = /^(?:-q|--quiet|--format=terse)$/;
const isQuiet = argv.some((word, index) => argv[index - 1] === '--test-args' && TERSE.test(word));
const isDropped = (flag, value) =>
  value === RUNNER ||
  (flag === '--test-args' && (TERSE.test(value) || /^--(?:no-?capture|format)$|^(?:terse|pretty)$/.test(value)));
const args = argv.filter((word, index) => !isDropped(word, argv[index + 1]) && !isDropped(argv[index - 1], word));

const [docTests, seen] = [docTestText(), harnessText()];
const exit = await run(rustdoc, args, {
  env: { ...TEST_ENV, RUST_TEST_NOCAPTURE: undefined },
  onOutput(line) {
    seen.onLine(line, 'output');
    if (!docTests.onLine(line) || !isQuiet) print(line);
  },
  onError(line) {
    seen.onLine(line, 'error');
    printError(line);
  },
});

const tests = docTests.results.map(({ printed, path, item, status }) => {
  const file = fromRoot(resolve(path));
  return { name: item || file, file, status, message: status === 'failed' ? seen.messageOf(printed) : undefined };
});
const isExplained = exit.code === 0 || tests.some(({ status }) => status === 'failed');
const kind = !docTests.isFinished() ? 'cut off' : isExplained ? undefined : 'broken';
const problem = kind && { kind, message: messageOf(seen.errors) };
savePart(partPath(), { suite: `${TEST_ENV.CARGO_PKG_NAME} (doc)`, tests, problem });
exitLike(exit);
