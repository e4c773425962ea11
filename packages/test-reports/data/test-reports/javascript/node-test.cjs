// node:test. A reporter cannot be added without changing the project's own, and `node --test` loses a file's last
// events when the file exits. So the events are taken in the process that runs the tests.
'use strict';
const { basename } = require('node:path');
const { Readable } = require('node:stream');
const env = require('./env.cjs');
const report = require('./report.cjs');

const { setImmediate } = globalThis;
const isLoaded = (name) => process.moduleLoadList.includes(`NativeModule ${name}`);
const isSet = (directive) => directive !== undefined && directive !== false;

function mainFile() {
  try {
    return require.resolve(process.argv[1]);
  } catch {
    return undefined;
  }
}

/** Gives the stream of test events just before its first event. */
function findStream(onFound) {
  Readable.prototype.emit = function (event, ...args) {
    if (typeof event === 'string' && event.startsWith('test:')) {
      delete Readable.prototype.emit;
      onFound(this, args[0]);
    }
    return Object.getPrototypeOf(Readable.prototype).emit.call(this, event, ...args);
  };
}

/** Whether an event stands for a whole file, as those of `node --test` and of a failed top-level hook do. */
const isFileEvent = ({ nesting, name, file }) =>
  nesting === 0 && Boolean(file) && basename(file) === basename(name ?? '');

/** Until `end`, the file is cut off, or broken if an error is what ends the process. */
function startFile(file) {
  const pending = report.pendingProblem();
  const state = { hasEnded: false, hasFailed: false, error: undefined };
  const set = (kind, error) => state.hasEnded || pending.set(file, kind, error);
  set('cut off');
  process.on('uncaughtExceptionMonitor', (error) => {
    state.error = error;
    set('broken', error);
    setImmediate(() => set('cut off')).unref();
  });
  const end = () => {
    state.hasEnded = true;
    pending.withdraw();
  };
  process.on('exit', (code) => {
    if (!state.hasEnded || state.hasFailed || code === 0) return;
    report.problem(file, 'broken', state.error ?? `It exited with code ${code}, though no test failed.`);
  });
  return Object.assign(state, { end });
}

/** With no `main`, the process runs many files. */
function record(stream, main, state) {
  const titles = [];
  let file = main;
  const broken = (where, error) => {
    state.hasFailed = true;
    report.problem(where, 'broken', error);
  };
  const onResult = (data, status) => {
    const { error, type } = data.details ?? {};
    const cause = error?.cause ?? error;
    const isSkipped = isSet(data.skip) || isSet(data.todo);
    const hasFailed = status === 'failed' && !isSkipped;
    if (!main && !data.file) {
      // Node 22 gives a file that did not load only as a name.
      if (hasFailed) broken(data.name, cause);
    } else if (isFileEvent(data) && (!main || error?.failureType === 'hookFailed')) {
      if (hasFailed) broken(main ?? data.file, cause);
    } else if (type === 'suite') {
      if (hasFailed && !['subtestsFailed', 'cancelledByParent'].includes(error?.failureType)) broken(file, cause);
    } else {
      state.hasFailed ||= hasFailed;
      report.test(file, [...titles.slice(0, data.nesting), data.name], isSkipped ? 'skipped' : status, cause);
    }
  };
  stream.on('test:start', (data) => {
    titles[data.nesting] = data.name;
    if (data.nesting === 0) file = main ?? data.file;
  });
  stream.on('test:pass', (data) => onResult(data, 'passed'));
  stream.on('test:fail', (data) => onResult(data, 'failed'));
  stream.on('test:diagnostic', ({ message }) => {
    if (/^\w+: .* generated asynchronous activity after the test ended/.test(message)) broken(main, message);
  });
  stream.on('test:plan', ({ nesting }) => nesting === 0 && state.end());
}

/** A file that uses no node:test counts as one test if it asserts. Any other is a helper that the glob took in. */
function endPlainFile(file, state, code, hasDrained) {
  const usesNodeTest = isLoaded('internal/test_runner/harness');
  const failedAssertion = state.error?.code === 'ERR_ASSERTION';
  if (!usesNodeTest && isLoaded('assert') && (code === 0 || failedAssertion)) {
    state.hasFailed = code !== 0;
    report.test(file, ['the whole file'], code === 0 ? 'passed' : 'failed', state.error);
    state.end();
  } else if (hasDrained) state.end();
}

/** For a process that `node --test` started. Returns what to call once node:test is in use. */
function attachToFile() {
  env.restore();
  const file = mainFile();
  const state = startFile(file);
  let hasTests = false;
  let hasDrained = false;
  process.on('beforeExit', () => {
    hasDrained = true;
  });
  process.prependListener('exit', (code) => hasTests || endPlainFile(file, state, code, hasDrained));
  return () => {
    hasTests = true;
    findStream((stream) => record(stream, file, state));
  };
}

/** The files that are not wanted get a process that does nothing, so the runner's own choice of files stands. */
function leadFiles() {
  env.prepare();
  const run = report.startRun('node --test');
  env.onSpawn((options) => {
    if (!options.envPairs?.some((pair) => pair.startsWith('NODE_TEST_CONTEXT='))) return;
    // From here on, each file speaks for itself.
    run.end();
    if (options.args.slice(1).some(report.isWanted)) return;
    Object.assign(options, { file: '/bin/sh', args: ['sh', '-c', ':'] });
  });
}

/** For any other process that uses node:test: it starts a process for each file, or else runs tests itself. */
function attach() {
  if (process.execArgv.includes('--test') && !/test-isolation[= ]none/.test(allOptions())) return leadFiles();
  env.restore();
  const main = process.execArgv.includes('--test') ? undefined : mainFile();
  const state = startFile(main);
  findStream((stream, first) => {
    if (!main || !isFileEvent(first) || first.line !== 1 || first.column !== 1) return record(stream, main, state);
    // A script that calls `run()`. Its exit code is that of the files.
    state.hasFailed = true;
    state.end();
    leadFiles();
  });
}

const allOptions = () => `${process.env.NODE_OPTIONS} ${process.execArgv.join(' ')}`;

module.exports = { attach, attachToFile };
