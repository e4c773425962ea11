import type { Workspace } from '@tldrx/schemas';
import { holdsSecret, type Secret } from '@tldrx/secrets';
import { workspaceSecrets } from '@tldrx/state-files/internal';
import picomatch from 'picomatch';
import type { WorkspaceOptions } from '../../store/options.js';
import { type Fingerprint, recognise } from './fingerprints.js';

/** What a workspace takes for a leak. */
export interface LeakRules {
  /** The secrets that tldrx knows and the text holds. */
  secretsIn(text: string): Secret[];
  /** The values that the owner has cleared by their names. */
  cleared: Secret[];
  /** Whether the owner has cleared a path or a commit. */
  clears(name: string): boolean;
}

export function leakRules(
  workspace: Workspace,
  { root, env }: WorkspaceOptions,
  fingerprints: Fingerprint[] = [],
): LeakRules {
  const names = workspace.false_alarms ?? [];
  const all = workspaceSecrets({ root, workspace: { ...workspace, false_alarms: [] } }, env);
  const isCleared = ({ name }: { name: string }): boolean => names.includes(name);
  const secrets = all.filter((secret) => !isCleared(secret));
  const earlier = fingerprints.filter((print) => !isCleared(print));
  const paths = names.map((name) => name.trim().replace(/^\.?\/|\/$/g, '')).filter(Boolean);
  const matchesGlob = picomatch(paths, { dot: true, nonegate: true });
  return {
    secretsIn: (text) => [...secrets, ...recognise(text, earlier)].filter((secret) => holdsSecret(text, secret)),
    cleared: all.filter(isCleared),
    clears: (name) => paths.some((path) => `${name}/`.startsWith(`${path}/`)) || matchesGlob(name.replace(/\/$/, '')),
  };
}
