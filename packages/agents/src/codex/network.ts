import type { SandboxPolicy } from '@tldrx/sandbox';
import type { Network } from './layers.js';

const LOOPBACK = /^(?:(?:.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[?::1?\]?)$/i;
const HOST_RULE = /\bnetwork_rule\s*\(([^)]*)\)/g;

/** With the sandbox off: a host is open only if each of the owner's policies that lists hosts allows it. */
export function commonNetwork(networks: Network[]): Network {
  if (!networks.every(({ enabled }) => enabled)) return { enabled: false };
  const lists = networks.flatMap(({ domains }) => (domains ? [domains] : []));
  const domains = lists
    .flatMap((list) => Object.entries(list))
    .filter(([host, verdict]) => verdict === 'deny' || lists.every((list) => list[host] === 'allow'));
  const limited = networks.some(({ mode }) => mode === 'limited') && { mode: 'limited' };
  return { ...networks[0], ...limited, ...(lists.length > 0 && { domains: Object.fromEntries(domains) }) };
}

/** `*.domain` covers the names below it, and `**.domain` the domain too. */
function covers(pattern: string, host: string): boolean {
  const [, stars, domain = ''] = /^(\*{1,2})\.(.*)$/.exec(pattern) ?? [];
  if (!stars) return pattern === '*' || pattern === host;
  return host.endsWith(`.${domain}`) || (stars === '**' && host === domain);
}

/** Codex keeps "always allow this host" as a rule, which beats any profile. Only a later rule takes it back. */
export function rulesAgainst(rules: string[], { domains = {} }: Network): string[] {
  const isOpen = (host: string): boolean => {
    const verdicts = Object.entries(domains).flatMap(([pattern, verdict]) => (covers(pattern, host) ? [verdict] : []));
    return verdicts.includes('allow') && !verdicts.includes('deny');
  };
  return rules
    .flatMap((text) => [...text.matchAll(HOST_RULE)])
    .flatMap(([, rule = '']) => /(?:^\s*|\bhost\s*=\s*)["']([\w.:[\]-]+)/.exec(rule)?.[1] ?? [])
    .filter((host) => !isOpen(host.toLowerCase()))
    .map((host) => `network_rule(host = "${host}", protocol = "https", decision = "deny")`);
}

/** Only in so many words: that plain Codex starts with no network is not the owner's doing. */
export const isSwitchedOff = (networks: Network[]): boolean => networks.some(({ enabled }) => enabled === false);

/** The policy's hosts, less those that the owner's `networks` keep from Codex. */
export function sandboxNetwork({ hosts }: SandboxPolicy, networks: Network[]): Network {
  const listed = (domains: Network['domains'], wanted: string): string[] =>
    Object.entries(domains ?? {}).flatMap(([host, verdict]) => (verdict === wanted ? [host.toLowerCase()] : []));
  // Codex passes over a host's port, so one port of the loopback would open them all.
  let open = hosts.map((host) => host.toLowerCase().replace(/(?<!:):\d+$/, '')).filter((host) => !LOOPBACK.test(host));
  for (const allowed of networks.map(({ domains }) => listed(domains, 'allow')).filter(({ length }) => length > 0)) {
    const both = [open, allowed];
    open = both.flat().filter((host) => both.every((list) => list.some((pattern) => covers(pattern, host))));
  }
  if (isSwitchedOff(networks)) open = [];
  const denied = networks.flatMap(({ domains }) => listed(domains, 'deny'));
  return {
    // Through the proxy alone. Without it, a command could neither listen nor spawn with pipes.
    enabled: true,
    allow_local_binding: true,
    dangerously_allow_all_unix_sockets: true,
    mode: networks.some(({ mode }) => mode === 'limited') ? 'limited' : undefined,
    domains: Object.fromEntries([...open.map((host) => [host, 'allow']), ...denied.map((host) => [host, 'deny'])]),
  };
}
