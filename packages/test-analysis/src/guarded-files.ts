import type { FileChange } from './file-change.js';
import { isFixture } from './paths.js';
import { readSettings, showSetting } from './settings.js';

/** A kind of file that decides what runs outside the checks, or how any command runs. */
interface Guarded {
  file: RegExp;
  what: string;
  /** The part of the text that counts, where not all of it does. */
  part?: (text: string, path: string) => string[];
}

const keys = (key: RegExp): Guarded['part'] => {
  return (text, path) =>
    readSettings(text, path)
      .map(showSetting)
      .filter((setting) => key.test(setting));
};
/** An instruction file is plain unless its front matter grants tools or runs commands. */
const grants: Guarded['part'] = (text) => {
  const head = /^\uFEFF?---\r?\n([^]*?)\n---/.exec(text)?.[1] ?? '';
  return head
    .split(/\r?\n(?=\S)/)
    .filter((entry) => /^(?:hooks|allowed-tools|permissionMode|mcpServers) *:/.test(entry));
};

const [CI, HOOKS, TOOL, AGENT] = ['a CI workflow', 'git hooks', "a build tool's settings", "an agent's settings"];
const GUARDED: Guarded[] = [
  { file: /^\.(?:github|gitea|forgejo)\/(?:workflows|actions)\/(?!.*\.md$)|(?:^|\/)action\.ya?ml$/i, what: CI },
  {
    file: /^\.(?:circleci|buildkite|woodpecker|semaphore|teamcity|tekton|azure-pipelines|gitlab\/ci)\/(?!.*\.md$)/i,
    what: CI,
  },
  {
    file: /(?:^|[/.])gitlab-ci\.ya?ml$|(?:^|\/)Jenkinsfile[^/]*$|^\.?(?:travis|drone|cirrus|woodpecker|appveyor|cloudbuild|buildspec|bitbucket-pipelines|azure-pipelines[\w.-]*)\.ya?ml$/i,
    what: CI,
  },
  {
    file: /(?:^|\/)(?:\.(?:husky|githooks|git-hooks|lefthook(?:-local)?)\/|\.?(?:lefthook(?:-local)?|pre-commit-config|simple-git-hooks|huskyrc|lintstagedrc|overcommit|(?:husky|lint-staged)\.config)(?:\.(?!md)\w+)?$)/i,
    what: HOOKS,
  },
  {
    file: /(?:^|\/)package\.json$/,
    what: HOOKS,
    part: keys(/^(?:husky|simple-git-hooks|lint-staged|pre-commit|gitHooks)[. ]/),
  },
  {
    file: /(?:^|\/)(?:\.(?:npmrc|yarnrc[^/]*)$|\.?pnpmfile\.\w+$|\.mvn\/|\.yarn\/(?:plugins|releases)\/)/i,
    what: TOOL,
  },
  {
    file: /(?:^|\/)pnpm-workspace\.yaml$/,
    what: TOOL,
    part: keys(/^(?:scriptShell|shellEmulator|nodeOptions|pnpmfile|enablePrePostScripts|bail) /),
  },
  { file: /(?:^|\/)bunfig\.toml$/, what: TOOL, part: keys(/^(?:run\.|preload )/) },
  {
    file: /(?:^|\/)\.cargo\/config(?:\.toml)?$/,
    what: TOOL,
    part: keys(/^alias\.(?:test|clippy|fmt|nextest) |\.(?:runner|linker|rustc[\w-]*|rustdoc) = |cap-lints/),
  },
  { file: /(?:^|\/)\.(?:claude|codex|pi|cursor|gemini)\/.*\.(?:mdc?|txt)$/i, what: AGENT, part: grants },
  {
    file: /(?:^|\/)(?:\.(?:claude|codex|pi|cursor|gemini)(?:\/(?!.*\.(?:mdc?|txt)$)|$)|\.mcp\.json$|\.vscode\/mcp\.json$|opencode\.jsonc?$)/i,
    what: AGENT,
  },
];

const guardOf = (path: string): Guarded | undefined =>
  isFixture(path) ? undefined : GUARDED.find(({ file }) => file.test(path));

/** Whether a change to this file may need a person, whatever the checks are. */
export const isGuarded = (path: string): boolean => guardOf(path) !== undefined;

function describe(path: string, before: string | null, after: string | null): string[] {
  const { what, part } = guardOf(path) ?? {};
  if (!what) return [];
  if (!part) {
    // With the same text on both sides, its mode or its link has changed.
    const verb = (before === null) === (after === null) ? 'changed' : before === null ? 'added' : 'deleted';
    return [`${path}: ${verb} ${what}`];
  }
  const read = (text: string | null): string => {
    try {
      return text === null ? '' : part(text, path).sort().join('\n');
    } catch {
      return 'cannot be parsed';
    }
  };
  return read(before) === read(after) ? [] : [`${path}: changed ${what}`];
}

/** The changes to CI workflows, git hooks, and the settings of package managers and agents. */
export function changedGuardedFiles(changes: FileChange[]): string[] {
  return changes.flatMap(({ path, from, before, after }) =>
    from === undefined
      ? describe(path, before, after)
      : [...describe(from, before, null), ...describe(path, null, after)],
  );
}
