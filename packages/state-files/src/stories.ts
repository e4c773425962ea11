import { posix } from 'node:path';
import { type Story, TldrxError, type Violation } from '@tldrx/schemas';
import { storyPath } from '@tldrx/schemas/internal';
import { refuseConflictMarkers } from '@tldrx/schemas/internal/yaml';
import { escapeLine } from './entities.js';
import { invalidFile } from './errors.js';
import { climbsOut } from './paths.js';
import { withFinalNewline } from './text.js';
import type { StoryFile } from './types.js';
import { errorAt, parseData } from './yaml/read.js';
import { checked, renderData } from './yaml/write.js';

type FrontMatter = Story & { follow_up?: unknown };

/** `label` is the file's path from the workspace root. Text in the body joins the description. */
export function parseStory(text: string, label: string): StoryFile {
  const { yaml, body } = splitFrontMatter(text, label);
  const fields: FrontMatter = parseData('story', yaml, label);
  const violation = brokenRule(fields, label);
  if (violation) throw errorAt(yaml, label, violation);
  const { follow_up, ...story } = fields;
  const [first = '', ...rest] = body.trim().split('\n');
  const isHeading = first.trimEnd() === `# ${story.title}` || /^# [\w-]+ · /.test(first);
  const added = (isHeading ? rest.join('\n') : body).trim();
  const description = added ? `${story.description.trimEnd()}\n\n${added}`.trimStart() : story.description;
  return { ...story, description, path: storyPath(story.id), followUp: follow_up === true };
}

/** The text of a story's file. An original keeps its comments and unknown keys; a broken one is refused. */
export function renderStory(
  story: Story,
  followUp: boolean | undefined,
  label: string,
  original: string | null,
): string {
  const { path: _, followUp: wasFollowUp, ...given } = checked('story', story, label) as Partial<StoryFile> & Story;
  const violation = brokenRule(given, label);
  if (violation) throw new TldrxError('invalid-change', `${label} was not saved: ${violation.message}`);
  if (original !== null) parseStory(original, label);
  const yaml = original === null ? null : splitFrontMatter(original, label).yaml;
  const kept = yaml === null ? {} : parseData('story', yaml, label);
  const fields = { ...kept, ...given, follow_up: (followUp ?? wasFollowUp) || undefined };
  const frontMatter = renderData('story', fields, { label, original: yaml }).replace(/^\s*---[ \t]*\n/, '');
  return `---\n${frontMatter}---\n\n# ${story.id} · ${escapeLine(story.title)}\n`;
}

// The opening dashes stay in the YAML, so that its line numbers are those of the file.
function splitFrontMatter(text: string, label: string): { yaml: string; body: string } {
  refuseConflictMarkers(text, label);
  const opening = /^\n*---[ \t]*(?=\n)/.exec(text)?.[0];
  if (!opening) throw invalidFile([`${label}:1:1  a story starts with a line of ---, followed by its fields`]);
  const closing = /\n---[ \t]*\n/.exec(withFinalNewline(text).slice(opening.length));
  if (!closing) throw invalidFile([`${label}:1:1  the fields are not closed by a second line of ---`]);
  const end = opening.length + closing.index;
  return { yaml: text.slice(0, end + 1), body: text.slice(end + closing[0].length) };
}

function brokenRule({ id, touches, follow_up }: FrontMatter, label: string): Violation | null {
  const name = posix.basename(label);
  if (name !== `${id}.md`) return { path: ['id'], message: `id is "${id}", but the file is named ${name}` };
  if (typeof (follow_up ?? false) !== 'boolean') {
    return { path: ['follow_up'], message: `follow_up is ${JSON.stringify(follow_up)}; expected true or false` };
  }
  const index = touches.findIndex(climbsOut);
  if (index < 0) return null;
  const message = `touches[${index}] is ${JSON.stringify(touches[index])}; expected a path inside the repo`;
  return { path: ['touches', index], message };
}
