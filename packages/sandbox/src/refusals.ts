// Linux tells nobody what a sandbox refused. So the proxy's log is read, and what the command and its errors name.
import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isBelow, quietly, realPlace } from '@tldrx/utils';
import { credentialPaths } from './credentials.js';
import { listeningPorts } from './listening-ports.js';
import { accessAt, LOWEST_PORT } from './policy.js';
import type { Refusal, SandboxPolicy } from './types.js';

/** The key that permits each kind, and how it is put in words. */
const KINDS = {
  write: ['allow_write', 'a write to'],
  read: ['allow_read', 'reading'],
  host: ['allow_hosts', 'the host'],
  port: ['allow_ports', 'the local port'],
  socket: ['allow_sockets', 'the socket'],
  variable: ['pass_env', 'the variable'],
} as const;

const MOST = 20;
const LONGEST_LINE = 2000;
const READ_ONLY = /read-only file ?system|\bEROFS\b/i;
const FAILED =
  /no such file|not found|permission denied|not permitted|cannot|can't|couldn't|unable to|\bE(?:NOENT|ACCES|PERM|CONNREFUSED)\b/i;
/** A shell puts its own path first, or its script's. */
const SHELLS_NAME = /^\S+: (?:line )?\d+: /;
const WRITES = />(?!&| ?\/dev\/null)|\b(?:cp|mv|touch|tee|mkdir|ln|rsync|writeFile\w*)\b/;
const NO_CONNECTION = /refused|failed to connect|could not connect|couldn't connect|can't connect/i;
const NO_NAME =
  /(?:EAI_AGAIN|ENOTFOUND|resolve host(?:name)?:?|UnknownHostException:|dial tcp: lookup|translate host name) "?([a-z\d-]+(?:\.[a-z\d-]+)+)/gi;
const BY_PROXY = /deny network-outbound ([\w.-]+):\d+/g;
const BY_CODEX = /(?:Network access to "(?=[^"]+" was blocked)|"status":"blocked","host":")([\w.-]+)/g;
const LOCAL_PORT = /(?:127\.0\.0\.1|localhost|::1)\W{0,3}(?:\(\S+\)\W{0,2})?(?:port[ =])?(\d{2,5})\b/g;
const PATH =
  /(?<=['"`‘])(?:~|\$HOME)?\/[^'"`’\n]+(?=['"`’])|(?<![\w./~$}-])(?:~|\$HOME|\$\{HOME\})?\/[^\s'"`’:;,()<>|&]+/g;

function refusal(kind: Refusal['kind'], target: string, allowed = target): Refusal {
  const value = kind === 'port' ? allowed : JSON.stringify(allowed);
  const [key, words] = KINDS[kind];
  return {
    kind,
    target,
    text: `${words} ${target}`,
    allow: kind === 'port' && Number(target) < LOWEST_PORT ? null : `${key}: [${value}]`,
  };
}

function pathsIn(text: string, { home }: SandboxPolicy): string[] {
  const named = (text.match(PATH) ?? []).map((path) => join(path.replace(/^(?:~|\$HOME|\$\{HOME\})/, () => home)));
  return named
    .filter((path) => !/^\/(?:dev|proc|sys)\b/.test(path))
    .map((path) => quietly(() => realPlace(path)) ?? path);
}

function ofPath(kind: 'write' | 'read' | 'socket', path: string, policy: SandboxPolicy): Refusal {
  const shown = (one: string): string => (isBelow(policy.home, one) ? join('~', relative(policy.home, one)) : one);
  // A file that is still to be made needs its folder opened.
  const needed = kind !== 'write' || existsSync(path) || dirname(path) === policy.home ? path : dirname(path);
  const credentials = [...policy.credentials, ...credentialPaths({}, policy.home)];
  // Whoever can write to the owner's checkout, to tldrx's state or to git's settings is not confined.
  const unwritable = [...policy.hidden, ...['.gitconfig', '.config/git'].map((name) => join(policy.home, name))];
  const isGuarded = [...credentials, ...(kind === 'write' ? unwritable : [])].some(
    (one) => isBelow(one, needed) || isBelow(needed, one),
  );
  const found = refusal(kind, shown(path), shown(needed));
  return isGuarded ? { ...found, allow: null } : found;
}

/** What is there on the machine, and not in the sandbox. */
function ofHidden(paths: string[], policy: SandboxPolicy): Refusal[] {
  return paths.flatMap((path) => {
    const access = accessAt(policy, path);
    const stats = quietly(() => statSync(path));
    if (access === 'hidden' || (access === 'temporary' && stats && !stats.isDirectory()))
      return ofPath(stats?.isSocket() ? 'socket' : stats ? 'read' : 'write', path, policy);
    return [];
  });
}

function inLine(line: string, policy: SandboxPolicy): Refusal[] {
  const isReadOnly = READ_ONLY.test(line);
  const paths = isReadOnly || FAILED.test(line) ? pathsIn(line.replace(SHELLS_NAME, ''), policy) : [];
  const written = isReadOnly ? paths.filter((path) => accessAt(policy, path) !== 'write').slice(-1) : [];
  const hosts = [BY_PROXY, BY_CODEX, NO_NAME]
    .flatMap((words) => [...line.matchAll(words)])
    .map(([, host = '']) => host.toLowerCase());
  const ports = NO_CONNECTION.test(line) ? [...line.matchAll(LOCAL_PORT)].map(([, port]) => Number(port)) : [];
  return [
    ...written.map((path) => ofPath('write', path, policy)),
    ...(isReadOnly ? [] : ofHidden(paths.filter(existsSync), policy)),
    ...hosts.filter((host) => !policy.hosts.includes(host)).map((host) => refusal('host', host)),
    ...ports
      .filter((port) => !policy.ports.includes(port) && listeningPorts().includes(port))
      .map((port) => refusal('port', `${port}`)),
  ];
}

/** What the sandbox refused to a command, going by what it printed and, for an agent's, by what it names. */
export function refusalsIn(
  { command = '', output }: { command?: string; output: string },
  policy: SandboxPolicy,
): Refusal[] {
  const start = command.slice(0, LONGEST_LINE);
  const named = pathsIn(start, policy).filter((path) => WRITES.test(start) || existsSync(path));
  const found = [
    ...output.split('\n').flatMap((line) => inLine(line.slice(0, LONGEST_LINE), policy)),
    // A hidden folder looks empty and takes writes that then vanish, so there may be no error.
    ...ofHidden(named, policy),
  ];
  return found.filter((one, index) => found.findIndex(({ target }) => target === one.target) === index).slice(0, MOST);
}

/** Whether a line of output is worth keeping for `refusalsIn`. */
export function mayShowRefusal(line: string): boolean {
  const start = line.slice(0, LONGEST_LINE);
  return [READ_ONLY, FAILED, NO_CONNECTION, NO_NAME].some((pattern) => start.search(pattern) >= 0);
}

/** What a command can lack without any error that says so. */
export function quietRefusals({ hiddenVariables, ports }: SandboxPolicy): Refusal[] {
  const closed = listeningPorts().filter((port) => !ports.includes(port));
  return [
    ...hiddenVariables.map((name) => refusal('variable', name)),
    ...closed.map((port) => refusal('port', `${port}`)),
  ];
}
