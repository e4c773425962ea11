// Mocha has one reporter, so this listens to the runner beside it.
'use strict';
const { readFileSync } = require('node:fs');
const { resolve } = require('node:path');
const env = require('./env.cjs');
const report = require('./report.cjs');

const DECLARES_TESTS = /^\s*(?:describe|context|suite|it|specify|test)(?:\.\w+)?\s*\(/m;
const ROOT_HOOK = /^(?:(?:before|after)(?:Each)?|setup|teardown|suiteSetup|suiteTeardown)\s*\(/m;

/** All files share one process, so one that is not wanted may still set up those that are. */
function setsUp(file) {
  try {
    const text = readFileSync(file, 'utf8');
    return ROOT_HOOK.test(text) || !DECLARES_TESTS.test(text);
  } catch {
    return true;
  }
}

function narrowFiles(mocha) {
  const first = new Set([mocha.options.file ?? []].flat().map((file) => resolve(file)));
  const isNeeded = (file) => !mocha.options.parallel && (first.has(resolve(file)) || setsUp(file));
  const hasAny = mocha.files.some(report.isWanted);
  mocha.files = hasAny ? mocha.files.filter((file) => report.isWanted(file) || isNeeded(file)) : [];
  mocha.options.failZero = false;
}

function narrowTests(root) {
  root.suites = root.suites.filter(({ file }) => report.isWanted(file));
  root.tests = root.tests.filter(({ file }) => report.isWanted(file));
}

function turnOffBail(suite) {
  suite.bail(false);
  suite.suites.forEach(turnOffBail);
}

function record(runner, run, files) {
  const recorded = new WeakSet();
  let current;
  const onTest = (test, status, error) => {
    recorded.add(test);
    report.test(test.file, test.titlePath(), status, error);
  };
  const onFailure = (runnable, error) => {
    if (runnable.type === 'test' && !recorded.has(runnable)) return onTest(runnable, 'failed', error);
    // In parallel mode, only the error says which file did not load.
    const text = `${error?.stack ?? error?.message ?? error}`;
    const file = runnable.file ?? files.find((name) => text.includes(name));
    report.problem(file, 'broken', `${runnable.title}: ${text}`);
  };
  const onProgress = ({ file }) => {
    if (!file || file === current) return;
    current = file;
    run.running(file);
  };
  runner.on('start', () => run.running());
  runner.on('suite', onProgress);
  runner.on('test', onProgress);
  runner.on('pass', (test) => onTest(test, 'passed'));
  runner.on('pending', (test) => onTest(test, 'skipped'));
  runner.on('fail', onFailure);
  // An error after a test has passed makes Mocha give up the rest.
  runner.on('end', () => runner._abort || run.end());
}

function attach(Mocha) {
  const { loadFiles, loadFilesAsync, run: runTests } = Mocha.prototype;
  // The instance whose tests are the project's. Another that is used meanwhile belongs to one of those tests.
  let active;
  let hasRun = false;

  function begin(mocha) {
    if (active) return active.mocha === mocha ? active : undefined;
    if (!hasRun && !env.isPrepared()) return undefined;
    hasRun = true;
    env.restore();
    const session = { mocha, run: report.startRun('Mocha'), file: undefined };
    active = session;
    mocha.options.bail = false;
    if (report.isNarrowed) narrowFiles(mocha);
    mocha.suite.on('pre-require', (_, file) => {
      if (!file) return;
      session.file = file;
      session.run.running(file);
    });
    return session;
  }

  function prepareTests({ suite }) {
    if (report.isNarrowed) narrowTests(suite);
    turnOffBail(suite);
  }

  function failed(session, error) {
    session?.run.broken(session.file, error);
    throw error;
  }

  Mocha.prototype.loadFiles = function (...args) {
    const session = begin(this);
    try {
      loadFiles.apply(this, args);
    } catch (error) {
      failed(session, error);
    }
    if (session) prepareTests(this);
  };

  if (loadFilesAsync)
    Mocha.prototype.loadFilesAsync = async function (...args) {
      const session = begin(this);
      await loadFilesAsync.apply(this, args).catch((error) => failed(session, error));
    };

  Mocha.prototype.run = function (...args) {
    const session = begin(this);
    if (!session) return runTests.apply(this, args);
    prepareTests(this);
    const runner = runTests.apply(this, args);
    record(runner, session.run, this.files);
    runner.on('end', () => {
      active = undefined;
    });
    return runner;
  };
}

module.exports = { attach };
