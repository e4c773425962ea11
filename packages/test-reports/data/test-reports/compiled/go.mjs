// Stands in for `go test`.

import { ENV } from './env.mjs';
import { readGoTest } from './go-args.mjs';
import { goEvents } from './go-events.mjs';
import { declaringFiles, listPackages, packagesOf } from './go-packages.mjs';
import { exitLike, print, printError, run } from './process.mjs';
import { fromRoot, ONLY, startReport } from './report.mjs';

const argv = process.argv.slice(2);
const command = readGoTest(argv, ENV.GOFLAGS);
if (!command) exitLike(await run('go', argv));

const report = startReport();
const listed = listPackages(command);

function narrowedArgs() {
  const chosen = ONLY && listed.size > 0 ? packagesOf(ONLY, listed) : [...listed.keys()];
  // Also where the command names files, whose package has no import path.
  if (chosen.length === listed.size) return command.testArgs(command.packages);
  if (chosen.length > 0) return command.testArgs(chosen);
  // The script may go on to read the profile.
  return command.writesCoverage ? command.testArgs(command.packages.slice(0, 1), '-run=^$') : undefined;
}

function recordsOf({ name, tests, problem }) {
  const found = listed.get(name);
  const suite = found && !found.folder.startsWith('../') ? found.folder : name;
  const files = found && tests.length > 0 ? declaringFiles(found) : new Map();
  const named = tests.map((test) => {
    const parts = test.name.split('/');
    return { suite, ...test, name: parts.join(' > '), file: files.get(parts[0]) };
  });
  return problem ? [...named, { suite, ...problem }] : named;
}

const args = narrowedArgs();
const events = goEvents({ output: command.output, print, printError });
const exit = args ? await run('go', args, events) : { code: 0 };
const { packages, errors } = events.finish();
const records = packages.flatMap(recordsOf);
if (exit.signal || (exit.code !== 0 && records.every(({ status, kind }) => !kind && status !== 'failed'))) {
  records.push({ suite: fromRoot(process.cwd()), kind: exit.signal ? 'cut off' : 'broken', message: errors });
}
if (exit.code === 1 && command.output !== 'json' && command.packages.length > 0) print('FAIL\n');
report.finish(records);
exitLike(exit);
