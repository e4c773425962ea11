import { type ChangedFile, changedFiles, diffTree, excluding } from './diff.js';
import { type Checkout, git, gitFailure, gitList, startGit } from './git.js';
import { literal, nulSeparated } from './paths.js';

/** One file's part of a diff. */
export interface FilePatch extends ChangedFile {
  /** Its start, in whole lines. */
  text: string;
  /** Whether `text` lacks lines, or the end of a long one. */
  cut: boolean;
  /** Of the whole patch. */
  bytes: number;
  insertions: number;
  deletions: number;
  binary: boolean;
}

type Section = Omit<FilePatch, keyof ChangedFile>;

interface PatchOptions {
  /** For each file. */
  maxBytes: number;
  /** One file, which is read as text even if git takes it for binary. */
  asText?: ChangedFile;
}

const MAX_LINE_BYTES = 2000;
/** Past this much in all, only the first lines of each further file are kept. */
const MAX_KEPT_BYTES = 32 * 1024 * 1024;
const FIRST_LINES_BYTES = 4000;

/** Calls `take` with the start of each line and its whole size, so that a huge line is never held. */
async function eachLine(stream: AsyncIterable<Buffer>, take: (start: string, bytes: number) => void): Promise<void> {
  let pieces: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    for (let from = 0; from < chunk.length; ) {
      const found = chunk.indexOf('\n', from);
      const end = found < 0 ? chunk.length : found;
      if (size < MAX_LINE_BYTES) pieces.push(chunk.subarray(from, Math.min(end, from + MAX_LINE_BYTES - size)));
      size += end - from;
      from = end + 1;
      if (found < 0) break;
      take(Buffer.concat(pieces).toString(), size);
      [pieces, size] = [[], 0];
    }
  }
}

/** The diff between two commits, file by file. */
export async function filePatches(
  at: Checkout,
  from: string,
  to: string,
  { maxBytes, asText }: PatchOptions,
): Promise<FilePatch[]> {
  const files = asText ? [asText] : await changedFiles(at, from, to);
  const args = asText
    ? [...diffTree(from, to, '--patch', '--text'), ...[asText.from ?? [], asText.path].flat().map(literal)]
    : diffTree(from, to, '--patch');
  const child = await startGit(at, args, [], {});
  const ended = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
  child.stderr.resume();
  const sections: Section[] = [];
  let [header, kept, room, inHunks] = ['', 0, 0, false];
  await eachLine(child.stdout, (line, bytes) => {
    if (line.startsWith('diff --git ')) {
      inHunks = false;
      // A file that became a link has two parts under the same header.
      if (line !== header || bytes > MAX_LINE_BYTES) {
        sections.push({ text: '', cut: false, bytes: 0, insertions: 0, deletions: 0, binary: false });
        [header, room] = [line, kept > MAX_KEPT_BYTES ? Math.min(maxBytes, FIRST_LINES_BYTES) : maxBytes];
      }
    }
    const section = sections.at(-1);
    if (!section) return;
    section.bytes += bytes + 1;
    if (line.startsWith('@@')) inHunks = true;
    else if (line.startsWith('Binary files ')) section.binary = true;
    else if (inHunks && line[0] === '+') section.insertions += 1;
    else if (inHunks && line[0] === '-') section.deletions += 1;
    const size = Math.min(bytes, MAX_LINE_BYTES) + 1;
    room -= size;
    section.cut ||= room < 0 || bytes > MAX_LINE_BYTES;
    if (room < 0) return;
    kept += size;
    section.text += bytes > MAX_LINE_BYTES ? `${line} [cut: the line has ${bytes} bytes]\n` : `${line}\n`;
  });
  if ((await ended) !== 0 || sections.length !== files.length) throw gitFailure(at, args, 'the diff could not be read');
  return files.map((file, index) => ({ ...file, ...(sections[index] as Section) }));
}

/** Writes the whole patch between two commits into a file. */
export async function writeDiff(
  at: Checkout,
  from: string,
  to: string,
  { file, except }: { file: string; except: string[] },
): Promise<void> {
  await git(at, [...diffTree(from, to, '--patch', `--output=${file}`), ...except.map(excluding)]);
}

/** Those of the paths that the attributes of this checkout mark as generated, vendored or not to be diffed. */
export async function markedGenerated(at: Checkout, paths: string[]): Promise<Set<string>> {
  const args = ['check-attr', '-z', '--stdin', 'linguist-generated', 'linguist-vendored', 'diff'];
  const fields = paths.length > 0 ? await gitList(at, args, { input: nulSeparated(paths) }) : [];
  const marked = new Set<string>();
  for (let start = 0; start < fields.length; start += 3) {
    const [path = '', name, value = ''] = fields.slice(start, start + 3);
    if (name === 'diff' ? value === 'unset' : ['set', 'true'].includes(value)) marked.add(path);
  }
  return marked;
}
