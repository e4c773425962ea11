import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { runProcess } from '@tldrx/run-command';
import { cleanEnv, withSandbox, writeFiles } from '@tldrx/testkit';
import { onTestFinished } from 'vitest';
import { openSandbox, refusalsIn, sandboxPolicy } from '../src/index.js';

/** A temporary home with an owner's checkout, a story's folder and some dummy secrets. */
export function aPlace(more = {}) {
  const env = Object.assign(cleanEnv(), more);
  const [root, folder] = [join(env.HOME, 'shop'), join(env.TLDRX_HOME, 'worktrees/story')];
  writeFiles(env.HOME, {
    '.ssh/id_ed25519': 'dummy-ssh-key',
    'notes.txt': 'plain notes',
    'shop/.env': 'dummy-untracked',
    'shop/.git/objects/pack/keep': 'borrowed',
    'shop/.git/config': 'dummy-remote-login',
    'tldrx/config.yml': 'dummy-state',
  });
  mkdirSync(folder, { recursive: true });
  return { use: 'check' as const, env, root, checkouts: [root], writable: [folder], folder };
}

/** The same, with a shell in its sandbox. */
export function confinedPlace(context, more = {}) {
  const place = aPlace(more);
  withSandbox(place.env, context);
  const sh = async (script, changes = {}) => {
    const policy = sandboxPolicy({ ...place, ...changes });
    const { confine, networkLog } = openSandbox(policy, place.env);
    const ended = await runProcess({
      argv: ['sh', '-c', script],
      cwd: place.folder,
      env: place.env,
      confine,
      mask: String,
    });
    return { ...ended, refused: refusalsIn({ output: `${ended.output}\n${await networkLog()}` }, policy) };
  };
  return { ...place, sh };
}

/** A server outside the sandbox, on loopback or at a socket's path. */
export async function outsideServer(socket?: string) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? '');
    response.end('from outside');
  });
  await once(socket ? server.listen(socket) : server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, port: server.address().port };
}

/** A line that prints what a server answers, or the error. */
export const get = (options) =>
  `node -e 'require("http").get(${JSON.stringify(options)}, (r) => r.pipe(process.stdout)).on("error", (e) => { console.log(e.message); process.exit(1); })'`;
