// Vitest. `--reporter` would replace the project's reporters, so the results are taken from its state after the run.
'use strict';
const Module = require('node:module');
const { pathToFileURL } = require('node:url');
const env = require('./env.cjs');
const report = require('./report.cjs');

const STATUS = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'skipped' };

/** Returns whether each test below the suite has a result, or a failure that explains why not. */
function writeSuite(suite, file, titles) {
  const [error] = suite.result?.errors ?? [];
  if (error) report.problem(file, 'broken', error);
  let isWhole = true;
  for (const task of suite.tasks ?? []) {
    const own = [...titles, task.name];
    const status = STATUS[task.result?.state] ?? STATUS[task.mode];
    if (task.type === 'suite') isWhole = writeSuite(task, file, own) && isWhole;
    else if (status) report.test(file, own, status, task.result?.errors?.at(-1));
    else isWhole = false;
  }
  return isWhole || Boolean(error) || STATUS[suite.mode] === 'skipped';
}

function writeResults({ state }) {
  for (const file of state.getFiles()) {
    const hasEnded = (STATUS[file.result?.state] ?? STATUS[file.mode]) !== undefined;
    if (!writeSuite(file, file.filepath, []) || !hasEnded) report.problem(file.filepath, 'cut off');
  }
  for (const error of state.getUnhandledErrors()) report.problem(error?.VITEST_TEST_PATH, 'broken', error);
}

function narrow(project) {
  const { globTestFiles } = project;
  const wanted = (files) => files.filter(report.isWanted);
  project.globTestFiles = async (...args) => {
    const found = await globTestFiles.apply(project, args);
    // Vitest 1 gives one list.
    if (Array.isArray(found)) return wanted(found);
    return { ...found, testFiles: wanted(found.testFiles), typecheckTestFiles: wanted(found.typecheckTestFiles) };
  };
}

function configure(vitest) {
  for (const { config } of [vitest, ...vitest.projects]) config.bail = 0;
  // With fewer files, a shard would get some that belong to another.
  if (!report.isNarrowed || vitest.config.shard) return;
  vitest.projects.forEach(narrow);
  vitest.config.passWithNoTests = true;
  // A few files cannot reach the coverage that is asked of all.
  if (vitest.config.coverage) vitest.config.coverage.thresholds = undefined;
}

function patch(Vitest) {
  env.restore();
  const { start } = Vitest.prototype;
  Vitest.prototype.start = async function (...args) {
    Vitest.prototype.start = start;
    if (this.mode === 'benchmark') return start.apply(this, args);
    const run = report.startRun('Vitest');
    const onExit = () => writeResults(this);
    configure(this);
    // Vitest 1 and 2 exit at once when they find no file.
    const { runFiles } = this;
    this.runFiles = (...files) => {
      run.running();
      return runFiles.apply(this, files);
    };
    process.on('exit', onExit);
    try {
      const result = await start.apply(this, args);
      run.end();
      return result;
    } catch (error) {
      if (error?.code === 'VITEST_FILES_NOT_FOUND' && this.config.passWithNoTests) run.end();
      else run.broken(undefined, error);
      throw error;
    } finally {
      process.off('exit', onExit);
      writeResults(this);
    }
  };
}

/** Not every version exports the class, so a load hook has its module hand it over. */
function attach() {
  const hooks = require.resolve('./vitest-hooks.mjs');
  // `register` warns from Node 25 on, and `registerHooks` is missing or young before.
  const inThread = Number.parseInt(process.versions.node, 10) >= 25;
  const registered = inThread ? Module.registerHooks(require(hooks).inThread) : Module.register?.(pathToFileURL(hooks));
  process.once('tldrx:vitest', (Vitest) => {
    registered?.deregister?.();
    patch(Vitest);
  });
}

module.exports = { attach };
