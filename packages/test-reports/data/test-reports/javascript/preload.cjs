// Every Node process of a command loads this. It waits to see whether the process is a test runner, and changes
// nothing else in one that is not.
'use strict';
const Module = require('node:module');
const { realpathSync } = require('node:fs');
const env = require('./env.cjs');

const JEST = /\/@jest\/core\/build\/(?:index|jest)\.js$/;
const MOCHA = /\/mocha\/lib\/mocha\.c?js$/;
const VITEST = /\/vitest\/(?:vitest\.mjs|dist\/cli[\w-]*\.m?js)$/;
const PACKAGE_MANAGER = /\/(?:yarn|pnpm)[^/]*(?:\/lib\/cli\.js)?$/;

function mainFile() {
  try {
    return realpathSync(process.argv[1]);
  } catch {
    return '';
  }
}

// By what is loaded, so that a wrapper such as react-scripts or ts-mocha counts too.
function watchModules() {
  const { load } = Module.prototype;
  Module.prototype.load = function (file, ...rest) {
    const result = load.call(this, file, ...rest);
    if (JEST.test(file)) require('./jest.cjs').attach(this);
    else if (MOCHA.test(file)) require('./mocha.cjs').attach(this.exports);
    return result;
  };
}

// No hook sees the import of a built-in module. But node:test listens for `beforeExit` as soon as it has a test.
function watchNodeTest(onFound) {
  const isLoaded = () => process.moduleLoadList.includes('NativeModule internal/test_runner/harness');
  // With `--test-isolation=none`, it starts before any preload.
  if (process.listenerCount('beforeExit') > 0 && isLoaded()) return onFound();
  const onListener = (event) => {
    if (event !== 'beforeExit' || !isLoaded()) return;
    process.off('newListener', onListener);
    onFound();
  };
  process.on('newListener', onListener);
}

function start() {
  if (env.isInsideTest()) return env.restore();
  if (process.env.NODE_TEST_CONTEXT) return watchNodeTest(require('./node-test.cjs').attachToFile());
  env.prepare();
  watchModules();
  watchNodeTest(() => env.isPrepared() && require('./node-test.cjs').attach());
  const main = mainFile();
  if (VITEST.test(main)) require('./vitest.cjs').attach();
  else if (PACKAGE_MANAGER.test(main)) env.keepShimFirst();
}

if (require('node:worker_threads').isMainThread) start();
