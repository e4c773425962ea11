import { existsSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import type { Checkout } from '@tldrx/git';
import type { Confine, Env } from '@tldrx/run-command';
import { openSandbox, type SandboxPolicy } from '@tldrx/sandbox';
import { worktreesFolder } from '@tldrx/state-files/internal';
import { isBelow, realPlace } from '@tldrx/utils';
import type { WorkspaceOptions } from '../../store/options.js';
import { sandboxMode } from './mode.js';
import { policyIn, writableIn } from './policy.js';

/** A step of work is dozens of git calls, and working out the mounts takes longer than most of them. */
const REUSE_MS = 5000;

interface Opened {
  policy: SandboxPolicy;
  confine: Confine;
}

const recent = new WeakMap<Env, Map<string, unknown>>();

function reused<T>(env: Env, key: string[], make: () => T, isFit: (value: T) => boolean = () => true): T {
  const values = recent.get(env) ?? new Map<string, unknown>();
  recent.set(env, values);
  const name = key.join('\0');
  if (!values.has(name) || !isFit(values.get(name) as T)) {
    values.set(name, make());
    setTimeout(() => values.delete(name), REUSE_MS).unref();
  }
  return values.get(name) as T;
}

/** A mount of a path that has since gone would stop the sandbox from starting, and Git LFS makes its store late. */
function isCurrent({ policy: { writable, readable, hidden } }: Opened): boolean {
  const stores = readable.filter((path) => basename(path) === 'objects').map((path) => join(path, '../lfs/objects'));
  const isMounted = (store: string): boolean => readable.includes(store) || !existsSync(store);
  return [writable, readable, hidden].flat().every(existsSync) && stores.every(isMounted);
}

/** Confines git in every folder below the workspace's worktrees, so that no call there can forget to. */
export function confineGit(options: WorkspaceOptions): NonNullable<Checkout['sandbox']> {
  const { root, env } = options;
  return (dir, readable = []): Confine | undefined => {
    if (dir === root) return undefined;
    const given = reused(env, [root], () => worktreesFolder(root, env));
    const top = [given, realPlace(given)].find((folder) => isBelow(folder, dir));
    if (top === undefined || reused(env, ['mode', root], () => sandboxMode(options)) !== 'on') return undefined;
    // The run, then the use, such as story-S1.
    const folder = join(top, ...relative(top, dir).split(sep).slice(0, 2));
    const open = (): Opened => {
      const policy = policyIn(folder, { use: 'check', env, readable }, options);
      return { policy, confine: openSandbox(policy, env).confine };
    };
    return reused(env, ['open', folder, ...writableIn(folder), ...readable], open, isCurrent).confine;
  };
}
