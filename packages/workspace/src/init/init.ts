import { existsSync, realpathSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { type Checkout, repoRoot, resolveCommit } from '@tldrx/git';
import { describeCommand, shellLine } from '@tldrx/run-command';
import type { Repo } from '@tldrx/schemas';
import { readWorkspace } from '@tldrx/state-files';
import { WORKSPACE_FILE } from '@tldrx/state-files/internal';
import { refuseInsideTurn } from '@tldrx/utils';
import { builtIn } from '../built-in.js';
import { exemptFromCheckers } from '../checkers/checkers.js';
import { checkoutOf, notARepo, type Place } from '../checkout.js';
import { writeExperts } from '../experts/experts.js';
import { packsSetting } from '../experts/overlay-files.js';
import { type RepoFramework, writeOverlays } from '../experts/packs.js';
import { unique } from '../fields.js';
import { type FileChanges, noChanges } from '../files/generated.js';
import { writeMap } from '../map/map.js';
import { detectRepo } from './detect-repo.js';
import { writeEditorSchemas } from './editor-schemas.js';
import { addGitRules } from './git-rules.js';
import { existingWorkspace, findRepos, isEmptyFolder, noRepo, startFolder } from './locate.js';
import { type Sighting, writeWorkspaceFile } from './workspace-file.js';

/** Where to set up a workspace. */
export interface InitOptions {
  cwd: string;
  /** Start here in place of `cwd`, and use no workspace above it. */
  root?: string | undefined;
  env: Checkout['env'];
}

/** What `initWorkspace` found and wrote. */
export interface InitResult extends FileChanges {
  root: string;
  /** As workspace.yml has them now. */
  repos: Repo[];
  /** What was added to a workspace.yml that was already there. */
  added: string[];
  /** Which of install, test, lint, typecheck and format a repo has no command for. */
  missing: { repo: string; command: string }[];
  /** What a repo's CI runs that none of its commands does, and why. */
  left_out: { repo: string; file: string; job: string; command: string; reason: string }[];
  /** What the owner should know, a sentence each. */
  notes: string[];
  /** The line to type next. */
  next: string;
}

const EXPECTED = ['install', 'test', 'lint', 'typecheck', 'format'];

async function chooseRoot({ cwd, root, env }: InitOptions): Promise<string> {
  const start = startFolder(cwd, root);
  const existing = existingWorkspace({ cwd, root });
  if (existing !== null) return existing;
  const found = await findRepos({ dir: start, env });
  if (found.repoDirs.length === 0 && !isEmptyFolder(start)) throw noRepo(start);
  return found.root;
}

/** The repos that workspace.yml lists, and those that lie where it would list them. */
async function sightRepos(place: Place, listed: Repo[]): Promise<Sighting[]> {
  const { root, env } = place;
  const listedDirs = await Promise.all(listed.map(async (repo) => (await checkoutOf(place, repo))?.dir));
  const found = await findRepos({ dir: root, env });
  // Where a workspace lists only other repos, the one that holds it is just its home.
  const isCandidate = (dir: string): boolean => found.root === root && (dir !== root || listed.length === 0);
  const others = found.repoDirs.filter((dir) => isCandidate(dir) && !listedDirs.includes(realpathSync(dir)));
  const sightings: Sighting[] = [];
  for (const [index, dir] of [...listedDirs, ...others].entries()) {
    if (!dir) continue;
    const path = listed[index]?.path ?? (relative(root, dir) || '.');
    sightings.push({ ...(await detectRepo({ dir, env })), dir, path });
  }
  return sightings;
}

async function hasCommit({ dir, survey }: Sighting, env: Place['env']): Promise<boolean> {
  return Boolean(survey.commit ?? (await resolveCommit({ dir, env }, 'HEAD')));
}

function notesOn({ name, commands, copy_to_worktree }: Repo, { notes, problems, envFiles }: Sighting): string[] {
  const all = [
    ...notes.map((note) => `${name} ${note}.`),
    ...[...problems].map(([path, problem]) => `In ${name}, ${path} ${problem}.`),
  ];
  if (!commands.test) all.push(`${name} has no test command; if it has tests, set one in ${WORKSPACE_FILE}.`);
  if (envFiles.some((path) => !copy_to_worktree.includes(path))) {
    const line = `copy_to_worktree: ${JSON.stringify(unique([...copy_to_worktree, ...envFiles]))}`;
    all.push(`${name} has ignored .env files. If its checks need them, and agents may read them, add ${line}`);
  }
  return all;
}

/** What the owner has declared since is no longer left out. */
function leftOutOf({ name, commands }: Repo, { leftOut }: Sighting): InitResult['left_out'] {
  const declared = Object.values(commands).flatMap((command) =>
    command ? describeCommand(command).split(' && ') : [],
  );
  return leftOut.filter(({ command }) => !declared.includes(command)).map((entry) => ({ repo: name, ...entry }));
}

/** A run needs a repo with a commit; the line that comes next gets there first. */
function nextLine(cwd: string, root: string, repos: Repo[], unborn: string | undefined): string {
  const way = relative(realpathSync(cwd), unborn ?? root);
  const git = shellLine(['git', ...(way ? ['-C', way] : [])]);
  const back = relative(root, realpathSync(cwd));
  const at = back.startsWith('..') ? ` ${shellLine(['--root', root])}` : '';
  if (repos.length === 0) return `${git} init && tldrx init${at}`;
  if (unborn) return `${git} add -A && ${git} commit --allow-empty -m 'Start' && tldrx map${at}`;
  return `tldrx run new <slug> --brief "what you want"${at}`;
}

/** Sets up a workspace from what its repos declare. Run again, it adds what is new and keeps people's edits. */
export async function initWorkspace(options: InitOptions): Promise<InitResult> {
  const { cwd, env } = options;
  refuseInsideTurn(env);
  const root = await chooseRoot(options);
  const listed = existsSync(join(root, WORKSPACE_FILE)) ? readWorkspace(root).repos : [];
  const sightings = await sightRepos({ root, env }, listed);
  const report = { ...noChanges(), added: [] as string[], notes: [] as string[] };
  await writeWorkspaceFile(root, sightings, report);
  addGitRules(root, report);
  await exemptFromCheckers({ root, env }, report);
  // That may have edited a script, which `format` is made from.
  if (report.written.some((path) => basename(path) === 'package.json')) {
    const again = await sightRepos({ root, env }, readWorkspace(root).repos);
    await writeWorkspaceFile(root, again, { ...noChanges(), added: [], notes: [] });
  }

  const { repos } = readWorkspace(root);
  const frameworks: RepoFramework[] = [];
  const unborn: string[] = [];
  const left_out: InitResult['left_out'] = [];
  for (const repo of repos) {
    const sighting = sightings.find(({ path }) => path === repo.path);
    report.notes.push(...(sighting ? notesOn(repo, sighting) : [notARepo(repo)]));
    if (!sighting) continue;
    left_out.push(...leftOutOf(repo, sighting));
    writeMap(root, repo.name, sighting.survey, report);
    frameworks.push(...sighting.frameworks.map((framework) => ({ ...framework, repo: repo.name })));
    if (await hasCommit(sighting, env)) continue;
    report.notes.push(`${repo.name} has no commit yet, and a run starts from one.`);
    unborn.push(sighting.dir);
  }
  writeExperts(root, repos, report);
  writeEditorSchemas(root, report);
  const packs = packsSetting(root);
  if (packs) writeOverlays(root, frameworks, report);
  if (packs === null && frameworks.some(({ name }) => builtIn('overlays', name)))
    report.notes.push('For guidance on the frameworks found: tldrx expert packs enable');
  if (repos.length === 0) report.notes.push('There is no repo yet: make one here, or clone some into this folder.');
  else if (!(await repoRoot({ dir: root, env })))
    report.notes.push(`${root} is not a git repo, so tldrx's own files are not versioned.`);
  const missing = repos.flatMap(({ name, commands }) =>
    EXPECTED.filter((command) => !commands[command]).map((command) => ({ repo: name, command })),
  );
  return { root, repos, ...report, missing, left_out, next: nextLine(cwd, root, repos, unborn[0]) };
}
