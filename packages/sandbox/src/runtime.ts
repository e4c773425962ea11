import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Env } from '@tldrx/run-command';
import { sandboxFailure, sandboxProgram } from './probe.js';
import type { RuntimeReply, RuntimeRequest, RuntimeSetup } from './runtime-messages.js';

/** A running sandbox-runtime, whose proxy lets one list of hosts through. */
export interface Runtime {
  /** Holds the sockets that lead out of a sandbox. */
  sockets: string;
  /** For commands, where the sandbox cannot give each a /tmp of its own. */
  tmp: string;
  ask: (request: RuntimeRequest) => Promise<string[]>;
  /** Keeps it running until the returned function is called. */
  hold: () => () => void;
}

const IDLE_MS = 60_000;
const PROXY = /^(?:https?|no)_proxy$/i;

const running = new Map<string, Runtime>();

/** Starts one, or gives the one that is running. It never keeps this process alive. */
export function runtimeFor(hosts: string[], env: Env): Runtime {
  const own = Object.fromEntries(Object.entries(env).filter(([name]) => name === 'HOME' || PROXY.test(name)));
  const programs = { bwrapPath: sandboxProgram('bwrap', env), socatPath: sandboxProgram('socat', env) };
  const key = JSON.stringify([hosts, own, programs]);
  const runtime: Runtime =
    running.get(key) ?? start({ hosts, ...programs }, own, () => running.get(key) === runtime && running.delete(key));
  running.set(key, runtime);
  return runtime;
}

function start(given: Omit<RuntimeSetup, 'folder'>, env: Env, forget: () => void): Runtime {
  // Not in TMPDIR: the path of a socket has at most 108 bytes, and every sandbox hides /tmp.
  const folder = realpathSync(mkdtempSync('/tmp/tldrx-sandbox-'));
  const [sockets, tmp, cwd] = [join(folder, 'sockets'), join(folder, 'tmp'), join(folder, 'empty')];
  for (const path of [sockets, tmp, cwd]) mkdirSync(path);
  // The same way leads there from the sources, from their build and from the bundled CLI.
  const program = fileURLToPath(new URL('../dist/runtime-process.js', import.meta.url));
  const child = spawn(process.execPath, [program, JSON.stringify({ ...given, folder })], {
    cwd,
    env: { ...env, PATH: '/usr/bin:/bin:/run/current-system/sw/bin', TMPDIR: sockets },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    // Ctrl-C must leave it for the git calls that still record a result.
    detached: true,
  });
  const waiting = new Map<number, (reply: RuntimeReply) => void>();
  let [asked, holders] = [0, 0];
  const idle = setTimeout(() => {
    if (holders > 0 || !child.connected) return;
    forget();
    child.disconnect();
  }, IDLE_MS).unref();
  const keepProgramAlive = (): void => {
    for (const handle of [child, child.channel]) handle?.[waiting.size > 0 ? 'ref' : 'unref']();
  };
  const ended = (): void => {
    forget();
    for (const [id, settle] of waiting) settle({ id, error: 'its process ended' });
  };
  child.on('error', ended).on('exit', ended);
  child.on('message', (reply: RuntimeReply) => waiting.get(reply.id)?.(reply));
  keepProgramAlive();

  return {
    sockets,
    tmp,
    ask: (request) =>
      new Promise((resolve, reject) => {
        const id = ++asked;
        waiting.set(id, (reply) => {
          waiting.delete(id);
          keepProgramAlive();
          if ('lines' in reply) resolve(reply.lines);
          else reject(sandboxFailure(reply.error));
        });
        keepProgramAlive();
        child.send({ id, request });
      }),
    hold() {
      holders += 1;
      return () => {
        holders -= 1;
        idle.refresh();
      };
    },
  };
}
