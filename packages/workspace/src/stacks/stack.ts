import { shellLine } from '@tldrx/run-command';
import type { Tree } from '../survey/tree.js';

export type CommandName = 'install' | 'build' | 'test' | 'lint' | 'typecheck' | 'format-check' | 'format' | 'run';

/** Each is a line or several, run from the top of the repo. One that is not declared is missing or null, never a guess. */
export type Commands = Partial<Record<CommandName, string | string[] | null>>;

/** What one folder declares for one stack. */
export interface Project {
  language: string;
  packageManager: string;
  commands: Commands;
  notes?: string[];
  /** Its commands cover the projects below it. */
  isWorkspace?: boolean;
  /** Its commands run in its own folder, since its programs have no flag for one. */
  runsInFolder?: boolean;
  /** The programs of its commands that its dependencies do not install. */
  lacksTools?: string[];
}

export type Found = Project & { stack: Stack; folder: string };

export interface EntryPoint {
  path: string;
  what: string;
}

/** How to read one ecosystem. A folder ends in a slash, and the top level is the empty string. */
export interface Stack {
  name: 'node' | 'python' | 'go' | 'rust' | 'jvm' | 'dotnet' | 'ruby' | 'php' | 'elixir' | 'cmake';
  /** The names of the files whose text it needs. */
  reads: RegExp;
  /** The names of the files that make a folder a project. */
  manifest: RegExp;
  describe(tree: Tree, folder: string): Project;
  /** Whether a manifest is only there for some other tool or platform. */
  isStray?(tree: Tree, folder: string): boolean;
  /** Whether a folder below the top project needs an install and checks of its own. */
  standsAlone?(tree: Tree, folder: string): boolean;
  /** What one of the files that it reads says the product needs; not what only its tests or tooling do. */
  dependencies(tree: Tree, path: string): string[];
  /** The entry points that one of those files names. */
  entryPoints?(tree: Tree, path: string): EntryPoint[];
}

/** A command line, quoted where it has to be. Words that are false or missing are left out. */
export function line(...words: (string | false | undefined | string[])[]): string {
  return shellLine(words.flat().filter((word): word is string => Boolean(word)));
}

/** The flag that points a program at a folder or a file in it; nothing at the top level. */
export function pointAt(flag: string, folder: string, file = ''): string[] {
  if (!folder) return [];
  const path = (folder + file).replace(/\/$/, '');
  return [flag, path.startsWith('-') ? `./${path}` : path];
}
