import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { AgentSetup } from '@tldrx/agents';
import { hiddenFiles } from '@tldrx/agents/internal';
import { isBelow, quietly, realPlace } from '@tldrx/utils';
import picomatch from 'picomatch';
import { parse as parseToml } from 'smol-toml';

/** What the owner's settings say about the instructions of one repo. */
export interface Owner {
  home: string;
  /** The workspace's folder. */
  root: string;
  claudeFolder: string;
  /** Codex's other names for AGENTS.md. */
  fallbackNames: string[];
  /** Whether they have told Claude Code that this repo may import from outside itself. */
  allowsOutside: boolean;
  isExcluded: (path: string) => boolean;
  isHidden: (path: string) => boolean;
}

const textOf = (path: string): string => readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
const textsIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((entry) => typeof entry === 'string' && entry !== '') : [];

/** Settings that cannot be read say nothing here: they stop their agent's launch. */
export function ownerOf(setup: AgentSetup, repo: string): Owner {
  const { env } = setup;
  const root = realPlace(resolve(setup.root));
  const home = resolve(env.HOME || env.USERPROFILE || homedir());
  const claudeFolder = resolve(root, env.CLAUDE_CONFIG_DIR || join(home, '.claude'));
  const claudeState = resolve(root, env.CLAUDE_CONFIG_DIR || home, '.claude.json');
  const codexConfig = resolve(root, env.CODEX_HOME || join(home, '.codex'), 'config.toml');
  const excludes = [
    join(claudeFolder, 'settings.json'),
    ...[root, repo].flatMap((top) => [join(top, '.claude/settings.json'), join(top, '.claude/settings.local.json')]),
  ].flatMap((path) => textsIn(quietly(() => JSON.parse(textOf(path)).claudeMdExcludes)));
  const fallbacks = textsIn(quietly(() => parseToml(textOf(codexConfig)).project_doc_fallback_filenames));
  const hiddenInRepo = hiddenFiles(setup, repo);
  return {
    home: quietly(() => realPlace(home)) ?? home,
    root,
    claudeFolder: quietly(() => realPlace(claudeFolder)) ?? claudeFolder,
    fallbackNames: fallbacks.filter((name) => !/[\\/]/.test(name)),
    allowsOutside:
      quietly(() => JSON.parse(textOf(claudeState)).projects[repo].hasClaudeMdExternalIncludesApproved) === true,
    isExcluded: picomatch(excludes, { dot: true }),
    isHidden: (path) =>
      isBelow(repo, path) ? hiddenInRepo(relative(repo, path)) : hiddenFiles(setup, dirname(path))(basename(path)),
  };
}
