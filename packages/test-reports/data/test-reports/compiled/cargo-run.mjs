import { stripVTControlCharacters } from 'node:util';
import { collectParts, RUNNER } from './cargo-parts.mjs';
import { fileOf, suiteOf } from './cargo-targets.mjs';
import { print, printError, run } from './process.mjs';
import { fromRoot } from './report.mjs';
import { grown, messageOf, objectOf } from './text.mjs';

/** The project has a runner of its own for this target, or Cargo is older than 1.63. */
const REFUSED = /several matching instances of `target|`--config` flag is unstable/;
/** The command's packages or features leave out the target that was named. */
const NO_SUCH_TARGET = /^error: (?:no \w+ targets? (?:named|found)|target `.*` in package `.*` requires the features)/m;

function recordsOf({ program, suite: ownSuite, tests, problem }, binaries) {
  const binary = binaries.get(program);
  const suite = ownSuite ?? (binary ? suiteOf(binary) : fromRoot(program));
  const rootFile = binary?.target.src_path;
  const named = tests.map((test) => ({
    suite,
    file: rootFile && fileOf(rootFile, test.name),
    ...test,
    name: test.name.replaceAll('::', ' > '),
  }));
  return problem ? [...named, { suite, file: rootFile && fromRoot(rootFile), ...problem }] : named;
}

/** One run of `cargo test`, of all targets or of the one that `target` names. `records` is missing if none can be had. */
export async function runCargo(command, target) {
  const [parts, binaries, broken] = [collectParts(), new Map(), new Map()];
  let [isBuilding, isBuilt, errors] = [true, false, ''];
  // Until Cargo has taken the flags that were added, since its refusal of them is no concern of the project's.
  let held = [];
  function release() {
    for (const line of held ?? []) printError(line);
    held = undefined;
  }

  function onOutput(line) {
    release();
    const event = isBuilding ? objectOf(line) : undefined;
    if (!event || command.wantsJson) print(line);
    if (event?.reason === 'build-finished') [isBuilding, isBuilt] = [false, event.success];
    if (event?.executable && event.profile.test) binaries.set(event.executable, event);
    if (event?.reason !== 'compiler-message') return;
    const { rendered, level } = event.message;
    if (!command.wantsJson) printError(rendered ?? '');
    if (!level.startsWith('error')) return;
    const suite = suiteOf(event);
    const before = broken.get(suite)?.message ?? '';
    const message = before.includes(rendered) ? before : grown(before, rendered ?? '');
    broken.set(suite, { suite, file: fromRoot(event.target.src_path), kind: 'broken', message });
  }

  function onError(line) {
    const text = stripVTControlCharacters(line);
    if (errors || text.startsWith('error')) errors = grown(errors, text);
    if (held) held.push(line);
    else printError(line);
  }

  const exit = await run('cargo', command.testArgs(RUNNER, target), { env: parts.env, onOutput, onError });
  if (held && REFUSED.test(errors)) return { isRefused: true };
  if (held && target && NO_SUCH_TARGET.test(errors)) return { exit: { code: 0 }, records: [], broken: [] };
  release();
  const found = parts.read();
  // A runner that the project names for the target's triple comes before this one.
  if (isBuilt && binaries.size > 0 && !found.some(({ program }) => program)) return { exit };
  const problems = [...broken.values()].map((one) => ({
    ...one,
    message: messageOf(stripVTControlCharacters(one.message)),
  }));
  const records = [...problems, ...found.flatMap((part) => recordsOf(part, binaries))];
  if (exit.signal || (exit.code !== 0 && records.every(({ status, kind }) => !kind && status !== 'failed'))) {
    records.push({
      suite: fromRoot(process.cwd()),
      kind: exit.signal ? 'cut off' : 'broken',
      message: messageOf(errors),
    });
  }
  return { exit, records, broken: problems.map(({ suite }) => suite), isBuilt };
}
