import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repoRoot } from '@tldrx/git';
import { type IgnoreRule, ignoreRules } from '@tldrx/git/internal';
import { storyLogPath } from '@tldrx/schemas/internal';
import type { WorkspaceOptions } from '@tldrx/stage-runner';
import { FACTS_FILE, WORKSPACE_FILE } from '@tldrx/state-files/internal';
import { listFirst } from '@tldrx/utils';
import { runFile } from '../log/run-log.js';
import { ok, problem, type Verdict, warning } from './finding.js';

const BLOCK_START = '# tldrx: start';
// Stands for the runs to come, since a rule hides their files before any exists.
const NEXT_RUN = '260101-example';
const SHOWN = 4;

/** The paths to ask about. `stories` has the story ids of each run. */
function statePaths(stories: Map<string, string[]>): string[] {
  const ofRuns = [...stories, [NEXT_RUN, []] as const].flatMap(([run, ids]) => {
    const logs = (ids.length > 0 ? ids : ['S1']).map(storyLogPath);
    return ['run.yml', 'budget.yml', 'events.jsonl', ...logs].map((name) => runFile(run, name));
  });
  return [WORKSPACE_FILE, FACTS_FILE, ...ofRuns];
}

function fixFor({ file, line }: IgnoreRule, root: string): string {
  const own = join(root, '.gitignore');
  const hasBlock = existsSync(own) && readFileSync(own, 'utf8').includes(BLOCK_START);
  const isNested = /^(?:\.tldrx|tldrx-work)\//.test(file);
  if (!hasBlock && !isNested) return 'tldrx init, which adds a block to .gitignore that keeps the state tracked';
  const move = file === '.gitignore' ? `, or move it above "${BLOCK_START}"` : '';
  return `remove line ${line} of ${file}${move}`;
}

/** Names each rule that hides a state file from git. */
export async function checkIgnoreRules(
  stories: Map<string, string[]>,
  { root, env, signal }: WorkspaceOptions,
): Promise<Verdict[]> {
  const checkout = { dir: root, env, signal };
  if ((await repoRoot(checkout)) === null) {
    return [warning('the workspace is in no git repo, so nothing keeps its state', 'git init, to share it')];
  }
  const byRule = new Map<string, { rule: IgnoreRule; paths: string[] }>();
  for (const rule of await ignoreRules(checkout, statePaths(stories))) {
    const place = `${rule.file}:${rule.line}`;
    const hidden = byRule.get(place) ?? { rule, paths: [] };
    hidden.paths.push(rule.path.replace(NEXT_RUN, '<run>'));
    byRule.set(place, hidden);
  }
  if (byRule.size === 0) return [ok('no rule hides a state file from git')];
  return [...byRule].map(([place, { rule, paths }]) => {
    const message = `${place}  the rule ${rule.pattern} hides ${listFirst(paths, SHOWN)}`;
    return problem(message, fixFor(rule, root));
  });
}
