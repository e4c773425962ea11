import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkout, readObjects } from '@tldrx/git';
import { gitList } from '@tldrx/git/internal';
import { compareText } from '@tldrx/utils';
import { isGuide } from '../conventions/guides.js';
import { isStyleConfig } from '../conventions/style-configs.js';
import { STACKS } from '../stacks/detect.js';
import { MAKEFILES } from '../stacks/make.js';
import { OWN_PATHS } from './history.js';
import { depthOf, isAside, nameOf } from './kinds.js';
import { namedScripts } from './named-scripts.js';
import { isCiFile, Tree } from './tree.js';

const MAX_DEPTH = 3;
const MAX_FILES_READ = 500;
const MAX_FILE_SIZE = 1024 * 1024;
const TEST_SAMPLES = 20;

const SHALLOW = new RegExp(`^(?:[^/]*/){0,${MAX_DEPTH}}[^/]*$`);
const DECLARING = new RegExp(`(?:^|/)(?:${STACKS.map(({ reads }) => reads.source).join('|')})$`);

const TASKS = /(?:^|\/)(?:action\.ya?ml|\.?[Jj]ustfile|Taskfile\.ya?ml|noxfile\.py|(?:tox|hatch|\.?ruff)\.toml)$/;
/** A script may call a script, which calls a third. */
const SCRIPT_ROUNDS = 3;

const isProjects = (path: string): boolean => !OWN_PATHS.some((own) => path === own || path.startsWith(`${own}/`));

function pathsToRead(tree: Tree): string[] {
  const declaring = tree.paths
    .filter((path) => SHALLOW.test(path))
    .filter(
      (path) =>
        (DECLARING.test(path) && !isAside(path)) ||
        (MAKEFILES.includes(nameOf(path)) && depthOf(path) <= 2) ||
        TASKS.test(path) ||
        isCiFile(path) ||
        isGuide(path) ||
        isStyleConfig(path),
    )
    .sort((a, b) => depthOf(a) - depthOf(b) || compareText(a, b));
  // Python has no manifest entry for its test runner; the tests' imports tell.
  const samples = tree.tests.filter((path) => /(?:^|\/)test[^/]*\.py$|_test\.py$/.test(path));
  return [...declaring.slice(0, MAX_FILES_READ), ...samples.slice(0, TEST_SAMPLES)];
}

const TOO_LARGE = 'is over the limit of 1 MB';

/** Reads what declares something, and then the scripts that it names. */
async function fill(tree: Tree, read: (paths: string[]) => Promise<void> | void): Promise<Tree> {
  const tried = new Set(pathsToRead(tree));
  await read([...tried]);
  for (let round = 0; round < SCRIPT_ROUNDS; round++) {
    const scripts = namedScripts(tree, tried);
    if (scripts.length === 0) break;
    await read(scripts);
    for (const path of scripts) {
      tried.add(path);
      // What looked like a script may be a compiled program, which is no fault.
      tree.problems.delete(path);
    }
  }
  return tree;
}

/** The project as a commit has it. */
export async function committedTree(repo: Checkout, commit: string): Promise<Tree> {
  const tree = new Tree((await gitList(repo, ['ls-tree', '-r', '-z', '--name-only', commit])).filter(isProjects));
  return fill(tree, async (paths) => {
    for (const [path, object] of await readObjects(repo, commit, paths)) {
      if (object.kind !== 'file') continue;
      if (object.text.length > MAX_FILE_SIZE) tree.problems.set(path, TOO_LARGE);
      else tree.remember(path, object.text);
    }
  });
}

/** The project as it is on disk: what was committed and what lies at the top, or before any commit all that git sees. */
export async function workingTree(repo: Checkout, committed: string[]): Promise<Tree> {
  const top = readdirSync(repo.dir, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? [entry.name] : []));
  const others = committed.length > 0 ? [] : await gitList(repo, ['ls-files', '-zco', '--exclude-standard']);
  const tree = new Tree(committed, [...top, ...others].filter(isProjects));
  return fill(tree, (paths) => {
    for (const path of paths) {
      const place = join(repo.dir, path);
      try {
        const stats = statSync(place, { throwIfNoEntry: false });
        if (!stats?.isFile()) continue;
        if (stats.size > MAX_FILE_SIZE) tree.problems.set(path, TOO_LARGE);
        else tree.remember(path, readFileSync(place, 'utf8'));
      } catch (error) {
        tree.problems.set(path, `cannot be read: ${(error as Error).message}`);
      }
    }
  });
}
