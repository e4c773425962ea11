import { existsSync, realpathSync } from 'node:fs';
import { delimiter, isAbsolute, join, relative, resolve } from 'node:path';
import type { Env } from '@tldrx/run-command';
import { isBelow } from '@tldrx/utils';
import { pythonEnvironment, type WorktreePlaces } from './python-env.js';

/** Set by a test runner, a package script or a git hook around tldrx, and true only of that process. */
const OF_THE_CALLER =
  /^(?:NODE_TEST_(?:CONTEXT|WORKER_ID)|VITEST(?:_(?:MODE|POOL_ID|WORKER_ID))?|JEST_WORKER_ID|PYTEST_(?:CURRENT_TEST|VERSION|XDIST_(?:WORKER\w*|TESTRUNUID))|npm_(?:package_\w+|lifecycle_\w+|config_local_prefix)|INIT_CWD|PWD|GIT_(?:DIR|WORK_TREE|INDEX_FILE))$/;
/** These would send an install past the worktree's virtualenv. */
const INSTALLS_ELSEWHERE =
  /^(?:PIP_(?:USER|TARGET|PREFIX|PYTHON)|UV_(?:PYTHON|SYSTEM_PYTHON|PROJECT|PROJECT_ENVIRONMENT))$/;
const SEARCH_PATHS = ['PATH', 'NODE_PATH', 'PYTHONPATH', 'CARGO_TARGET_DIR'];

const real = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
const without = (env: Env, names: RegExp): Env =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));

function below(folder: string, path: string): string | undefined {
  return isBelow(folder, path) ? relative(folder, path) : undefined;
}

/**
 * The environment in which a worktree's install, checks and developer run. Nothing in it leads into the owner's
 * checkout. A Python project gets a virtualenv that can use the owner's packages and tools and never changes them.
 */
export async function worktreeEnv(places: WorktreePlaces): Promise<Env> {
  const { worktree, ownerCheckout } = places;
  const [realOwner, realWorktree] = [real(ownerCheckout), real(worktree)];
  const moved = (entry: string): string => {
    if (!isAbsolute(entry) || below(realWorktree, real(entry)) !== undefined) return entry;
    const rest = below(ownerCheckout, entry) ?? below(realOwner, real(entry));
    return rest === undefined ? entry : join(worktree, rest);
  };
  const env = without(places.env, OF_THE_CALLER);
  const venv = await pythonEnvironment(places);
  const ownersTools = venv && env.VIRTUAL_ENV ? join(env.VIRTUAL_ENV, 'bin') : undefined;
  const paths = SEARCH_PATHS.flatMap((name) => {
    const entries = env[name]?.split(delimiter).filter((entry) => entry !== ownersTools);
    return entries ? [[name, entries.map(moved).join(delimiter)] as const] : [];
  });
  const own: Env = { ...env, ...Object.fromEntries(paths) };
  if (!venv) return own;
  return {
    ...without(own, INSTALLS_ELSEWHERE),
    PATH: [join(venv, 'bin'), own.PATH].filter(Boolean).join(delimiter),
    // Poetry follows the first and uv the second.
    VIRTUAL_ENV: venv,
    UV_PROJECT_ENVIRONMENT: venv,
  };
}
