import { testFolderOf } from '@tldrx/test-analysis/internal';
import { unique } from '../fields.js';
import { depthOf, folderOf, nameOf } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import { dotnet } from './dotnet.js';
import { FRAMEWORKS } from './frameworks.js';
import { go } from './go.js';
import { jvm } from './jvm.js';
import { makeCommands, makeTargets } from './make.js';
import { node } from './node.js';
import { python } from './python.js';
import { rust } from './rust.js';
import { COMMAND_NAMES, type CommandName, type Project, type Stack } from './stack.js';

export const STACKS = [node, python, go, rust, jvm, dotnet];

export interface Framework {
  name: string;
  language: string;
  /** The file that shows it, and the dependency that it names. */
  path: string;
  dependency: string;
}

interface Detection {
  languages: string[];
  frameworks: Framework[];
  packageManager: string | null;
  /** The steps of each command; none when the repo does not declare it. */
  commands: Record<CommandName, string[]>;
  notes: string[];
}

type Found = Project & { stack: Stack; folder: string };

const MAX_PROJECT_DEPTH = 2;
const MAX_PROJECTS = 8;
// Beside a project at the top, these hold its tooling, its site or its wrappers for other platforms.
const SATELLITE = /(?:^|\/)(?:scripts?|tools?|hack|ci|android|ios|website|site|www|bindings|contrib|editors?)\//;

/** The files that a stack has read, less those that only tests use. */
export function filesOf(tree: Tree, stack: Stack): string[] {
  const pattern = new RegExp(`(?:^|/)(?:${stack.reads.source})$`);
  return tree.loaded.filter((path) => pattern.test(path) && (stack === dotnet || !testFolderOf(path)));
}

/** The project at the top; and, unless it has tests or gathers them itself, the outermost ones below. */
function projectsOf(tree: Tree, stack: Stack, folders: string[], notes: string[]): Found[] {
  const describe = (folder: string): Found => ({ ...stack.describe(tree, folder), stack, folder });
  const top = folders.includes('') ? [describe('')] : [];
  if (top.some(({ isWorkspace, commands }) => isWorkspace || commands.test)) return top;
  const below = folders.filter((folder) => folder !== '' && depthOf(folder) <= MAX_PROJECT_DEPTH);
  const outermost = below.filter((folder) => !below.some((other) => other !== folder && folder.startsWith(other)));
  if (outermost.length <= MAX_PROJECTS) return [...top, ...outermost.map(describe)];
  notes.push(`has ${outermost.length} separate ${stack.name} projects, too many to join into one command`);
  return top;
}

function findProjects(tree: Tree, notes: string[]): Found[] {
  const folders = STACKS.map((stack) =>
    unique(filesOf(tree, stack).flatMap((path) => (stack.manifest.test(nameOf(path)) ? [folderOf(path)] : []))),
  );
  const hasTop = folders.flat().includes('');
  const share = ({ language }: Found): number => tree.languages.find(([name]) => name === language)?.[1] ?? 0;
  const projects = STACKS.flatMap((stack, index) =>
    projectsOf(tree, stack, folders[index]?.filter((folder) => !(hasTop && SATELLITE.test(folder))) ?? [], notes),
  ).sort((a, b) => Number(a.folder !== '') - Number(b.folder !== '') || share(b) - share(a));
  // A manifest with nothing to run often only configures a tool, as a setup.cfg does for a spell checker.
  const active = projects.filter(({ commands }) => Object.values(commands).some(Boolean));
  return active.length > 0 ? active : projects;
}

function frameworksOf(tree: Tree, projects: Found[]): Framework[] {
  const found = projects.flatMap(({ stack, folder, language }) =>
    filesOf(tree, stack)
      .filter((path) => path.startsWith(folder) && !SATELLITE.test(path.slice(folder.length)))
      .flatMap((path) => {
        const dependencies = stack.dependencies(tree, path);
        return Object.entries(FRAMEWORKS[stack.name]).flatMap(([name, pattern]) => {
          const dependency = dependencies.find((candidate) => pattern.test(candidate));
          return dependency ? [{ name, language, path, dependency }] : [];
        });
      }),
  );
  return found.filter(({ name }, index) => found.findIndex((other) => other.name === name) === index);
}

function commandsOf(tree: Tree, projects: Found[]): Detection['commands'] {
  const { named, usual } = makeCommands(tree);
  // A Makefile is the project's own word, where `go test` is only the toolchain's; but so are package.json's scripts.
  const scriptsWin = projects.every(({ stack }) => stack === node);
  const stepsOf = (name: CommandName): string[] => {
    const own = unique(projects.flatMap(({ commands }) => commands[name] ?? [])).slice(
      0,
      name === 'run' ? 1 : undefined,
    );
    const make = own.length === 0 ? (named[name] ?? usual[name]) : !scriptsWin && named[name];
    return make ? [make] : own;
  };
  return Object.fromEntries(COMMAND_NAMES.map((name) => [name, stepsOf(name)])) as Detection['commands'];
}

/** What a repo is made with, and the commands that it declares. */
export function detect(tree: Tree): Detection {
  const notes: string[] = [];
  const projects = findProjects(tree, notes);
  const languages =
    projects.length > 0 ? projects.map(({ language }) => language) : tree.languages.slice(0, 1).map(([name]) => name);
  return {
    languages: unique(languages),
    frameworks: frameworksOf(tree, projects),
    packageManager: projects[0]?.packageManager ?? (makeTargets(tree).length > 0 ? 'make' : null),
    commands: commandsOf(tree, projects),
    notes: [...notes, ...projects.flatMap((project) => project.notes ?? [])],
  };
}
