import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type Checkout, containsText, type GitObject, readObjects } from '@tldrx/git';
import type { Claim, StageId } from '@tldrx/schemas';
import type { RunState } from '@tldrx/state-files';
import { readText } from '@tldrx/state-files/internal';
import { clip, pluralize } from '@tldrx/utils';
import { citedFact } from '../core/facts/aliases.js';
import { hasQuote } from '../core/quotes.js';
import { handoffPath, reposOf } from '../core/rows.js';
import { parseSource, type Source } from '../core/sources.js';
import { headline, shortCommit } from '../core/text.js';
import type { WorkspaceOptions } from '../store/options.js';
import { commitToRead, repoCheckout } from './branches.js';

type Located = Extract<Source, { kind: 'file' | 'absent' }>;
type Cited = Extract<Source, { kind: 'file' }>;

const MAX_QUOTE_CHARACTERS = 160;

interface RepoView {
  name: string;
  checkout: Checkout;
  commit: string;
  objects: Awaited<ReturnType<typeof readObjects>>;
}

interface JudgedClaims {
  /** One line for each problem, naming its claim. */
  problems: string[];
  /** The claims as they may go on the record. */
  recorded: Claim[];
}

/** Looks up every source in the code that the stage reads. Returns one line for each problem, naming its claim. */
export async function checkClaims(
  claims: readonly Claim[],
  stage: StageId,
  state: RunState,
  options: WorkspaceOptions,
): Promise<string[]> {
  return (await judgeClaims(claims, stage, state, options)).problems;
}

/** The same, and looks up each quote. */
export async function judgeClaims(
  claims: readonly Claim[],
  stage: StageId,
  state: RunState,
  options: WorkspaceOptions,
  listName = 'claims',
): Promise<JudgedClaims> {
  const repos = reposOf(state).map(({ name }) => name);
  const parsed = claims.map((claim) =>
    claim.sources.map((written) => ({ written, source: parseSource(written, repos) })),
  );
  const paths = parsed
    .flat()
    .flatMap(({ source }) => ('path' in source && !isRunLog(state, source) ? [source.path] : []));
  const views = paths.length > 0 ? await openRepos(state, stage, [...new Set(paths)], options) : [];
  const problems: string[] = [];
  for (const [index, claim] of claims.entries()) {
    const subject = `${listName}[${index}] ("${headline(claim.text, 80)}")`;
    if (claim.sources.length === 0 && claim.basis !== 'assumed')
      problems.push(`${subject} is ${claim.basis} and has no source`);
    for (const { written, source } of parsed[index] ?? []) {
      const problem = await problemWith(source, stage, state, views);
      if (problem) problems.push(`${subject} cites ${headline(written)}, which ${problem}`);
    }
  }
  const recorded = claims.map((claim, index) => {
    const files = (parsed[index] ?? []).flatMap(({ source }) => (source.kind === 'file' ? [source] : []));
    return asRecorded(claim, files, (file) => textsOf(file, state, views));
  });
  return { problems, recorded };
}

/** That a line exists says nothing for a claim. The quote goes on the record, so that a reader can weigh it. */
function asRecorded({ quote, ...claim }: Claim, files: Cited[], read: (file: Cited) => (string | null)[]): Claim {
  if (claim.basis !== 'measured' || files.length === 0) return claim;
  const isFound = quote && files.some((file) => read(file).some((text) => text && hasQuote(text, quote, file)));
  if (!isFound) return { ...claim, basis: 'inferred' };
  return { ...claim, text: `${claim.text} (“${clip(quote.trim().replaceAll(/\s+/g, ' '), MAX_QUOTE_CHARACTERS)}”)` };
}

async function openRepos(
  state: RunState,
  stage: StageId,
  paths: string[],
  options: WorkspaceOptions,
): Promise<RepoView[]> {
  const views = reposOf(state).map(async (repo) => {
    const commit = await commitToRead(state, repo, stage, options);
    const checkout = repoCheckout(repo, options);
    // A path may start with its repo's folder, as an author sees it in a run with several.
    const inRepo = paths.flatMap((path) =>
      path.startsWith(`${repo.name}/`) ? [path, path.slice(repo.name.length + 1)] : [path],
    );
    return commit ? [{ name: repo.name, checkout, commit, objects: await readObjects(checkout, commit, inRepo) }] : [];
  });
  return (await Promise.all(views)).flat();
}

async function problemWith(source: Source, stage: StageId, state: RunState, views: RepoView[]): Promise<string | null> {
  switch (source.kind) {
    case 'invalid':
      return source.why;
    case 'web':
      return null;
    case 'brief':
      return state.brief === null ? 'is empty' : null;
    case 'fact':
      return citedFact(state, source.id, handoffPath(stage)) ? null : 'is not a fact of this workspace';
    case 'question':
      return state.questions.some(({ id }) => id === source.id) ? null : 'is not a question of this run';
    default:
      return problemInFiles(source, state, views);
  }
}

interface Whereabouts {
  candidates: RepoView[];
  found: { view: RepoView; path: string; object: GitObject | undefined }[];
  /** Its text, when it is one of the run's own files. */
  own: string | undefined;
}

function locate(source: Located, state: RunState, views: RepoView[]): Whereabouts {
  const candidates = views.filter(({ name }) => source.repo === null || name === source.repo);
  const found = candidates.flatMap((view) => {
    const path = [
      source.path,
      ...(views.length > 1 && source.path.startsWith(`${view.name}/`) ? [source.path.slice(view.name.length + 1)] : []),
    ].find((tried) => view.objects.has(tried));
    return path === undefined ? [] : [{ view, path, object: view.objects.get(path) }];
  });
  const own = found.length === 0 && source.repo === null ? runFileText(state, source.path) : undefined;
  return { candidates, found, own };
}

/** The text of each file that the source may mean; null for a folder. */
function textsOf(source: Cited, state: RunState, views: RepoView[]): (string | null)[] {
  const { found, own } = locate(source, state, views);
  return own === undefined ? found.map(({ object }) => (object?.kind === 'file' ? object.text : null)) : [own];
}

async function problemInFiles(source: Located, state: RunState, views: RepoView[]): Promise<string | null> {
  const { candidates, found, own } = locate(source, state, views);
  if (source.kind === 'absent') {
    if (own !== undefined) return own.includes(source.text) ? 'is there' : null;
    const hits = await Promise.all(
      found.map(({ view, path }) => containsText(view.checkout, view.commit, path, source.text)),
    );
    if (hits.includes(true)) return 'is there: the text was found';
    // Otherwise a mistyped path would prove the absence of anything.
    if (found.length > 0) return null;
    return candidates.length === 0
      ? 'is in no repo that can be read'
      : 'names a path that does not exist; search a folder that does, such as absent:.#text';
  }
  const texts = textsOf(source, state, views);
  if (texts.length === 0)
    return `is not in ${candidates.map(({ name, commit }) => `${name} at ${shortCommit(commit)}`).join(' or ') || 'any repo that can be read'}`;
  const lines = Math.max(...texts.map((text) => (text ? text.replace(/\n$/, '').split('\n').length : 0)));
  return source.last !== null && source.last > lines ? `is past the end: it has ${pluralize(lines, 'line')}` : null;
}

function isRunLog(state: RunState, source: Located): boolean {
  return source.repo === null && /^0\d-[a-z]+\//.test(source.path) && runFileText(state, source.path) !== undefined;
}

/** A document or a log of the run itself: by its path in the run, from the workspace root, or by a unique name. */
function runFileText(state: RunState, written: string): string | undefined {
  const path = written.replace(`tldrx-work/${state.run.run}/`, '');
  const named = Object.keys(state.documents).filter((known) => known === path || posix.basename(known) === path);
  if (named.length === 1) return state.documents[named[0] ?? ''];
  const file = join(state.dir, path);
  return /^0\d-[a-z]+\/.+\.md$/.test(path) && existsSync(file) ? readText(file, state) : undefined;
}
