import { readWorkspace } from '@tldrx/state-files';
import { refuseInsideTurn } from '@tldrx/utils';
import { checkoutOf, notARepo, type Place } from '../checkout.js';
import { conventionsPage } from '../conventions/conventions.js';
import { markdownIn, readIfThere, save } from '../files/disk.js';
import { type FileChanges, generate, noChanges } from '../files/generated.js';
import { conventionsFile, mapFolder } from '../files/paths.js';
import { sourceCommit } from '../survey/history.js';
import { type Survey, surveyRepo } from '../survey/survey.js';
import { mapPages } from './pages.js';

/** How a repo's map stands against the commit that is checked out. */
export interface MapStatus {
  repo: string;
  status: 'missing' | 'fresh' | 'stale';
  /** The map's folder, from the root. */
  path: string;
}

/** The commit that each repo was mapped at, and the files that changed. */
export interface MapResult extends FileChanges {
  /** The commit is the last one that changed more than tldrx's own files. */
  repos: { repo: string; path: string; commit: string | null; files: number }[];
  /** What the owner should know, a sentence each. */
  notes: string[];
}

const stampFile = (repo: string): string => `${mapFolder(repo)}/source.yml`;
const stamp = (commit: string | null): string =>
  `version: 1\n# The commit that this map describes.\ncommit: ${JSON.stringify(commit)}\n`;

/** Writes a repo's map and its conventions. The stamp goes last, so that an interrupted map is not fresh. */
export function writeMap(root: string, repo: string, survey: Survey, changes: FileChanges): void {
  // Pages that said "there is nothing" would mislead every turn after the first commit.
  if (survey.commit) {
    for (const [name, page] of Object.entries(mapPages(survey)))
      generate(root, `${mapFolder(repo)}/${name}`, page, changes);
    generate(root, conventionsFile(repo), conventionsPage(survey), changes);
  }
  if (save(root, stampFile(repo), stamp(survey.commit))) changes.written.push(stampFile(repo));
}

/** Brings each repo's map and conventions up to its checked-out commit. People's edits stay. */
export async function refreshMap(place: Place): Promise<MapResult> {
  refuseInsideTurn(place.env);
  const result: MapResult = { ...noChanges(), repos: [], notes: [] };
  for (const repo of readWorkspace(place.root).repos) {
    const checkout = await checkoutOf(place, repo);
    if (!checkout) {
      result.notes.push(notARepo(repo));
      continue;
    }
    const survey = await surveyRepo(checkout);
    writeMap(place.root, repo.name, survey, result);
    const { commit, tree } = survey;
    result.repos.push({ repo: repo.name, path: mapFolder(repo.name), commit, files: tree.paths.length });
    for (const [path, problem] of tree.problems) result.notes.push(`In ${repo.name}, ${path} ${problem}.`);
  }
  return result;
}

/** Whether each repo's map is there and describes its current commit. One whose repo cannot be found is stale. */
export function mapStatus(place: Place): Promise<MapStatus[]> {
  const statuses = readWorkspace(place.root).repos.map(async (repo): Promise<MapStatus> => {
    const about = { repo: repo.name, path: mapFolder(repo.name) };
    const [, mapped] = /^commit:\s*["']?(\w+)/m.exec(readIfThere(place.root, stampFile(repo.name)) ?? '') ?? [];
    if (mapped !== 'null' && markdownIn(place.root, about.path).length === 0) return { ...about, status: 'missing' };
    const checkout = await checkoutOf(place, repo);
    return { ...about, status: checkout && mapped === String(await sourceCommit(checkout)) ? 'fresh' : 'stale' };
  });
  return Promise.all(statuses);
}
