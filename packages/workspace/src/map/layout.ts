import { testFolderOf } from '@tldrx/test-analysis/internal';
import { compareText, pluralize } from '@tldrx/utils';
import { extensionOf, folderOf, isAside } from '../survey/kinds.js';
import type { Tree } from '../survey/tree.js';
import { atMost, code } from '../words.js';

interface Folder {
  path: string;
  /** At any depth. */
  files: number;
  extensions: Map<string, number>;
  children: Folder[];
  isOpen?: boolean;
}

const MAX_LINES = 45;
const MAX_CHILDREN = 20;
const MAX_TOP_FILES = 25;
const SMALLEST_OPENED = 8;

const bySize = (a: Folder, b: Folder): number => b.files - a.files || compareText(a.path, b.path);
const linesFor = ({ children }: Folder): number => Math.min(children.length, MAX_CHILDREN + 1);

function foldersOf(paths: string[]): Folder {
  const top: Folder = { path: '', files: 0, extensions: new Map(), children: [] };
  const chains = new Map([['', [top]]]);
  const chainTo = (path: string): Folder[] => {
    const known = chains.get(path);
    if (known) return known;
    const parents = chainTo(folderOf(path.slice(0, -1)));
    const folder: Folder = { path, files: 0, extensions: new Map(), children: [] };
    parents.at(-1)?.children.push(folder);
    chains.set(path, [...parents, folder]);
    return chainTo(path);
  };
  for (const path of paths) {
    const extension = extensionOf(path);
    for (const folder of chainTo(folderOf(path))) {
      folder.files += 1;
      if (extension) folder.extensions.set(extension, (folder.extensions.get(extension) ?? 0) + 1);
    }
  }
  return top;
}

/** A folder that holds only another, as in `src/main/java/com/`, shares a line with it. */
function innermost(folder: Folder): Folder {
  const [only] = folder.children;
  return only?.files === folder.files ? innermost(only) : folder;
}

const shownChildren = (folder: Folder): Folder[] =>
  folder.children.toSorted(bySize).slice(0, MAX_CHILDREN).map(innermost);

/** Opens the largest folders of the project's own code for as long as the lines last. */
function openLargest(top: Folder): void {
  let room = MAX_LINES;
  const waiting = [top];
  for (let folder = waiting.shift(); folder; folder = waiting.sort(bySize).shift()) {
    if (linesFor(folder) > room) continue;
    room -= linesFor(folder);
    folder.isOpen = true;
    waiting.push(
      ...shownChildren(folder).filter(
        ({ path, files }) => files >= SMALLEST_OPENED && !isAside(path) && !testFolderOf(path),
      ),
    );
  }
}

function linesOf(folder: Folder, indent: string): string[] {
  if (!folder.isOpen) return [];
  const shown = shownChildren(folder).sort((a, b) => compareText(a.path, b.path));
  const hidden = folder.children.length - shown.length;
  return [
    ...shown.flatMap((child) => {
      const [extension] = [...child.extensions].find(([, files]) => files > 1 && files * 2 > child.files) ?? [];
      const size = `${pluralize(child.files, 'file')}${extension ? `, mostly ${code(`.${extension}`)}` : ''}`;
      return [`${indent}- ${code(child.path)} ${size}`, ...linesOf(child, `${indent}  `)];
    }),
    ...(hidden > 0 ? [`${indent}- and ${pluralize(hidden, 'smaller folder')}`] : []),
  ];
}

export function layoutPage({ paths, languages }: Tree): string {
  const top = foldersOf(paths);
  openLargest(top);
  const written = languages.slice(0, 5).map(([language, files]) => `${files} ${language}`);
  // Dotfiles last, so that the limit falls on them.
  const topFiles = paths
    .filter((path) => !path.includes('/'))
    .sort((a, b) => Number(a[0] === '.') - Number(b[0] === '.'));
  return [
    `${pluralize(paths.length, 'tracked file')}${written.length > 0 ? `, among them ${written.join(', ')}` : ''}.`,
    linesOf(top, '').join('\n'),
    topFiles.length > 0 && `At the top: ${atMost(topFiles.map(code), MAX_TOP_FILES).join(', ')}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
