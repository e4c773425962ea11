import { pluralize, startOf } from '@tldrx/utils';
import { bullets, truncate } from '../../../core/text.js';

export interface Quoted {
  path: string;
  text: string;
  /** In bytes, when the text is only the start of the file. */
  cut?: { kept: number; of: number };
  appliesTo?: string;
  /** The owner's own, which git does not track. */
  personal?: boolean;
  /** The text is a list of the files that did not fit. */
  onlyNamed?: boolean;
}

/** An instruction file and its imports, which are quoted together or not at all. */
export interface Candidate {
  /** `changed` is one that the story itself changed, so that its reviewer must not be sent to read it. */
  need: 'always' | 'changed' | 'at-hand' | 'elsewhere';
  /** None when it applies everywhere. */
  appliesTo: string[];
  /** Files of one `owner`, a repo or the disk around it, are quoted once for each text. */
  files: { path: string; text: string; personal: boolean; owner: string }[];
}

const MAX_FILE_CHARACTERS = 24_000;
const BUDGETS = { always: Infinity, changed: Infinity, 'at-hand': 96_000, elsewhere: 16_000 };
const MAX_NAMED = 200;

type File = Candidate['files'][number];

const keyOf = ({ owner, text }: File): string => `${owner}\0${text}`;
const isPersonal = ({ files }: Candidate): boolean => files.some(({ personal }) => personal);
/** A file that only points to another says nothing itself. */
const saysSomething = ({ text }: File): boolean => !/^(?:@\S+)?$/.test(text);

function choose(candidates: Candidate[]): Set<Candidate> {
  const chosen = new Set<Candidate>();
  const quoted = new Set<string>();
  for (const [need, budget] of Object.entries(BUDGETS)) {
    let room = budget;
    // A personal file comes first: it is not in the agent's folder, so its name would be of no use.
    const wanting = candidates.filter((candidate) => candidate.need === need);
    for (const candidate of wanting.sort((a, b) => Number(isPersonal(b)) - Number(isPersonal(a)))) {
      const size = candidate.files
        .filter((file) => !quoted.has(keyOf(file)))
        .reduce((sum, { path, text }) => sum + path.length + Math.min(text.length, MAX_FILE_CHARACTERS), 0);
      if (size > room) continue;
      room -= size;
      chosen.add(candidate);
      for (const file of candidate.files) quoted.add(keyOf(file));
    }
  }
  return chosen;
}

function quote({ path, text, personal }: File, appliesTo: string[]): Quoted {
  const kept = Buffer.byteLength(startOf(text, MAX_FILE_CHARACTERS));
  return {
    path,
    text: truncate(text, MAX_FILE_CHARACTERS),
    cut: text.length > MAX_FILE_CHARACTERS ? { kept, of: Buffer.byteLength(text) } : undefined,
    appliesTo: [...new Set(appliesTo)].join(', '),
    personal,
  };
}

function name(left: Candidate[]): Quoted {
  const lines = left
    .toSorted((a, b) => Number(b.need === 'at-hand') - Number(a.need === 'at-hand'))
    .flatMap(({ files, appliesTo }) => {
      const file = files.find(({ personal }) => !personal);
      return file ? [`${file.path} (${appliesTo.join(', ')})`] : [];
    });
  const unnamed = left.length - Math.min(lines.length, MAX_NAMED);
  const more =
    unnamed > 0 ? [`and ${unnamed} more: look for CLAUDE.md, AGENTS.md and .claude/rules/ where you work`] : [];
  return {
    path: `${pluralize(left.length, 'instruction file')} for some paths`,
    text: bullets([...lines.slice(0, MAX_NAMED), ...more]),
    cut: {
      kept: 0,
      of: left.flatMap(({ files }) => files).reduce((sum, { text }) => sum + Buffer.byteLength(text), 0),
    },
    onlyNamed: true,
  };
}

/** What fits, in the order given and each text once, and then the names of the rest. */
export function fitInstructions(candidates: Candidate[]): Quoted[] {
  const chosen = choose(candidates);
  const texts = new Map<string, { file: File; scopes: string[][] }>();
  for (const { files, appliesTo } of candidates.filter((candidate) => chosen.has(candidate))) {
    for (const file of files.filter(saysSomething)) {
      const entry = texts.get(keyOf(file)) ?? { file, scopes: [] };
      entry.scopes.push(appliesTo);
      texts.set(keyOf(file), entry);
    }
  }
  const left = candidates.filter((candidate) => !chosen.has(candidate));
  return [
    ...[...texts.values()].map(({ file, scopes }) =>
      quote(file, scopes.some(({ length }) => length === 0) ? [] : scopes.flat()),
    ),
    ...(left.length > 0 ? [name(left)] : []),
  ];
}
