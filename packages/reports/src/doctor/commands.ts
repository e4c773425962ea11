import { existsSync, statSync } from 'node:fs';
import { delimiter, extname, join, resolve } from 'node:path';
import { commandSteps, type Env, findProgram, shellLine } from '@tldrx/run-command';
import { InvalidCommand } from '@tldrx/run-command/internal';
import type { Command, Notifier, Repo } from '@tldrx/schemas';
import type { WorkspaceOptions } from '@tldrx/stage-runner';
import { WORKSPACE_FILE } from '@tldrx/state-files/internal';
import { isBelow } from '@tldrx/utils';
import { labelled, ok, problem, problemFrom, skipped, type Verdict, warning } from './finding.js';
import { missingScript } from './package-scripts.js';

interface Place {
  cwd: string;
  env: Env;
}

const INTERPRETER = /^(?:node|python[\d.]*|ruby|perl|php|sh|bash|zsh)$/;
const INSTALLED_FOLDER = /(?:^|\/)(?:node_modules|\.?venv|vendor)\//;

/** The library's message and fix quote the line, which may hold a key. */
export function unsplittable(error: unknown): Verdict {
  return problem(
    error instanceof InvalidCommand ? `it ${error.problem}` : problemFrom(error).message,
    `nothing runs through a shell: put the line in a script, and name the script in ${WORKSPACE_FILE}`,
  );
}

function missingProgram(program: string, place: Place): Verdict | null {
  if (findProgram(program, place)) return null;
  const mend = `or correct the command in ${WORKSPACE_FILE}`;
  if (!program.includes('/')) return problem(`${program} is not on PATH`, `install ${program}, ${mend}`);
  const path = resolve(place.cwd, program);
  return existsSync(path) && statSync(path).isFile()
    ? problem(`${program} is not executable`, shellLine(['chmod', '+x', path]))
    : problem(`there is no file ${program}`, `add it, ${mend}`);
}

function missingFile([program = '', file = '']: string[], { cwd }: Place): Verdict | null {
  const isScript = INTERPRETER.test(program) && !file.startsWith('-') && extname(file) !== '';
  if (!isScript || existsSync(resolve(cwd, file))) return null;
  return problem(`there is no file ${file}`, `add it, or correct the command in ${WORKSPACE_FILE}`);
}

/** What is wrong with a declared command. `mayBeMade` says which missing things an earlier command could bring. */
function faultsOf(command: Command, repo: Place, mayBeMade: (name: string) => boolean): Verdict[] {
  let steps: string[][];
  try {
    steps = commandSteps(command);
  } catch (error) {
    return [unsplittable(error)];
  }
  const { cwd: folder = '.', env: own = {} } = typeof command === 'string' || Array.isArray(command) ? {} : command;
  const cwd = resolve(repo.cwd, folder);
  if (!isBelow(repo.cwd, cwd) || !existsSync(cwd)) {
    return [problem(`its cwd ${folder} is not a folder in the repo`, `correct it in ${WORKSPACE_FILE}`)];
  }
  const place = { cwd, env: { ...repo.env, PATH: own.PATH === undefined ? repo.env.PATH : String(own.PATH) } };
  return steps.flatMap((argv, index) => {
    const [program = '', file = ''] = argv;
    const noProgram = missingProgram(program, place);
    const fault = noProgram ?? missingFile(argv, place);
    if (!fault) return missingScript(argv, cwd) ?? [];
    const name = noProgram ? program : file;
    // An earlier step may build the file that a later one runs.
    const isMade = mayBeMade(name) || (index > 0 && (!noProgram || name.includes('/')));
    return isMade ? warning(fault.message, `unless an earlier command makes it: ${fault.fix}`) : fault;
  });
}

/** Whether a repo's commands could start. None is run. */
export function checkCommands(repo: Repo, { root, env }: WorkspaceOptions): Verdict[] {
  const cwd = resolve(root, repo.path);
  if (!existsSync(cwd)) return [skipped(`${repo.name}: its folder is missing`)];
  const isPython = repo.stack.includes('python');
  // A worktree's virtualenv borrows the tools of the owner's.
  const place = { cwd, env: { ...env, PATH: [join(cwd, '.venv/bin'), env.PATH].join(delimiter) } };
  const comesWithInstall = (name: string): boolean => INSTALLED_FOLDER.test(name) || (isPython && !name.includes('/'));
  const hasInstall = Boolean(repo.commands.install);
  const declared = Object.entries(repo.commands).flatMap(([name, command]) => (command ? { name, command } : []));
  const sound: string[] = [];
  // A missing toolchain is one problem, however many commands need it.
  const byCause = new Map<string, { fault: Verdict; names: Set<string> }>();
  for (const { name, command } of declared) {
    const mayBeMade = (missing: string): boolean => name !== 'install' && hasInstall && comesWithInstall(missing);
    const faults = faultsOf(command, place, mayBeMade);
    if (faults.length === 0) sound.push(name);
    for (const fault of faults) {
      const known = byCause.get(fault.message);
      byCause.set(fault.message, {
        fault: known?.fault.status === 'problem' ? known.fault : fault,
        names: (known?.names ?? new Set<string>()).add(name),
      });
    }
  }
  const verdicts = [...byCause.values()].map(({ fault, names }) =>
    labelled(`${repo.name} ${[...names].join(', ')}`, fault),
  );
  if (sound.length > 0) verdicts.unshift(ok(`${repo.name}: ${sound.join(', ')}`));
  if (!repo.commands.test) {
    const fix = `set commands.test in ${WORKSPACE_FILE}`;
    verdicts.push(warning(`${repo.name} declares no test command, so its build gate will need a person`, fix));
  }
  return verdicts;
}

export function checkNotifier(notifier: Notifier | undefined, { root, env }: WorkspaceOptions): Verdict[] {
  if (!notifier) return [skipped('none is declared')];
  const faults = faultsOf(notifier.command, { cwd: root, env }, () => false);
  return faults.length > 0
    ? faults.map((fault) => labelled('notify.command', fault))
    : [ok('its program is there; tldrx notify test sends it a notification')];
}
