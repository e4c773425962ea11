import { join } from 'node:path';
import { type Env, shellLine } from '@tldrx/run-command';
import { homeFolder } from '../environment.js';
import { isObject, parseJson } from '../json.js';
import { mainCheckout, workspacePlaces } from '../owner/places.js';
import { brokenSettings, readSettingsText, type Table } from '../owner/settings-file.js';
import type { AgentSetup } from '../types.js';
import { claudeFolder } from './settings-files.js';

interface Server {
  /** Where the plain program would start it. */
  checkout: string;
  config: Table;
}

const VARIABLE = /\$\{(\w+)(?::-[^}]*)?\}/g;
const PROJECT_DIR = /\$\{CLAUDE_PROJECT_DIR(?::-[^}]*)?\}/g;
const NO_SECRET = /^(?:HOME|PATH|PWD|USER|LOGNAME|SHELL|LANG|TMPDIR|XDG_\w+|\w+_HOME|NODE_ENV|CLAUDE_PROJECT_DIR)$/;

const tableAt = (table: unknown, key: string): Table => (isObject(table) && isObject(table[key]) ? table[key] : {});

function readTable(path: string): Table {
  const table = parseJson(readSettingsText(path).trim() || '{}');
  if (!isObject(table)) throw brokenSettings(path, ' is not a JSON object, so its MCP servers are unknown');
  return table;
}

/** As in Claude Code, the user's entry for a project wins over the project's, and that over the user's for all. */
function ownersServers(setup: AgentSetup, checkouts: string[]): Map<string, Server> {
  const users = readTable(join(setup.env.CLAUDE_CONFIG_DIR ? claudeFolder(setup) : homeFolder(setup), '.claude.json'));
  const serversIn = (table: Table, checkout: string): [string, Server][] =>
    Object.entries(tableAt(table, 'mcpServers')).flatMap(([name, config]) =>
      isObject(config) ? [[name, { checkout, config }]] : [],
    );
  return new Map([
    ...serversIn(users, checkouts[0] ?? setup.root),
    ...checkouts.flatMap((checkout) => [
      ...serversIn(readTable(join(checkout, '.mcp.json')), checkout),
      ...serversIn(tableAt(users.projects, mainCheckout(checkout)), checkout),
    ]),
  ]);
}

/** The names of the MCP servers that the owner has set up for Claude Code. */
export function claudeMcpServers(setup: AgentSetup): string[] {
  return [...ownersServers(setup, workspacePlaces(setup).checkouts).keys()];
}

/** Claude Code would start it in the worktree, with code that a story can change. */
function fromCheckout({ checkout, config: given }: Server, env: Env): Table {
  const placed = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replace(PROJECT_DIR, () => checkout) : value;
  const config = JSON.parse(JSON.stringify(given), placed) as Table;
  const { command, args, headersHelper } = config;
  const enter = `${shellLine(['cd', checkout])} && export CLAUDE_PROJECT_DIR="$PWD" || exit`;
  if (typeof headersHelper === 'string') config.headersHelper = `${enter}\n${headersHelper}`;
  if (typeof command !== 'string') return config;
  return {
    ...config,
    command: '/bin/sh',
    args: ['-c', `${enter}\nexec "$@"`, 'sh', command, ...(Array.isArray(args) ? (args as unknown[]) : [])],
    // Commands can see into Claude Code's own temporary folder.
    env: { TMPDIR: env.TMPDIR ?? '/tmp', ...tableAt(config, 'env') },
  };
}

export interface TurnServers {
  /** For `--mcp-config`. */
  servers: Record<string, Table>;
  allow: string[];
  /** The variables that the servers' settings hand to them. */
  variables: string[];
}

/** The servers that the workspace names. One that Claude Code does not know may be Codex's. */
export function turnServers(setup: AgentSetup, checkouts: string[]): TurnServers {
  const { mcpServers = [] } = setup;
  const known = mcpServers.length > 0 ? [...ownersServers(setup, checkouts)] : [];
  const named = known.filter(([name]) => mcpServers.includes(name));
  const used = named.flatMap(([, { config }]) => [...JSON.stringify(config).matchAll(VARIABLE)]);
  return {
    servers: Object.fromEntries(named.map(([name, server]) => [name, fromCheckout(server, setup.env)])),
    allow: named.map(([name]) => `mcp__${name.replace(/[^\w-]/g, '_')}`),
    variables: used.map(([, name = '']) => name).filter((name) => !NO_SECRET.test(name)),
  };
}
