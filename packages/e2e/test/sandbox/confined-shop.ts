import { once } from 'node:events';
import { createServer } from 'node:http';
import { cleanEnv, withSandbox, writeFiles } from '@tldrx/testkit';
import { onTestFinished } from 'vitest';
import { type ShopOptions, shop, withRun } from '../support/shop.js';

export const SECRETS = { ANTHROPIC_API_KEY: 'dummy-agent-key', STRIPE_TOKEN: 'dummy-stripe-token' };

/** A shop on a machine with a sandbox, in a home with a dummy key. Its agent is a declared one. */
export function confinedShop(context, options: ShopOptions = {}) {
  const env = Object.assign(withSandbox(options.project?.env ?? cleanEnv(), context), SECRETS);
  writeFiles(env.HOME, { '.ssh/id_ed25519': 'dummy-ssh-key\n' });
  return shop({ ...options, project: { ...options.project, env } });
}

export const confinedRun = async (context, options: ShopOptions = {}, flags = '--scope quick') =>
  withRun(await confinedShop(context, options), flags);

/** A server on the machine's loopback. */
export async function localServer() {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? '');
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, port: server.address().port, close: () => server.close() };
}

export const fetchLine = (port: number) =>
  `node -e 'require("http").get("http://127.0.0.1:${port}/", (answer) => answer.resume())'`;
