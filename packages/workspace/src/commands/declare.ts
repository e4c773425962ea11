import { isDeepStrictEqual } from 'node:util';
import { shellLine } from '@tldrx/run-command';
import type { Command } from '@tldrx/schemas';
import { pointAt } from '../stacks/stack.js';
import type { Call } from './shell.js';

const FOLDER_FLAGS = new Map(
  Object.entries({
    npm: '--prefix',
    pnpm: '--dir',
    yarn: '--cwd',
    go: '-C',
    make: '-C',
    uv: '--directory',
    poetry: '--directory',
    composer: '--working-dir',
  }),
);

const withGlobs = (argv: string[]): string =>
  argv.map((word) => (/^[\w./*-]+$/.test(word) ? word : shellLine([word]))).join(' ');

/** The same call, to be started at the top of the repo. */
export function fromTop(call: Call): Call {
  const { argv, folder } = call;
  if (!folder) return call;
  const [program = '', ...args] = argv;
  const flag = FOLDER_FLAGS.get(program);
  const top = { ...call, folder: '' };
  if (flag && !args.includes(flag)) return { ...top, argv: [program, ...pointAt(flag, folder), ...args] };
  if (program === 'bun')
    return { ...top, argv: [program, ...args.slice(0, 1), ...pointAt('--cwd', folder), ...args.slice(1)] };
  if (
    program === 'cargo' &&
    /^(?:test|build|check|clippy|fmt|doc)$/.test(args[0] ?? '') &&
    !args.includes('--manifest-path')
  )
    return {
      ...top,
      argv: [program, ...args.slice(0, 1), ...pointAt('--manifest-path', folder, 'Cargo.toml'), ...args.slice(1)],
    };
  return { ...top, argv: ['sh', '-c', `${shellLine(['cd', `./${folder.slice(0, -1)}`])} && ${shellLine(argv)}`] };
}

/** Calls as one command of workspace.yml, which has one folder and one environment for all its steps. */
export function declare(calls: Call[]): Command | null {
  const [first] = calls;
  if (!first) return null;
  const cwd = calls.every(({ folder }) => folder === first.folder) ? first.folder.slice(0, -1) : '';
  const env = calls.every((call) => isDeepStrictEqual(call.env, first.env)) ? first.env : {};
  const hasEnv = Object.keys(env).length > 0;
  const lines = calls.map((call) => {
    const globbed = call.hasGlob ? { ...call, argv: ['sh', '-c', withGlobs(call.argv)] } : call;
    const { argv } = cwd ? globbed : fromTop(globbed);
    const settings = hasEnv ? [] : Object.entries(call.env).map(([name, value]) => `${name}=${value}`);
    return shellLine(settings.length > 0 ? ['env', ...settings, ...argv] : argv);
  });
  const steps = [...new Set(lines)];
  if (steps.length === 1 && !cwd && !hasEnv) return steps[0] ?? null;
  return { steps, ...(cwd ? { cwd } : {}), ...(hasEnv ? { env } : {}) };
}
