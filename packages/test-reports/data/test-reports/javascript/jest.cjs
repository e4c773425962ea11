// Jest. The reporter is added to the scheduler, because naming one in the config would turn off Jest's own choice.
'use strict';
const { createRequire } = require('node:module');
const env = require('./env.cjs');
const report = require('./report.cjs');

const WORKER_DIED = /child process exceptions|Call retries were exceeded|jest worker process .*(?:crashed|terminated)/i;

const titlesOf = ({ ancestorTitles, title }) => [...ancestorTitles, title];

function writeTests(file, tests) {
  for (const test of tests) {
    const status = ['passed', 'failed'].includes(test.status) ? test.status : 'skipped';
    report.test(file, titlesOf(test), status, test.failureMessages?.[0]);
  }
}

function createReporter(run) {
  // For each running file, the last result of each test so far. It is used only if the file never ends.
  const running = new Map();
  const writeSoFar = (file) => writeTests(file, running.get(file)?.tests.values() ?? []);
  const onExit = () => [...running.keys()].forEach(writeSoFar);
  process.on('exit', onExit);
  return {
    onRunStart: () => run.running(),
    onTestFileStart({ path }) {
      if (running.has(path)) return;
      const pending = report.pendingProblem();
      pending.set(path, 'cut off');
      running.set(path, { pending, tests: new Map() });
    },
    onTestCaseResult: ({ path }, test) => running.get(path)?.tests.set(titlesOf(test).join('\n'), test),
    onTestFileResult({ path }, { testResults, testExecError, failureMessage, numFailingTests }) {
      if (testResults.length === 0 && WORKER_DIED.test(testExecError?.message ?? '')) {
        writeSoFar(path);
        report.problem(path, 'cut off', testExecError.message);
      } else {
        writeTests(path, testResults);
        if (testExecError || (failureMessage && numFailingTests === 0))
          report.problem(path, 'broken', failureMessage || testExecError);
      }
      running.get(path)?.pending.withdraw();
      running.delete(path);
    },
    onRunComplete() {
      process.off('exit', onExit);
      run.end();
    },
    getLastError() {},
  };
}

/** Since Jest 27 the class is not exported, so it is taken from a scheduler that is never used. */
async function schedulerPrototype(core) {
  if (!core.createTestScheduler) return core.TestScheduler.prototype;
  return Object.getPrototypeOf(await core.createTestScheduler({ reporters: [] }, {}, {}));
}

/** `core` is the module @jest/core, which reads the config at the start of each run. */
function attach(core) {
  const config = createRequire(core.filename)('jest-config');
  const { readConfigs } = config;
  let run;
  let isPatched = false;

  async function patchScheduler() {
    isPatched = true;
    const prototype = await schedulerPrototype(core.exports);
    const { scheduleTests } = prototype;
    prototype.scheduleTests = function (tests, ...rest) {
      this.addReporter(createReporter(run));
      const wanted = tests.filter(({ path }) => report.isWanted(path));
      return scheduleTests.call(this, wanted, ...rest);
    };
  }

  config.readConfigs = async (argv, ...rest) => {
    const runsNothing = argv.listTests || argv.showConfig || argv.clearCache;
    if (runsNothing || !(isPatched || env.isPrepared())) return readConfigs(argv, ...rest);
    env.restore();
    run = report.startRun('Jest');
    try {
      const configs = await readConfigs(argv, ...rest);
      if (!isPatched) await patchScheduler();
      // A few files cannot reach the coverage that is asked of all.
      const changes = { bail: 0, ...(report.isNarrowed && { coverageThreshold: undefined }) };
      return { ...configs, globalConfig: Object.freeze({ ...configs.globalConfig, ...changes }) };
    } catch (error) {
      run.broken(undefined, error);
      throw error;
    }
  };
}

module.exports = { attach };
