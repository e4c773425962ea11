import type { StageId } from '@tldrx/schemas';
import { PLAN_STAGE } from '@tldrx/schemas/internal';
import { attempt, invalidFile } from './errors.js';
import { OWN_FOLDERS } from './layout.js';
import { locate, naturally, runFolder } from './paths.js';
import { QuestionFiles } from './questions/store.js';
import { parseStory } from './stories.js';
import type { Files } from './transaction/files.js';
import type { RunState, StoryFile } from './types.js';

type StageFiles = Pick<RunState, 'brief' | 'questions' | 'stories' | 'documents' | 'problems'>;

/** The Markdown of a run. A stage's file that cannot be read becomes a problem and stops nothing else. */
export function readStageFiles(files: Files, id: string, folders = OWN_FOLDERS): StageFiles {
  const folder = runFolder(id);
  // These are read and written outside transactions, so no later step would notice a link.
  for (const name of ['.agent', '.agent/signed', 'events.jsonl']) locate(files.root, `${folder}/${name}`);
  const { blocks, problems } = new QuestionFiles(files, id, folders).read();
  const documents: Record<string, string> = {};
  const stories = new Map<string, StoryFile>();

  const guarded = (stage: StageId, path: string, read: () => void): void => {
    const error = attempt(read);
    if (error) problems.push({ stage, path, message: error.message });
  };
  const readDocument = (path: string): void => {
    const text = files.text(`${folder}/${path}`);
    if (text === null) return;
    documents[path] = text;
    if (path.split('/')[1] !== 'stories') return;
    const story = parseStory(text, `${folder}/${path}`);
    // Branches and folders are named after the id, and many file systems ignore case.
    const twin = stories.get(story.id.toLowerCase());
    if (twin) throw invalidFile([`${folder}/${path}:1:1  ${story.id} and ${twin.id} are the same id`]);
    stories.set(story.id.toLowerCase(), { ...story, path });
  };
  const readFolder = (stage: StageId, inner: string): void =>
    guarded(stage, inner, () => {
      for (const name of files.markdownIn(`${folder}/${inner}`).sort(naturally)) {
        if (name !== 'questions.md') guarded(stage, `${inner}/${name}`, () => readDocument(`${inner}/${name}`));
      }
    });

  for (const { stage, phase } of folders) readFolder(stage, phase);
  // Which stage of another tool is its plan is not known.
  for (const { stage, phase } of folders)
    if (folders !== OWN_FOLDERS || stage === PLAN_STAGE) readFolder(stage, `${phase}/stories`);
  const brief = files.text(`${folder}/brief.md`);
  return {
    brief: brief?.trim() ? brief : null,
    questions: blocks.map(({ entry }) => entry).sort((a, b) => naturally(a.id, b.id)),
    stories: [...stories.values()].sort((a, b) => naturally(a.id, b.id)),
    documents,
    problems,
  };
}
