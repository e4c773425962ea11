// Writes this process's results, one JSON object a line, each at once so that an exit loses none.
// src/javascript/read-results.ts describes the lines. What is needed is taken now, since tests replace it with mocks.
'use strict';
const { openSync, realpathSync, writeSync } = require('node:fs');
const { join, relative, resolve } = require('node:path');
const { stripVTControlCharacters } = require('node:util');
const { only, resultsFolder, root } = require('./settings.json');

const { stringify } = JSON;
const cwd = process.cwd();
const path = join(resultsFolder, `${String(process.hrtime.bigint()).padStart(20, '0')}-${process.pid}.jsonl`);
const wanted = only && new Set(only);
// When one fault fails every test, the report must stay small enough to be read.
const LONG_MESSAGES = 200;

let descriptor;
let messages = 0;
let lastId = 0;

function write(line) {
  try {
    descriptor ??= openSync(path, 'a');
    writeSync(descriptor, `${stringify(line)}\n`);
  } catch {
    // The tests go on. A report that lacks its end says so by itself.
  }
}

function realPath(file) {
  try {
    return realpathSync.native(file);
  } catch {
    return file;
  }
}

const places = new Map();

/** With no file, the suite is the runner's folder. */
function placeOf(file) {
  if (!file) return { suite: relative(root, cwd) || '.', isFolder: true };
  if (!places.has(file)) places.set(file, { suite: relative(root, realPath(resolve(cwd, file))) });
  return places.get(file);
}

const withoutRoot = (text) => text.replaceAll(`${root}/`, '').replaceAll(root, '.');

function messageOf(error) {
  if (!error) return undefined;
  const text = typeof error === 'string' ? error : textOf(error);
  const limit = messages++ < LONG_MESSAGES ? 1000 : 100;
  return withoutRoot(stripVTControlCharacters(text.slice(0, 4 * limit)))
    .trim()
    .slice(0, limit);
}

function textOf(error) {
  try {
    if (typeof error.message !== 'string') return String(error);
    const stack = typeof error.stack === 'string' ? error.stack : '';
    const text = stack.includes(error.message) ? stack : `${error.name ?? 'Error'}: ${error.message}`;
    return text.replace(/\n\s+at .*(?:node:|\/node_modules\/).*/g, '');
  } catch {
    return 'A value that cannot be shown was thrown.';
  }
}

function test(file, titles, status, error) {
  const name = withoutRoot(titles.join(' > '));
  write({ ...placeOf(file), name, status, message: status === 'failed' ? messageOf(error) : undefined });
}

function problem(file, kind, error) {
  write({ ...placeOf(file), kind, message: messageOf(error) });
}

/** A problem that counts unless it is withdrawn, for a process that may end with no chance to write. */
function pendingProblem() {
  const id = ++lastId;
  return {
    set: (file, kind, error) => write({ pending: id, ...placeOf(file), kind, message: messageOf(error) }),
    withdraw: () => write({ withdraw: id }),
  };
}

/** One run of a runner: it is broken if it fails before `running`, and cut off if it ends before `end`. */
function startRun(runner) {
  const pending = pendingProblem();
  const onExit = (code) => code === 0 && pending.withdraw();
  const afterStart =
    (act) =>
    (...args) => {
      process.off('exit', onExit);
      act(...args);
    };
  pending.set(undefined, 'broken', `${runner} ended before it ran any test.`);
  process.on('exit', onExit);
  return {
    running: afterStart((file) => pending.set(file, 'cut off')),
    broken: afterStart((file, error) => pending.set(file, 'broken', error)),
    end: afterStart(pending.withdraw),
  };
}

module.exports = {
  isNarrowed: Boolean(wanted),
  isWanted: (file) => !wanted || wanted.has(placeOf(file).suite),
  pendingProblem,
  problem,
  startRun,
  test,
};
