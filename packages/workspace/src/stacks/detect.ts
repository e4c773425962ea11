import { testFolderOf } from '@tldrx/test-analysis/internal';
import { findCommands, type RepoCommands } from '../commands/commands.js';
import { unique } from '../fields.js';
import { depthOf, folderOf, nameOf } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import { cmake } from './cmake.js';
import { dotnet } from './dotnet.js';
import { elixir } from './elixir.js';
import { FRAMEWORKS } from './frameworks.js';
import { go } from './go.js';
import { jvm } from './jvm.js';
import { makeTargets } from './make.js';
import { node } from './node.js';
import { php } from './php.js';
import { python } from './python.js';
import { ruby } from './ruby.js';
import { rust } from './rust.js';
import type { Found, Stack } from './stack.js';

export const STACKS = [node, python, go, rust, jvm, dotnet, ruby, php, elixir, cmake];

export interface Framework {
  name: string;
  language: string;
  /** The file that shows it, and the dependency that it names. */
  path: string;
  dependency: string;
}

interface Detection extends RepoCommands {
  languages: string[];
  frameworks: Framework[];
  packageManager: string | null;
}

const MAX_PROJECT_DEPTH = 2;
const MAX_PROJECTS = 8;
// Beside a project at the top, these hold its tooling, its site or its wrappers for other platforms.
const SATELLITE =
  /(?:^|\/)(?:scripts?|tools?|hack|ci|android|ios|website|site|www|bindings|contrib|editors?|gemfiles|vendor-bin|support)\//;

/** The files that a stack has read, less those that only tests use. */
export function filesOf(tree: Tree, stack: Stack): string[] {
  const pattern = new RegExp(`(?:^|/)(?:${stack.reads.source})$`);
  return tree.loaded.filter((path) => pattern.test(path) && (stack === dotnet || !testFolderOf(path)));
}

/** The project at the top; and the outermost ones below, less those that its tests or its workspace cover. */
function projectsOf(tree: Tree, stack: Stack, folders: string[], notes: string[]): Found[] {
  const describe = (folder: string): Found => ({ ...stack.describe(tree, folder), stack, folder });
  const top = folders.includes('') ? [describe('')] : [];
  const isCovering = top.some(({ isWorkspace, commands }) => isWorkspace || commands.test);
  const below = folders.filter(
    (folder) =>
      folder !== '' && depthOf(folder) <= MAX_PROJECT_DEPTH && (!isCovering || stack.standsAlone?.(tree, folder)),
  );
  const outermost = below.filter((folder) => !below.some((other) => other !== folder && folder.startsWith(other)));
  if (outermost.length <= MAX_PROJECTS) return [...top, ...outermost.map(describe)];
  notes.push(`has ${outermost.length} separate ${stack.name} projects, too many to join into one command`);
  return top;
}

function findProjects(tree: Tree, notes: string[]): Found[] {
  const folders = STACKS.map((stack) =>
    unique(filesOf(tree, stack).flatMap((path) => (stack.manifest.test(nameOf(path)) ? [folderOf(path)] : []))).filter(
      (folder) => !stack.isStray?.(tree, folder),
    ),
  );
  const hasTop = folders.flat().includes('');
  const share = ({ language }: Found): number => tree.languages.find(([name]) => name === language)?.[1] ?? 0;
  const projects = STACKS.flatMap((stack, index) =>
    projectsOf(tree, stack, folders[index]?.filter((folder) => !(hasTop && SATELLITE.test(folder))) ?? [], notes),
  ).sort((a, b) => Number(a.folder !== '') - Number(b.folder !== '') || share(b) - share(a));
  // A manifest with nothing to run often only configures a tool, as a setup.cfg does for a spell checker.
  const active = projects.filter(({ commands }) => Object.values(commands).flat().some(Boolean));
  return active.length > 0 ? active : projects;
}

function frameworksOf(tree: Tree, projects: Found[]): Framework[] {
  const found = projects.flatMap(({ stack, folder, language }) =>
    filesOf(tree, stack)
      .filter((path) => path.startsWith(folder) && !SATELLITE.test(path.slice(folder.length)))
      .flatMap((path) => {
        const dependencies = stack.dependencies(tree, path);
        return Object.entries(FRAMEWORKS[stack.name] ?? {}).flatMap(([name, pattern]) => {
          const dependency = dependencies.find((candidate) => pattern.test(candidate));
          return dependency ? [{ name, language, path, dependency }] : [];
        });
      }),
  );
  return found.filter(({ name }, index) => found.findIndex((other) => other.name === name) === index);
}

/** What a repo is made with, and the commands that it declares. */
export function detect(tree: Tree): Detection {
  const notes: string[] = [];
  const projects = findProjects(tree, notes);
  const languages =
    projects.length > 0 ? projects.map(({ language }) => language) : tree.languages.slice(0, 1).map(([name]) => name);
  const found = findCommands(tree, projects, (name, folder) => {
    const stack = STACKS.find((candidate) => candidate.name === name);
    return stack && { ...stack.describe(tree, folder), stack, folder };
  });
  return {
    ...found,
    languages: unique(languages),
    frameworks: frameworksOf(tree, projects),
    packageManager: projects[0]?.packageManager ?? (makeTargets(tree).length > 0 ? 'make' : null),
    notes: [...notes, ...projects.flatMap((project) => project.notes ?? []), ...found.notes],
  };
}
