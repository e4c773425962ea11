// sandbox-runtime is one for each process: it reads that process's environment and folder, and handles its signals. So
// it gets a process of its own, which holds the proxy and answers with command lines. It ends with its parent.
import { rmSync } from 'node:fs';
import { SandboxManager } from '@anthropic-ai/sandbox-runtime';
import type { RuntimeReply, RuntimeRequest, RuntimeSetup } from './runtime-messages.js';

const { hosts, folder, bwrapPath, socatPath } = JSON.parse(process.argv[2] ?? '') as RuntimeSetup;
const isLinux = process.platform === 'linux';

const ready = SandboxManager.initialize({
  network: { allowedDomains: hosts, deniedDomains: [], allowLocalBinding: true, allowAllUnixSockets: isLinux },
  filesystem: { allowWrite: [], denyWrite: [], denyRead: [], allowGitConfig: true },
  // It searches its own folder for settings files to guard. That folder is empty.
  ripgrep: { command: 'true' },
  // The filter that blocks Unix sockets is not used, and this spares the search for it.
  seccomp: { argv0: 'unused', applyPath: '/bin/false' },
  allowPty: true,
  bwrapPath,
  socatPath,
});

async function answer(request: RuntimeRequest): Promise<string[]> {
  await ready;
  if ('refusedTo' in request) {
    const violations = SandboxManager.getSandboxViolationStore().getViolationsForCommand(request.refusedTo);
    return violations.map(({ line }) => line);
  }
  const { script, commandId, filesystem, sockets } = request;
  const config = SandboxManager.getConfig();
  // Seatbelt cannot hide a socket, so there only these are open.
  if (config && !isLinux)
    SandboxManager.updateConfig({ ...config, network: { ...config.network, allowUnixSockets: sockets } });
  const line = await SandboxManager.wrapWithSandbox(script, undefined, { filesystem }, undefined, { commandId });
  return [line];
}

const send = (reply: RuntimeReply): void => void process.send?.(reply, () => {});

ready.catch(() => {});
process.on('message', ({ id, request }: { id: number; request: RuntimeRequest }) => {
  answer(request).then(
    (lines) => send({ id, lines }),
    (error: unknown) => send({ id, error: (error as Error).message }),
  );
});

function end(): void {
  rmSync(folder, { recursive: true, force: true });
  // The whole group, since socat has a process for each connection.
  process.kill(0, 'SIGKILL');
}

process.once('disconnect', end);
process.once('SIGTERM', end);
if (!process.connected) end();
