import { basename } from 'node:path';
import { type Checkout, defaultBranch } from '@tldrx/git';
import type { Repo } from '@tldrx/schemas';
import type { LeftOut } from '../commands/candidates.js';
import { detect, type Framework } from '../stacks/detect.js';
import { workingTree } from '../survey/read-tree.js';
import { type Survey, surveyRepo } from '../survey/survey.js';
import { ignoredEnvFiles } from './env-files.js';

/** The keys of a repo's entry in workspace.yml that come from the repo itself. */
export type Findings = Pick<Repo, 'default_branch' | 'stack' | 'package_manager' | 'commands'>;

export interface DetectedRepo {
  findings: Findings;
  frameworks: Framework[];
  survey: Survey;
  envFiles: string[];
  /** Why a file could not be read, by its path. */
  problems: Map<string, string>;
  leftOut: LeftOut[];
  /** What was doubtful, each to follow the repo's name. */
  notes: string[];
}

/** The folder's name, within what a repo's name may hold, and distinct from the names taken. */
export function nameFor(dir: string, taken: string[]): string {
  const name =
    basename(dir)
      .normalize()
      .slice(0, 90)
      .replace(/[^\p{L}\p{M}\p{N}_.+-]+/gu, '-')
      .replace(/^[^\p{L}\p{N}_]+|-+$/gu, '') || 'repo';
  let distinct = name;
  for (let count = 2; taken.includes(distinct); count++) distinct = `${name}-${count}`;
  return distinct;
}

export async function detectRepo(repo: Checkout): Promise<DetectedRepo> {
  const [survey, branch] = await Promise.all([surveyRepo(repo), defaultBranch(repo)]);
  const tree = await workingTree(repo, survey.tree.paths);
  const { languages, frameworks, packageManager, commands, leftOut, notes } = detect(tree);
  const findings = {
    default_branch: branch,
    stack: [...languages, ...frameworks.map(({ name }) => name)],
    package_manager: packageManager,
    commands,
  };
  return {
    findings,
    frameworks,
    survey,
    envFiles: await ignoredEnvFiles(repo, tree),
    problems: tree.problems,
    leftOut,
    notes,
  };
}
