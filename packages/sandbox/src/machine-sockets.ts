import { readFileSync } from 'node:fs';
import type { Env } from '@tldrx/run-command';
import { quietly } from '@tldrx/utils';

/** Variables that lead to a service of the machine. */
export const SOCKET_VARIABLES = ['SSH_AUTH_SOCK', 'DOCKER_HOST', 'CONTAINER_HOST', 'DBUS_SESSION_BUS_ADDRESS', 'TMUX'];

/**
 * Unix sockets work in the sandbox, since Chromium needs them, and a read-only mount does not stop a connection. So the
 * folders that hold the machine's are hidden, and each other one that exists now.
 */
export function machineSockets(env: Env): string[] {
  const table = quietly(() => readFileSync('/proc/net/unix', 'utf8')) ?? '';
  const listening = [...table.matchAll(/^(?:\S+ +){7}(\/.*)$/gm)].flatMap(([, path]) => path ?? []);
  const named = SOCKET_VARIABLES.flatMap(
    (name) => /^(?:unix:(?:\/\/|path=))?(\/[^,;]+)/.exec(env[name] ?? '')?.[1] ?? [],
  );
  return ['/run', '/var/run', ...(env.XDG_RUNTIME_DIR ? [env.XDG_RUNTIME_DIR] : []), ...named, ...listening];
}
