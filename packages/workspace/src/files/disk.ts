import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { accessing, encodeLike, locate, readText } from '@tldrx/state-files/internal';
import { compareText, replaceFile } from '@tldrx/utils';

// A cloned repo can hold links. Every path here goes through `locate`, so that none leads out of the workspace.

/** With LF line ends and no byte-order mark; null when there is no such file. */
export function readIfThere(root: string, path: string): string | null {
  const place = locate(root, path);
  return existsSync(place) ? readText(place) : null;
}

/** Replaces a file in one step, keeping its line ends and byte-order mark. False when it already had the text. */
export function save(root: string, path: string, text: string): boolean {
  return accessing('write', path, () => {
    const place = locate(root, path);
    const before = existsSync(place) ? readFileSync(place) : null;
    const after = encodeLike(text, before);
    if (before?.equals(after)) return false;
    replaceFile(place, after);
    return true;
  });
}

function entriesOf(root: string, folder: string): { name: string; isFolder: boolean }[] {
  const place = locate(root, folder);
  if (!existsSync(`${place}/`)) return [];
  return readdirSync(place, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }))
    .sort((a, b) => compareText(a.name, b.name));
}

/** The paths of the Markdown files directly in a folder. */
export function markdownIn(root: string, folder: string): string[] {
  return entriesOf(root, folder).flatMap(({ name, isFolder }) =>
    !isFolder && /\.md$/i.test(name) ? [`${folder}/${name}`] : [],
  );
}

export function foldersIn(root: string, folder: string): string[] {
  return entriesOf(root, folder).flatMap(({ name, isFolder }) => (isFolder ? [name] : []));
}
