// The two ways by which the preload reaches a process: NODE_OPTIONS, and a `node` on the PATH that puts it back there.
'use strict';
const { flag, shimFolder, testVariables } = require('./settings.json');

const { env } = process;
let prepared = false;

const withoutShim = (path) => path.split(':').filter((folder) => folder !== shimFolder);
const withShim = (path) => [shimFolder, ...withoutShim(path)].join(':');

/** Whether a test in another language started this process. */
const isInsideTest = () => testVariables.some((name) => name in env);

/** Runners that this process starts will report. */
function prepare() {
  prepared = true;
  if (!env.NODE_OPTIONS?.includes(flag)) env.NODE_OPTIONS = env.NODE_OPTIONS ? `${flag} ${env.NODE_OPTIONS}` : flag;
  if (shimFolder && env.PATH) env.PATH = withShim(env.PATH);
}

/** What this process starts from now on is a test's doing, and gets the environment as it would be without tldrx. */
function restore() {
  prepared = false;
  const options = (env.NODE_OPTIONS ?? '').replace(`${flag} `, '').replace(flag, '');
  if (options) env.NODE_OPTIONS = options;
  else delete env.NODE_OPTIONS;
  if (env.PATH) env.PATH = withoutShim(env.PATH).join(':');
}

/** `change` may edit the options of each child. This is the one call that all ways to start one go through. */
function onSpawn(change) {
  const { prototype } = require('node:child_process').ChildProcess;
  const { spawn } = prototype;
  prototype.spawn = function (options) {
    change(options);
    return spawn.call(this, options);
  };
}

/** A package manager may put a `node` of its own before the shim. */
function keepShimFirst() {
  if (!shimFolder) return;
  onSpawn((options) => {
    options.envPairs &&= options.envPairs.map((pair) =>
      pair.startsWith('PATH=') ? `PATH=${withShim(pair.slice('PATH='.length))}` : pair,
    );
  });
}

module.exports = { isInsideTest, isPrepared: () => prepared, keepShimFirst, onSpawn, prepare, restore };
