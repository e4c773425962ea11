import { homeFolder } from '../environment.js';
import { type Places, turnPlaces } from '../owner/places.js';
import { pick, type Table } from '../owner/settings-file.js';
import type { AgentSetup, TurnPlace } from '../types.js';
import { denyRules, requireEditable } from './deny-rules.js';
import { type TurnServers, turnServers } from './mcp-servers.js';
import { type Provider, providerOf, requireOneGateway } from './provider.js';
import { turnSandbox, unconfinedCommands } from './sandbox.js';
import { type Sandbox, settingsFiles } from './settings-files.js';

/** What a turn takes from the owner's settings. The rest stays behind. */
export interface OwnersSettings {
  places: Places;
  provider: Provider;
  deny: string[];
  /** Such as `blockReadsOutsideWorkingDirectories`. */
  blocks: Table;
  sandbox: Sandbox;
  /** Rules for the commands that an administrator's settings would run outside any sandbox. */
  unconfined: string[];
  mcp: TurnServers;
}

export function ownersSettings(setup: AgentSetup, turn: TurnPlace): OwnersSettings {
  const places = turnPlaces(setup, turn);
  const files = settingsFiles(setup, places);
  requireOneGateway(files, places);
  const home = homeFolder(setup);
  const { rules, guarded } = denyRules(files, places, home);
  if (turn.rights.kind === 'develop') requireEditable(rules, places);
  const blocks: Table = {};
  for (const { settings } of files.filter(({ checkout }) => places.inUse.includes(checkout)))
    Object.assign(
      blocks,
      pick(settings.permissions, (key, value) => key.startsWith('block') && value === true),
    );
  const notInUse = places.checkouts.filter((checkout) => !places.inUse.includes(checkout));
  return {
    places,
    provider: providerOf(files, places),
    deny: rules,
    blocks,
    sandbox: turnSandbox(files, places, home, guarded.has('Read')),
    unconfined: unconfinedCommands(files),
    mcp: turnServers(setup, [...places.inUse.slice(0, 1), ...notInUse, ...places.inUse.slice(1)]),
  };
}
