import { readWorkspace } from '@tldrx/state-files';
import { refuseInsideTurn } from '@tldrx/utils';
import { builtIn } from '../built-in.js';
import { checkoutOf, notARepo, type Place } from '../checkout.js';
import { foldersIn, markdownIn, readIfThere, save } from '../files/disk.js';
import { type FileChanges, generate, isEdited, isGenerated, noChanges, withdraw } from '../files/generated.js';
import { EXPERTS_FOLDER, overlaysFolder, PACKS_FILE, stackExpert } from '../files/paths.js';
import { detect, type Framework } from '../stacks/detect.js';
import { nameOf } from '../survey/kinds.js';
import { workingTree } from '../survey/read-tree.js';
import { surveyRepo } from '../survey/survey.js';
import { code } from '../words.js';
import { evidenceLine, packsSetting } from './overlay-files.js';

/** An overlay that the project has, or could have. */
export interface OverlayView {
  name: string;
  /** From the root. */
  path: string;
  /** `own` was written by a person; `unavailable` is a framework for which tldrx ships no overlay. */
  state: 'written' | 'edited' | 'own' | 'not written' | 'unavailable';
  /** Empty when no repo uses the framework. */
  evidence: { repo: string; path: string; dependency: string }[];
}

/** Whether the framework overlays are on, and the state of each. */
export interface PacksStatus {
  enabled: boolean;
  overlays: OverlayView[];
  /** What the owner should know, a sentence each. */
  notes: string[];
}

export type RepoFramework = Framework & { repo: string };

const overlayFile = ({ name, language }: Framework): string => `${overlaysFolder(stackExpert(language))}/${name}.md`;

function overlayViews(root: string, found: RepoFramework[]): OverlayView[] {
  const onDisk = foldersIn(root, EXPERTS_FOLDER).flatMap((expert) => markdownIn(root, overlaysFolder(expert)));
  return [...new Set([...found.map(overlayFile), ...onDisk])].map((path) => {
    const name = nameOf(path).slice(0, -'.md'.length);
    const text = readIfThere(root, path);
    const evidence = found
      .filter((framework) => overlayFile(framework) === path)
      .map(({ repo, path: file, dependency }) => ({ repo, path: file, dependency }));
    if (text === null)
      return { name, path, evidence, state: builtIn('overlays', name) ? 'not written' : 'unavailable' };
    return { name, path, evidence, state: !isGenerated(text) ? 'own' : isEdited(text) ? 'edited' : 'written' };
  });
}

/** Makes the overlays on disk those of the frameworks given. */
export function writeOverlays(root: string, found: RepoFramework[], changes: FileChanges): void {
  for (const { name, path, evidence, state } of overlayViews(root, found)) {
    const text = evidence.length > 0 ? builtIn('overlays', name) : null;
    const lines = evidence.map((seen) => evidenceLine(seen.repo, `${code(seen.path)} names ${code(seen.dependency)}`));
    if (!text) withdraw(root, path, changes);
    else if (state !== 'own') generate(root, path, `${text}\n${lines.join('\n')}`, changes);
  }
}

async function findFrameworks(place: Place): Promise<{ found: RepoFramework[]; notes: string[] }> {
  const [found, notes]: [RepoFramework[], string[]] = [[], []];
  for (const repo of readWorkspace(place.root).repos) {
    const checkout = await checkoutOf(place, repo);
    if (!checkout) {
      notes.push(notARepo(repo));
      continue;
    }
    const tree = await workingTree(checkout, (await surveyRepo(checkout)).tree.paths);
    for (const framework of detect(tree).frameworks) {
      found.push({ ...framework, repo: repo.name });
      if (!repo.stack.map(stackExpert).includes(stackExpert(framework.language)))
        notes.push(`${framework.name} is loaded for ${repo.name} only once its stack has ${framework.language}.`);
    }
    for (const [path, problem] of tree.problems) notes.push(`In ${repo.name}, ${path} ${problem}.`);
  }
  return { found, notes };
}

/** The frameworks that the repos use, and how their overlays stand. It writes nothing. */
export async function packsStatus(place: Place): Promise<PacksStatus> {
  const { found, notes } = await findFrameworks(place);
  return { enabled: packsSetting(place.root) === true, overlays: overlayViews(place.root, found), notes };
}

/** On, it writes an overlay for each framework found. Off, it removes them; edited ones stay, and none is loaded. */
export async function setPacks(options: Place & { enabled: boolean }): Promise<PacksStatus & FileChanges> {
  const { root, enabled } = options;
  refuseInsideTurn(options.env);
  const { found, notes } = await findFrameworks(options);
  const changes = noChanges();
  writeOverlays(root, enabled ? found : [], changes);
  if (packsSetting(root) !== enabled && save(root, PACKS_FILE, `version: 1\nenabled: ${enabled}\n`))
    changes.written.push(PACKS_FILE);
  return { enabled, overlays: overlayViews(root, found), notes, ...changes };
}
