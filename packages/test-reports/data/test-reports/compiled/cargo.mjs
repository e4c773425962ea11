// Stands in for `cargo test`.
import { readCargoTest } from './cargo-args.mjs';
import { runCargo } from './cargo-run.mjs';
import { eachTarget, readWorkspace, targetsOfFiles } from './cargo-targets.mjs';
import { exitLike, run } from './process.mjs';
import { ONLY, startReport } from './report.mjs';

const argv = process.argv.slice(2);
const command = readCargoTest(argv);
if (!command) exitLike(await run('cargo', argv));

/** Whether a run failed for a crate that other targets need too. */
const lacksLibrary = (target, { broken }) =>
  target !== '--lib' && broken?.some((suite) => /\((?:lib|build)\)$/.test(suite));

async function runEach(targets) {
  const runs = [];
  for (const target of targets) {
    const one = await runCargo(command, target);
    runs.push(one);
    if (one.isRefused || one.exit.signal || lacksLibrary(target, one)) break;
  }
  return runs;
}

async function runAll() {
  const workspace = ONLY && command.canNarrow ? readWorkspace(command) : undefined;
  const narrowed = workspace && targetsOfFiles(ONLY, workspace);
  if (narrowed) return runEach(narrowed);
  const whole = await runCargo(command);
  if (whole.isBuilt || !whole.broken?.length || !command.canNarrow) return [whole];
  // Cargo runs nothing if one target does not compile.
  return [whole, ...(await runEach(eachTarget(workspace ?? readWorkspace(command) ?? { targets: [] }, command)))];
}

const report = startReport();
const runs = await runAll();
if (runs.every(({ records }) => records)) {
  const records = runs.flatMap((one) => one.records);
  const problems = new Map(records.filter(({ kind }) => kind).map((problem) => [problem.suite, problem]));
  report.finish([...records.filter(({ status }) => status), ...problems.values()]);
} else report.discard();
if (runs.some(({ isRefused }) => isRefused)) exitLike(await run('cargo', argv));
exitLike(runs.map(({ exit }) => exit).find(({ code }) => code !== 0) ?? { code: 0 });
