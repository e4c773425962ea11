import { posix } from 'node:path';
import { type Checkout, readObjects } from '@tldrx/git';
import { startOf } from '@tldrx/utils';
import { truncate } from '../../core/text.js';
import { bytesOf } from './cuts.js';

export interface Quoted {
  path: string;
  text: string;
  /** In bytes, when the text is only the start of the file. */
  cut?: { kept: number; of: number };
}

const FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'AGENTS.md'];
const MAX_CHARACTERS = 24_000;

/**
 * A repo's CLAUDE.md and AGENTS.md at a commit, and the files that they import with `@path`. Agents run with project
 * settings switched off, so the prompt has to carry them.
 */
export async function projectInstructions(checkout: Checkout, commit: string): Promise<Quoted[]> {
  const read = async (paths: string[]): Promise<Quoted[]> =>
    [...(await readObjects(checkout, commit, paths))].flatMap(([path, object]) =>
      object.kind === 'file' && object.text.trim() ? [{ path, text: object.text.trim() }] : [],
    );
  const main = await read(FILES);
  const imports = main.flatMap(({ path, text }) =>
    // To git, a symbolic link is a file that holds only its target.
    [...text.matchAll(/(?:^|\s)@([\w./-]+\.md)\b|^([\w./-]+\.md)$(?![\s\S])/g)].map(([, imported, linked]) =>
      posix.join(posix.dirname(path), imported ?? linked ?? ''),
    ),
  );
  const wanted = [...new Set(imports)].filter((path) => !FILES.includes(path) && !path.startsWith('..'));
  const all = [...main, ...(wanted.length > 0 ? await read(wanted) : [])];
  return all
    .filter(
      ({ text }, index) => all.findIndex((other) => other.text === text) === index && !/^@?[\w./-]+\.md$/.test(text),
    )
    .map(({ path, text }) => ({
      path,
      text: truncate(text, MAX_CHARACTERS),
      cut:
        text.length > MAX_CHARACTERS ? { kept: bytesOf(startOf(text, MAX_CHARACTERS)), of: bytesOf(text) } : undefined,
    }));
}
