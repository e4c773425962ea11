// Turns the events of `go test -json` into results, and back into the text that people know.
import { grown, messageOf, objectOf } from './text.mjs';

const STATUSES = { pass: 'passed', fail: 'failed', skip: 'skipped' };
const PROGRESS = /^=== (?:RUN|PAUSE|CONT|NAME) /;
const NOT_BUILT = /^FAIL\s+(\S+) \[(?:build|setup) failed\]\n$/;
const CRASH = /^(?:panic|fatal error): /;

const newPackage = () => ({ running: new Map(), results: [], shown: '', own: '', hasEnded: false, isBlamed: false });
const indented = (text) => text.replace(/^(?=.)/gm, '    ');

/** The name of a subtest may have slashes of its own. */
function parentOf(name, running) {
  for (let end = name.lastIndexOf('/'); end > 0; end = name.lastIndexOf('/', end - 1)) {
    if (running.has(name.slice(0, end))) return running.get(name.slice(0, end));
  }
  return undefined;
}

function endTest(state, name, status) {
  const test = state.running.get(name);
  const parent = parentOf(name, state.running);
  state.running.delete(name);
  if (status !== 'failed') return state.results.push({ name, status });
  state.isBlamed ||= test.crash !== undefined;
  if (parent) parent.text += indented(test.heading + test.text);
  else state.shown += test.heading + test.text;
  return state.results.push({ name, status, message: messageOf(test.text) });
}

function onOutput(state, { Test, Output: text }) {
  const test = state.running.get(Test);
  if (test && PROGRESS.test(text)) return;
  if (state.crash !== undefined || CRASH.test(text)) state.crash = grown(state.crash ?? '', text);
  if (!test) {
    state.hasEnded ||= !Test && (text === 'PASS\n' || text === 'FAIL\n');
    if (/^(?:ok {2}|FAIL|\? {3})\t/.test(text)) state.summary = text;
    else state.own += text;
  } else if (text.trimStart().startsWith(`--- FAIL: ${Test} (`)) test.heading = text.trimStart();
  else test.text += text;
  if (test?.heading && CRASH.test(text)) test.crash = text;
}

/** An exit, a timeout or a panic in a goroutine gives no verdict. It is a test's fault if no other was running. */
function endUnfinished(state, hasFailed) {
  const active = [...state.running].filter(([, test]) => !test.isPaused).map(([name]) => name);
  const isOneTest = active.every((name) => `${active.at(-1)}/`.startsWith(`${name}/`));
  if (hasFailed && isOneTest && !state.isBlamed) for (const name of active.reverse()) endTest(state, name, 'failed');
  for (const test of state.running.values()) state.shown += test.text;
}

function problemOf(state, hasFailed) {
  const hasStarted = state.results.length + state.running.size > 0;
  if (state.hasEnded) {
    const isExplained = !hasFailed || state.results.some(({ status }) => status === 'failed');
    return isExplained ? undefined : { kind: 'broken', message: messageOf(state.own.replace(/^PASS\n/m, '')) };
  }
  // A package with no test files has no "ok".
  if (!hasFailed && !hasStarted && !state.summary?.startsWith('ok')) return undefined;
  return { kind: hasFailed && !hasStarted ? 'broken' : 'cut off', message: messageOf(state.crash ?? state.own) };
}

/** `output` is what the command asked for: `plain`, `verbose` or `json`. */
export function goEvents({ output, print, printError }) {
  const packages = new Map();
  const ended = [];
  const builds = new Map();
  let [errors, building] = ['', undefined];
  const addBuildText = (name, text) => builds.set(name, grown(builds.get(name) ?? '', text));
  const stateOf = (name) => packages.get(name) ?? packages.set(name, newPackage()).get(name);

  function endPackage(name, hasFailed, failedBuild) {
    const state = stateOf(name);
    packages.delete(name);
    endUnfinished(state, hasFailed);
    const isBuilt = !NOT_BUILT.test(state.summary ?? '');
    ended.push({
      name,
      tests: state.results,
      problem: problemOf(state, hasFailed),
      build: isBuilt ? undefined : (failedBuild ?? name),
    });
    const own = hasFailed || !state.hasEnded ? state.shown + state.own : state.summary ? '' : state.own;
    if (output === 'plain') print(own + (state.summary ?? ''));
    if (output === 'verbose') print(state.verbose ?? '');
  }

  function onEvent(event) {
    const { Action, Package, Test, Output } = event;
    if (Action === 'build-output') {
      addBuildText(event.ImportPath, Output);
      if (output !== 'json') printError(Output);
    }
    if (!Package) return;
    const state = stateOf(Package);
    const test = state.running.get(Test);
    if (Action === 'output') {
      if (output === 'verbose') state.verbose = (state.verbose ?? '') + Output;
      state.lastOutput = Output;
      onOutput(state, event);
    } else if (test && Action === 'pass' && state.lastOutput?.startsWith(`ok  \t${Package}\t`)) {
      // After an exit with 0, Go gives the package's "pass" the name of the test that was running.
      endPackage(Package, false);
    } else if (Action === 'run' && !Test.startsWith('Benchmark')) state.running.set(Test, { heading: '', text: '' });
    else if (test && (Action === 'pause' || Action === 'cont')) test.isPaused = Action === 'pause';
    else if (test && STATUSES[Action]) endTest(state, Test, STATUSES[Action]);
    else if (!Test && STATUSES[Action]) endPackage(Package, Action === 'fail', event.FailedBuild);
  }

  return {
    onOutput(line) {
      const event = objectOf(line);
      if (output === 'json' || !event) print(line);
      if (event) return onEvent(event);
      // Before Go 1.24, a failed build may be told in plain text.
      const name = NOT_BUILT.exec(line)?.[1];
      if (name) ended.push({ name, tests: [], problem: { kind: 'broken' }, build: name });
    },
    onError(line) {
      printError(line);
      errors = grown(errors, line);
      building = /^# \[?(\S+?)(?:_test)?(?:\]|\s)/.exec(line)?.[1] ?? building;
      addBuildText(building, line);
    },
    /** Each package with its tests and its problem, and what Go itself said. */
    finish() {
      for (const name of packages.keys()) endPackage(name, true);
      const all = ended.map(({ build, ...one }) =>
        build ? { ...one, problem: { kind: 'broken', message: messageOf(builds.get(build) ?? errors) } } : one,
      );
      return { packages: all, errors: messageOf(errors) };
    },
  };
}
