import { clip } from '@tldrx/utils';

const MAX_CHARACTERS = 400;
const COLOUR = /\p{Cc}\[[\d;]*m/gu;
// What Markdown or a forge would act on: a mention, a reference to an issue, a link, an image, a tag, emphasis, code.
const LIVE = /[@#<[\]`*_~&$\\]|:\/\/|www\.|\bGH-\d/i;

/** Someone else's words as one short line, with nothing in it that a terminal would obey. */
export function plainLine(text: string): string {
  const line = text.replaceAll(COLOUR, '').replaceAll(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ');
  return clip(line.trim(), MAX_CHARACTERS);
}

/** The same for Markdown, in a code span where it would otherwise be more than text. */
export function markdownLine(text: string): string {
  const line = plainLine(text);
  if (!LIVE.test(line)) return line;
  const fence = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  const space = fence.length > 1 ? ' ' : '';
  return `${fence}${space}${line}${space}${fence}`;
}
