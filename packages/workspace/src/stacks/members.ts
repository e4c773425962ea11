import { stringsOf, valueAt } from '../fields.js';
import { folderOf, nameOf } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';

const MAX_WILDCARDS = 4;

/** A pattern for paths, in which `*` stays within a folder and `**` does not. */
export function globPattern(glob: string): RegExp {
  const pieces = glob.split(/(\*+)/, 2 * MAX_WILDCARDS + 1);
  const source = pieces.map((piece) => {
    if (piece.startsWith('*')) return piece === '*' ? '[^/]*' : '.*';
    return piece.replace(/[.+?^${}()|[\]\\]/g, '\\$&');
  });
  return new RegExp(`^${source.join('').replace('/.*/', '/(?:.*/)?')}$`);
}

/** The folders below `folder` that have the manifest and match the globs, of which those with `!` exclude. */
export function membersBy(tree: Tree, folder: string, manifest: string, globs: string[]): string[] {
  const patterns = (wanted: boolean): RegExp[] =>
    globs
      .filter((glob) => glob.startsWith('!') !== wanted)
      .map((glob) => globPattern(glob.replace(/^!?(?:\.\/)?|\/$/g, '')));
  const [included, excluded] = [patterns(true), patterns(false)];
  return tree.loaded
    .filter((path) => nameOf(path) === manifest && path.startsWith(folder) && path !== folder + manifest)
    .map(folderOf)
    .filter((member) => {
      const matches = (pattern: RegExp): boolean => pattern.test(member.slice(folder.length, -1));
      return included.some(matches) && !excluded.some(matches);
    });
}

export function workspaceGlobs(tree: Tree, folder: string): string[] {
  const { workspaces } = tree.data(`${folder}package.json`);
  const others = ['pnpm-workspace.yaml', 'lerna.json'].map((file) => tree.data(folder + file).packages);
  return [valueAt(workspaces, 'packages') ?? workspaces, ...others].flatMap(stringsOf);
}

/** The members of an npm, pnpm, Yarn or Bun workspace. */
export const workspaceMembers = (tree: Tree, folder: string): string[] =>
  membersBy(tree, folder, 'package.json', workspaceGlobs(tree, folder));
