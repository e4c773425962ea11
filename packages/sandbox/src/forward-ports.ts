import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { type Env, shellLine } from '@tldrx/run-command';
import { sandboxProgram } from './probe.js';

export interface Forwarding {
  /** For a POSIX shell inside the sandbox, before the command. Empty when there is nothing to forward. */
  script: string;
  close: () => void;
}

/** Shell that waits, for two seconds at most, until something in the sandbox listens on the port. */
export function untilListening(port: number): string {
  const row = `:${port.toString(16).toUpperCase().padStart(4, '0')} 00000000:0000 0A`;
  return `(n=0; until command -p grep -q '${row}' /proc/net/tcp || [ $((n += 1)) -gt 200 ]; do command -p sleep 0.01; done)`;
}

function relayTo(port: number, open: Set<Socket>): Server {
  return createServer({ allowHalfOpen: true }, (inside) => {
    const outside = connect({ host: 'localhost', port, allowHalfOpen: true, autoSelectFamily: true });
    for (const [from, to] of [
      [inside, outside],
      [outside, inside],
    ] as const) {
      open.add(from);
      from.on('error', () => to.destroy()).on('close', () => open.delete(from));
      from.pipe(to);
    }
  });
}

/**
 * On Linux a sandbox has a loopback of its own. Each port is carried into it through a Unix socket in `folder`, which
 * the command must be able to see.
 */
export async function forwardPorts(ports: number[], folder: string, env: Env): Promise<Forwarding> {
  const open = new Set<Socket>();
  const servers: Server[] = [];
  const lines: string[] = [];
  for (const port of process.platform === 'linux' ? ports : []) {
    const path = join(folder, `${randomUUID().slice(0, 8)}.sock`);
    const server = relayTo(port, open).listen(path).unref();
    servers.push(server);
    await once(server, 'listening');
    for (const listen of [`TCP4-LISTEN:${port},bind=127.0.0.1`, `TCP6-LISTEN:${port},bind=[::1]`]) {
      const argv = [
        sandboxProgram('socat', env) ?? 'socat',
        '-t',
        '60',
        `${listen},fork,reuseaddr`,
        `UNIX-CONNECT:${path}`,
      ];
      // In a subshell, so that a `wait` in the command does not wait for it.
      lines.push(`(${shellLine(argv)} </dev/null >/dev/null 2>&1 &)`);
    }
    lines.push(untilListening(port));
  }
  return {
    script: lines.join('\n'),
    close() {
      for (const server of servers) server.close();
      for (const socket of open) socket.destroy();
    },
  };
}
