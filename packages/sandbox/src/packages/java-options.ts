import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { quietly } from '@tldrx/utils';
import { readLines } from './read-settings.js';
import type { PackageSetup } from './setup.js';

const PROXY_AGENT = 'vendor/java-proxy-agent/srt-proxy-agent.jar';

/** Adds to a variable of options. The owner's proxy and passwords are left out, since the policy is stored. */
export function addJavaOptions(setup: PackageSetup, variable: string, options: string[]): void {
  const before = setup.variables[variable] ?? setup.env[variable] ?? '';
  const kept = readLines((before.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).join('\n'), false).copy.split('\n');
  const quoted = options.map((option) => (/\s/.test(option) ? `"${option}"` : option));
  setup.variables[variable] = [...kept, ...quoted].join(' ').trim();
}

/** sandbox-runtime's Java agent, which makes a JVM follow HTTPS_PROXY. The bundle has a copy of its own. */
function proxyAgent(): string | undefined {
  const bundled = fileURLToPath(new URL(`../dist/${PROXY_AGENT}`, import.meta.url));
  if (existsSync(bundled)) return bundled;
  return quietly(() => createRequire(import.meta.url).resolve(`@anthropic-ai/sandbox-runtime/${PROXY_AGENT}`));
}

/** What every JVM needs. tldrx's own sandbox on Linux has the agent, and a /tmp to write to. */
export function setUpJava(setup: PackageSetup): void {
  const jar = setup.use === 'agent' ? proxyAgent() : undefined;
  if (jar)
    addJavaOptions(setup, 'JAVA_TOOL_OPTIONS', [`-javaagent:${setup.write('proxy-agent.jar', readFileSync(jar))}`]);
  if (setup.use === 'agent' || process.platform !== 'linux') {
    // Java does not read TMPDIR.
    setup.linkToCache('java-tmp', 'java-tmp');
    addJavaOptions(setup, 'JAVA_TOOL_OPTIONS', [`-Djava.io.tmpdir=${setup.cache('java-tmp')}`]);
  }
}
